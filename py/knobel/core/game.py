"""A game as a value: its name, and its parts, each of which is loaded when it is first needed."""

from collections.abc import Callable, Collection, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar, cast

from knobel.core import odds_loading
from knobel.core.contract import Hint, Rules, Strategy
from knobel.core.crib import CRIB_BOT
from knobel.core.errors import N_, KnobelError
from knobel.core.state import State

if TYPE_CHECKING:
    from knobel.core.events import Events
    from knobel.core.extras import Dealer, Odds
    from knobel.core.lengths import Lengths
    from knobel.core.puzzles import Puzzles
    from knobel.widgets.crib import Crib
    from knobel.widgets.extras import (
        Answers,
        Awards,
        CallQuestions,
        Coach,
        Decks,
        Guessing,
        Lab,
        Picking,
        Spotting,
        Story,
    )
    from knobel.widgets.lesson import Lesson
    from knobel.widgets.pad import Pad
    from knobel.widgets.scene import Guide, View, Words

T = TypeVar("T")
Extra = Literal[
    "dealer",
    "odds",
    "picking",
    "coach",
    "decks",
    "lab",
    "lesson",
    "story",
    "answers",
    "puzzles",
    "pad",
    "guessing",
    "spotting",
    "awards",
    "call_questions",
    "lengths",
    "crib",
]
Loader = Callable[[], object]


def module(name: str) -> Loader:
    """Loads a part that is a whole module."""
    return lambda: import_module(name)


def instance(module_name: str, class_name: str, *arguments: object) -> Loader:
    """Loads a part that is an object, such as the dealer of one edition."""
    return lambda: getattr(import_module(module_name), class_name)(*arguments)


class _Part(Generic[T]):
    """An attribute of `Game` that loads the part of the same name."""

    def __init__(self, needs_numpy: bool = False) -> None:
        self._needs_numpy = needs_numpy

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, game: "Game", owner: type) -> T:
        if self._needs_numpy:
            odds_loading.require()
        return cast("T", game.load(self._name))


class Game:
    """A game is a key, a title and some parts. docs/adding-a-game.md explains each part."""

    # Every game has these.
    rules: "_Part[Rules[State]]" = _Part()
    events: "_Part[Events[State]]" = _Part()
    strategy: "_Part[Strategy[State]]" = _Part(needs_numpy=True)
    view: "_Part[View[Any]]" = _Part()
    words: "_Part[Words[Any]]" = _Part()
    guide: "_Part[Guide[Any]]" = _Part()

    # A game may have these: ask `has` first.
    dealer: "_Part[Dealer[State]]" = _Part()
    odds: "_Part[Odds[State]]" = _Part(needs_numpy=True)
    coach: "_Part[Coach[Any]]" = _Part(needs_numpy=True)
    puzzles: "_Part[Puzzles[State]]" = _Part(needs_numpy=True)
    awards: "_Part[Awards[Any]]" = _Part(needs_numpy=True)
    call_questions: "_Part[CallQuestions]" = _Part(needs_numpy=True)
    lengths: "_Part[Lengths]" = _Part()
    picking: "_Part[Picking[Any]]" = _Part()
    decks: "_Part[Decks[Any]]" = _Part()
    lab: "_Part[Lab[Any]]" = _Part()
    lesson: "_Part[Lesson[Any]]" = _Part()
    answers: "_Part[Answers]" = _Part()
    story: "_Part[Story[Any]]" = _Part()
    guessing: "_Part[Guessing[Any]]" = _Part()
    spotting: "_Part[Spotting[Any]]" = _Part()
    pad: "_Part[Pad[Any, Any]]" = _Part()
    crib: "_Part[Crib[Any]]" = _Part()

    def __init__(self, key: str, title: str, package: str, parts: Mapping[str, Loader], data_package: str = "") -> None:
        """`package` holds its styles and sprites. It holds `deck.txt` too, unless an edition has its own data."""
        self.key = key
        self.title = title
        self.package = package
        self.data_package = data_package or package
        self.editions: tuple[Game, ...] = (self,)  # see `as_editions`
        self._loaders = parts
        self._loaded: dict[str, object] = {}

    def __repr__(self) -> str:
        return f"<Game {self.key}>"

    @property
    def family(self) -> "Game":
        """The first edition stands for all of them."""
        return self.editions[0]

    def has(self, part: Extra) -> bool:
        return part in self._loaders

    def load(self, part: str) -> object:
        if part not in self._loaded:
            if part not in self._loaders:
                raise KnobelError(N_("The game “{game}” has no “{part}”."), game=self.key, part=part)
            self._loaded[part] = self._loaders[part]()
        return self._loaded[part]

    def check_bots(self, bots: Collection[str | None]) -> None:
        """Refuses a bot that cannot play this game."""
        if CRIB_BOT in bots and not self.has("crib"):
            reason = N_("The game “{game}” has no crib card, so the bot “{bot}” cannot play it.")
            raise KnobelError(reason, game=self.key, bot=CRIB_BOT)

    def hints(self, state: State) -> list[Hint]:
        seat = state.to_move
        return [] if seat is None else [appraisal.hint_for(seat) for appraisal in self.strategy.appraise(state)]


def as_editions(*games: Game) -> None:
    """Makes them one entry wherever games are listed, with a choice between them."""
    for game in games:
        game.editions = games
