"""All that is settled before the first move."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import Any

from knobel.core.errors import N_, KnobelError
from knobel.core.moves import Deal
from knobel.core.seats import replaced
from knobel.core.state import Due, State
from knobel.games import Game
from knobel.table.names import shown_names
from knobel.table.seats import Bot, Controller, Guest, Person, Seat


class Kind(Enum):
    """What a record is the record of."""

    GAME = auto()
    LESSON = auto()  # it counts in no results
    PAD = auto()  # its moves are the entries of a score pad


@dataclass(frozen=True)
class Setup:
    game: Game
    seats: tuple[Seat, ...]
    first: int = 0
    rules: Mapping[str, Any] = field(default_factory=dict)  # what differs from the game's defaults
    seed: str | None = None
    seeded_from: int = 0  # the moves that were made before there was this seed
    own_deck: tuple[str, ...] = ()  # the player's; empty for Knobel's
    real_dice: bool = False  # people throw their own and enter them
    real_cards: bool = False
    kind: Kind = Kind.GAME
    elsewhere: frozenset[int] | None = None  # at a table on several phones: the seats that this one does not hold

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Returns the names as they are shown: no two alike, and safe in any sentence."""
        return shown_names([seat.name for seat in self.seats])

    @cached_property
    def controllers(self) -> tuple[Controller, ...]:
        return tuple(
            Bot(number, seat.bot) if seat.bot else Guest(number) if number in (self.elsewhere or ()) else Person(number)
            for number, seat in enumerate(self.seats)
        )

    @property
    def is_shared(self) -> bool:
        return self.elsewhere is not None

    @cached_property
    def people(self) -> tuple[Person, ...]:
        return tuple(who for who in self.controllers if isinstance(who, Person))

    @property
    def deck(self) -> tuple[str, ...]:
        return self.own_deck or self.game.dealer.own_deck()

    def start(self) -> State:
        if self.kind is Kind.PAD:
            raise KnobelError(N_("This is a score pad. It has no dice or moves to look at."))
        return self.game.rules.new_game(len(self.seats), self.first, self.rules)

    def decider(self, state: State) -> Controller:
        """Says who acts in that state. A person in a team decides for it, and enters real cards even among bots."""
        sharing = [self.controllers[seat] for seat in state.actors or range(state.seats)]
        if self.real_cards and state.due is Due.CARD:
            sharing.append(Person(sharing[0].seat))
        for who in sharing:
            if not isinstance(who, Bot):
                return who
        return sharing[0]

    def is_entered(self, state: State) -> bool:
        """Says whether the players enter what is due, from their own dice or cards. Knobel throws for the bots."""
        if state.due is Due.THROW:
            return self.real_dice and isinstance(self.decider(state), Person)
        return state.due is Due.CARD and self.real_cards

    def unneeded_card(self, state: State) -> Deal | None:
        """Returns a blank card, where the rules want a real one that the end of the game leaves unused."""
        is_asked_for = state.due is Due.CARD and self.real_cards
        return Deal(blank) if is_asked_for and (blank := self.game.decks.blank_card(state)) else None

    def rests_before_the_card(self, state: State) -> bool:
        """Says whether the end of a round stays in view before Knobel's next card. Several phones cannot wait."""
        return bool(state.actors) and not self.is_shared

    def with_seat(self, seat: int, **changes: Any) -> "Setup":
        """Changes what the rules do not look at, such as the name or the level of hints."""
        return replace(self, seats=replaced(self.seats, seat, replace(self.seats[seat], **changes)))

    def rematch(self) -> "Setup":
        """The next seat begins, and the dice are new."""
        return replace(self, first=(self.first + 1) % len(self.seats), seed=None, seeded_from=0)


def check_that_it_ends(setup: Setup) -> None:
    """Refuses a new game that may not end. Stored games are not checked, so every record still replays."""
    game, bots = setup.game, [seat.bot for seat in setup.seats]
    game.check_bots(bots)
    if setup.own_deck:
        game.odds.check_deck(setup.start(), bots, [game.dealer.read_card(card) for card in setup.deck])
    elif game.has("dealer"):
        game.dealer.check_own_deck(setup.start(), bots)
