"""The list of games: the one place above them that names any."""

from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Literal, cast

from knobel.core import odds_loading
from knobel.core.contract import Hint, Rules, Strategy
from knobel.core.errors import N_, KnobelError
from knobel.core.events import Events
from knobel.core.extras import Dealer, Odds
from knobel.core.puzzles import Puzzles
from knobel.core.state import State

if TYPE_CHECKING:
    from knobel.widgets.extras import Answers, Coach, Decks, Lab, Picking, Story
    from knobel.widgets.lesson import Lesson
    from knobel.widgets.pad import Pad
    from knobel.widgets.scene import Guide, View, Words

Extra = Literal["dealer", "odds", "picking", "coach", "decks", "lab", "lesson", "story", "answers", "puzzles", "pad"]


@cache
def _exists(module: str) -> bool:
    return find_spec(module) is not None


@dataclass(frozen=True)
class Game:
    """A game's folder. Each module is imported when first needed, so that the rules run before numpy is there."""

    key: str
    title: str

    @property
    def package(self) -> str:
        return f"knobel.{self.key}"

    @cache  # noqa: B019
    def _module(self, name: str) -> object:
        if not _exists(f"{self.package}.{name}"):
            raise KnobelError(N_("The game “{game}” has no “{part}”."), game=self.key, part=name)
        return import_module(f"{self.package}.{name}")

    def has(self, extra: Extra) -> bool:
        return _exists(f"{self.package}.{extra}")

    def hints(self, state: State) -> list[Hint]:
        seat = state.to_move
        return [] if seat is None else [appraisal.hint_for(seat) for appraisal in self.strategy.appraise(state)]

    # What every game has

    @cached_property
    def rules(self) -> Rules[State]:
        return cast("Rules[State]", self._module("rules"))

    @cached_property
    def events(self) -> Events[State]:
        return cast("Events[State]", self._module("events"))

    @property
    def strategy(self) -> Strategy[State]:
        odds_loading.require()
        return cast("Strategy[State]", self._module("strategy"))

    @cached_property
    def view(self) -> "View[Any]":
        return cast("View[Any]", self._module("view"))

    @cached_property
    def words(self) -> "Words[Any]":
        return cast("Words[Any]", self._module("words"))

    @cached_property
    def guide(self) -> "Guide[Any]":
        return cast("Guide[Any]", self._module("guide"))

    # What it may have

    @cached_property
    def dealer(self) -> Dealer[State]:
        return cast("Dealer[State]", self._module("dealer"))

    @property
    def odds(self) -> Odds[State]:
        odds_loading.require()
        return cast("Odds[State]", self._module("odds"))

    @cached_property
    def picking(self) -> "Picking[Any]":
        return cast("Picking[Any]", self._module("picking"))

    @property
    def coach(self) -> "Coach[Any]":
        odds_loading.require()
        return cast("Coach[Any]", self._module("coach"))

    @cached_property
    def decks(self) -> "Decks[Any]":
        return cast("Decks[Any]", self._module("decks"))

    @cached_property
    def lab(self) -> "Lab[Any]":
        return cast("Lab[Any]", self._module("lab"))

    @cached_property
    def lesson(self) -> "Lesson[Any]":
        return cast("Lesson[Any]", self._module("lesson"))

    @cached_property
    def answers(self) -> "Answers":
        return cast("Answers", self._module("answers"))

    @cached_property
    def story(self) -> "Story[Any]":
        return cast("Story[Any]", self._module("story"))

    @cached_property
    def puzzles(self) -> Puzzles[State]:
        return cast("Puzzles[State]", self._module("puzzles"))

    @cached_property
    def pad(self) -> "Pad[Any, Any]":
        return cast("Pad[Any, Any]", self._module("pad"))


GAMES = [
    Game("bidding", N_("Bidding Dice")),
    Game("beans", N_("Bean Dice")),
]


def games_with(extra: Extra) -> list[Game]:
    return [game for game in GAMES if game.has(extra)]


def game_named(key: object) -> Game:
    for game in GAMES:
        if isinstance(key, str) and game.key == key.strip().lower():
            return game
    raise KnobelError(
        N_("There is no game “{key}”. Knobel has: {keys}."), key=key, keys=", ".join(g.key for g in GAMES)
    )
