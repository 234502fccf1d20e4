"""Defines what every screen must do."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import htpy as h

from knobel.games import Game, game_named
from knobel.screens.frame import common_actions
from knobel.screens.frame.address import Address, link
from knobel.screens.frame.visit import Notice, Visit
from knobel.widgets.actions import Action, ChooseEdition

_NOTICE_MS = 10_000


@dataclass(frozen=True)
class ShownGame:
    key: str  # in the storage; "" for a game that is not stored
    step: int
    revision: str
    over: bool


@dataclass(frozen=True)
class Page:
    title: str
    body: h.Node
    sheet: h.Node = None
    game: ShownGame | None = None
    css: str = ""  # a class for the screen around the body, by which a notice finds its place
    layout: str = ""  # changes when all of the board moves, so that no tap lands on what has come to lie there
    mover: int | None = None  # the seat whose move the main buttons make
    meaning: str = ""  # changes when the main buttons do something else, so that a tap meant for the old ones is lost
    stays_awake: bool = False  # even while no game is running


@dataclass(frozen=True)
class News:
    said: tuple[str, ...] = ()  # to a screen reader
    cue: str = ""  # the sound
    is_for_the_room: bool = False  # a big screen has a switch of its own for the sound
    calls_a_player: bool = False  # who is looking elsewhere, so the phone buzzes


class Screen(ABC):
    """A screen changes only in `act` and the five methods after it. The others only draw it or ask it."""

    # The facts of the address that tell one such screen from another. With None, any other address is another screen.
    TOLD_APART_BY: tuple[str, ...] | None = None

    def __init__(self, visit: Visit, address: Address) -> None:
        self.visit = visit
        self.address = address
        self.news = News()

    def act(self, action: Action) -> None:
        """A screen handles its own actions, and passes the rest on to this."""
        if isinstance(action, ChooseEdition):
            game = game_named(action.game)
            self.visit.settings.choose_edition(game)
            self.show_edition(game)
        else:
            common_actions.act(self.visit, action)

    def show_edition(self, game: Game) -> None:
        """Follows the player's choice. A screen whose address names no edition draws from the settings."""
        if self.address["game"] and game_named(self.address["game"]).family == game.family:
            self.visit.go(link(self.address.screen, game=game.key), "replace")

    def move_to(self, address: Address) -> None:
        """Goes to another address that this screen `shows`."""
        self.address = address

    def catch_up(self) -> None:
        """Follows the store, which another tab may have changed. It is called before and after each action."""
        return

    def take_news(self) -> News:
        """Returns what has happened since the last call."""
        news, self.news = self.news, News()
        return news

    def is_outdated(self) -> bool:
        """Says whether its address now stands for something else, which needs a new screen."""
        return False

    def shows(self, address: Address) -> bool:
        """Says whether this screen also shows that address, so that it keeps what it has worked out."""
        if self.TOLD_APART_BY is None:
            return address == self.address
        is_the_same = all(address[fact] == self.address[fact] for fact in self.TOLD_APART_BY)
        return address.screen == self.address.screen and is_the_same

    def pending(self) -> int | None:
        """Returns in how many milliseconds the screen wants the action `Proceed`, or None if it does not."""
        return None

    @abstractmethod
    def page(self) -> Page: ...


class PassingNotice:
    """Nobody touches a big screen, so a screen that may be one lets its notices go by themselves."""

    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._notice: Notice | None = None
        self._since = 0  # in seconds

    def catch_up(self) -> None:
        visit = self._visit
        if visit.notice is not self._notice:
            self._notice, self._since = visit.notice, visit.request.time
        if self.left_ms is None:
            visit.notice = None

    @property
    def left_ms(self) -> int | None:
        left = _NOTICE_MS - 1000 * (self._visit.request.time - self._since)
        return left if self._notice and self._visit.notice and left > 0 else None
