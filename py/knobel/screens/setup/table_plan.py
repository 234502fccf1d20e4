"""Holds the table that is being set up, or was last. It is kept in the settings as the text of its fields."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any

from knobel.core import limits
from knobel.core.errors import N_, KnobelError
from knobel.core.options import Option, is_number
from knobel.core.spelling import whole_number
from knobel.games import GAMES, Game
from knobel.screens.frame.visit import Visit
from knobel.screens.phones.sharing import store_and_open
from knobel.screens.players import players_of
from knobel.screens.setup.new_game import GUEST, HUMAN, KINDS, begin, bot_of, seated, shared_table, usual_name
from knobel.storage.deck_file import read_deck
from knobel.storage.saved_decks import box_field
from knobel.storage.settings import Settings
from knobel.table.next_setup import like_length
from knobel.table.record import Record
from knobel.table.seats import Seat
from knobel.table.setup import Setup
from knobel.widgets.actions import Action
from knobel.widgets.language import translate
from knobel.widgets.players import Player

OURS, REAL = "knobel", "real"
_OWN_LENGTH = "own-length-"  # before the key of a game


class Start(Action):
    """Begins a game at the planned table."""


def option_fields(game: Game, option: Option) -> dict[str, str]:
    """Returns the names of the option's fields, each with its usual text."""
    name = f"rule-{game.key}-{option.key}"
    if isinstance(option.default, tuple):
        return {f"{name}-{at}": str(value) for at, value in enumerate(option.default, start=1)}
    return {name: "" if option.default is None else str(option.default)}


def _length_option(game: Game) -> Option:
    return next(option for option in game.rules.OPTIONS if option.key == game.lengths.rule)


def _length_field(game: Game) -> str:
    """Returns the name of the house rule's field, which the choice of a length fills in too."""
    [name] = option_fields(game, _length_option(game))
    return name


def usual_options(game: Game) -> dict[str, str]:
    """Returns the usual fields for the dice, the cards and the rules that hold for the whole table."""
    fields = {"dice": OURS, f"cards-{game.key}": OURS, box_field(game): ""}
    for option in game.rules.OPTIONS:
        if not option.by_seat:
            fields |= option_fields(game, option)
    return fields


def seat_options(game: Game, seat: int) -> dict[str, Option]:
    """Returns the options that each seat has for itself, by the name of this seat's field."""
    return {list(option_fields(game, option))[seat]: option for option in game.rules.OPTIONS if option.by_seat}


def _usual_seat(seat: int) -> dict[str, str]:
    fields = {f"who-{seat}": "steady" if seat else HUMAN, f"name-{seat}": "", f"face-{seat}": "", f"help-{seat}": ""}
    fields[f"spare-name-{seat}"] = ""  # the person's while a bot sits there, and the other way round
    for game in GAMES:
        fields |= {name: option_fields(game, option)[name] for name, option in seat_options(game, seat).items()}
    return fields


def _usual_fields() -> dict[str, str]:
    groups = [*map(usual_options, GAMES), *map(_usual_seat, range(limits.MOST_SEATS))]
    return {name: text for group in groups for name, text in group.items()}


@dataclass(frozen=True)
class TablePlan:
    """Holds the fields as they were typed. It can always be drawn, and is checked only when the game starts."""

    fields: Mapping[str, str]

    @classmethod
    def usual(cls) -> "TablePlan":
        return cls({"game": "", "seats": "", "hints": "", **_usual_fields()})

    @classmethod
    def last(cls, settings: Settings) -> "TablePlan":
        return cls.usual().filled(settings.last_table)

    def remember(self, settings: Settings) -> None:
        usual = _usual_fields()
        settings.update({"table": {name: text for name, text in self.fields.items() if text != usual.get(name)}})

    def filled(self, fields: Mapping[str, str]) -> "TablePlan":
        return TablePlan({**self.fields, **fields})

    def edited(self, form: Mapping[str, str]) -> "TablePlan":
        """A bot that takes a person's seat does not take their name, which comes back when they do."""
        plan = self.filled(form)
        for seat in self.seats:
            name, spare = f"name-{seat}", f"spare-name-{seat}"
            changes_hands = bool(bot_of(self.kind(seat))) != bool(bot_of(plan.kind(seat)))
            if changes_hands and plan.fields[name] == self.fields[name]:
                plan = plan.filled({name: self.fields[spare], spare: self.fields[name]})
        return plan

    @property
    def game(self) -> Game:
        return next((game for game in GAMES if game.key == self.fields["game"]), GAMES[0])

    @property
    def seats(self) -> range:
        return range(min(max(whole_number(self.fields["seats"]) or 0, limits.FEWEST_SEATS), limits.MOST_SEATS))

    def kind(self, seat: int) -> str:
        name = f"who-{seat}"
        return self.fields[name] if self.fields[name] in KINDS else _usual_seat(seat)[name]

    @property
    def kinds(self) -> list[str]:
        return list(map(self.kind, self.seats))

    @property
    def first_person(self) -> Seat:
        """Returns the person whose phone this is, as far as Knobel can tell."""
        seat = self._seat_as_typed(self.kinds.index(HUMAN)) if HUMAN in self.kinds else seated([HUMAN])[0]
        return replace(seat, name=seat.name[: limits.NAME_LENGTH])

    @property
    def players(self) -> tuple[Player, ...]:
        return players_of(Setup(self.game, tuple(map(self._seat_as_typed, self.seats))))

    def _seat_as_typed(self, seat: int) -> Seat:
        kind = self.kind(seat)
        name = self.fields[f"name-{seat}"].strip() or usual_name(seat, self.kinds)
        if kind != HUMAN:
            return Seat(name, bot_of(kind))
        return Seat(name, face=self.fields[f"face-{seat}"], help=self.fields[f"help-{seat}"])

    @property
    def has_guests(self) -> bool:
        return GUEST in self.kinds

    @property
    def has_unusual_options(self) -> bool:
        return any(self._is_unusual(name, text) for name, text in usual_options(self.game).items())

    def _is_unusual(self, name: str, usual: str) -> bool:
        """A length that has a name is a plain choice, and no house rule."""
        game = self.game
        if game.has("lengths") and name == _length_field(game):
            return self.length(game) not in game.lengths.units.values()
        return self.fields[name] != usual

    def length(self, game: Game) -> int | None:
        """Returns the length in the game's units, or None while its field holds something that is none."""
        return self._length_in(_length_field(game), game)

    def own_length(self, game: Game) -> int | None:
        """Returns the typed length that a chosen one has replaced."""
        return self._length_in(_OWN_LENGTH + game.key, game)

    def _length_in(self, name: str, game: Game) -> int | None:
        units, option = whole_number(self.fields.get(name, "").strip()), _length_option(game)
        return units if is_number(units, option.lowest, option.highest) else None

    def with_length(self, game: Game, units: int) -> "TablePlan":
        """Chooses a length. One that was typed before stays on offer."""
        fields = {_length_field(game): str(units)}
        if (typed := self.length(game)) and typed not in game.lengths.units.values():
            fields[_OWN_LENGTH + game.key] = str(typed)
        return self.filled(fields)

    def in_edition(self, game: Game) -> "TablePlan":
        """A length that has a name goes along. Typed lengths, other house rules and cards stay with their edition."""
        plan, before = self.filled({"game": game.key}), self.game
        if all(each.has("lengths") and self.length(each) in each.lengths.units.values() for each in (before, game)):
            return plan.with_length(game, like_length(self.length(before) or 0, before, game))
        return plan

    def changed_rules(self, seats: Collection[int]) -> list[Option]:
        return [
            option
            for option in self.game.rules.OPTIONS
            for typed in [enumerate(option_fields(self.game, option).items())]
            if any(self._is_unusual(name, text) for at, (name, text) in typed if at in seats or not option.by_seat)
        ]

    @property
    def _aside(self) -> str:
        """Returns the prefix of the fields in which “Back to the usual” keeps what it took away."""
        return f"aside-{self.game.key}-"

    @property
    def options_put_aside(self) -> dict[str, str]:
        aside = self._aside
        return {name: self.fields[aside + name] for name in usual_options(self.game) if aside + name in self.fields}

    def with_usual_options(self) -> "TablePlan":
        usual = usual_options(self.game)
        aside = {self._aside + name: self.fields[name] for name, text in usual.items() if self.fields[name] != text}
        return self._with_nothing_aside().filled(usual | aside) if aside else self

    def with_options_back(self) -> "TablePlan":
        return self._with_nothing_aside().filled(self.options_put_aside)

    def _with_nothing_aside(self) -> "TablePlan":
        return TablePlan({name: text for name, text in self.fields.items() if not name.startswith(self._aside)})

    def with_another_seat(self) -> "TablePlan":
        return self.filled({"seats": str(min(len(self.seats) + 1, limits.MOST_SEATS))})

    def without_seat(self, leaving: int) -> "TablePlan":
        """Removes a seat. The players behind it move up, with their names, faces and options."""
        if leaving not in self.seats or len(self.seats) == limits.FEWEST_SEATS:
            return self
        last = self.seats[-1]
        moved = {
            name: self.fields[behind]
            for seat in range(leaving, last)
            for name, behind in zip(_usual_seat(seat), _usual_seat(seat + 1), strict=True)
        }
        return self.filled({**moved, **_usual_seat(last), "seats": str(last)})

    def start(self, visit: Visit, history: str = "push") -> None:
        self.remember(visit.settings)
        visit.settings.choose_edition(self.game)
        setup, kinds = self.setup(visit), self.kinds
        if self.has_guests:
            store_and_open(visit, shared_table(setup, kinds, self.fields["hints"] != "off"), history, sheet="table")
        else:
            begin(visit, Record(setup), history)

    def setup(self, visit: Visit) -> Setup:
        game, cards = self.game, self.fields[f"cards-{self.game.key}"]
        typed = [self._seat_as_typed(seat) for seat in self.seats]
        checked = seated([seat.bot or HUMAN for seat in typed], [seat.name for seat in typed])
        seats = tuple(replace(seat, name=clean.name) for seat, clean in zip(typed, checked, strict=True))
        rules = self.rules({at: seat.name for at, seat in enumerate(seats)})
        setup = Setup(game, seats, rules=rules, real_dice=self.fields["dice"] == REAL, real_cards=cards == REAL)
        if cards in (OURS, REAL):
            return setup
        if visit.decks.text(cards) is None:
            raise KnobelError(N_("The deck that you chose is no longer here. Choose other cards, or restore it."))
        deck = visit.decks.deck(cards)
        try:
            return replace(setup, own_deck=tuple(read_deck(deck.text, game).cards_for(len(seats), rules)))
        except KnobelError as cause:
            raise deck.refusal(cause) from None

    def rules(self, names: Mapping[int, str]) -> dict[str, Any]:
        """Returns the rules that differ from the game's. People move up if a seat between them is empty."""
        options = self.game.rules.OPTIONS
        rules = {option.key: self._value(option) for option in options if not option.by_seat}
        for option in (option for option in options if option.by_seat):
            values = [self._value_for(option, seat, name, rules) for seat, name in names.items()]
            rules[option.key] = _for_the_first_seats(option, values)
        return {option.key: rules[option.key] for option in options if rules[option.key] != option.default}

    def _value_for(self, option: Option, seat: int, name: str, rules: Mapping[str, Any]) -> Any:
        field, usual = list(option_fields(self.game, option).items())[seat]
        one_seat = replace(option, key=translate(option.label), default=option.lowest)
        try:
            value = one_seat.checked(_number(self.fields[field].strip() or usual))
            # The game may refuse it in view of its other rules.
            self.game.rules.new_game(
                limits.FEWEST_SEATS, 0, {**rules, option.key: _for_the_first_seats(option, [value])}
            )
        except KnobelError as cause:
            raise KnobelError(N_("{name}: {cause}"), name=name, cause=cause) from None
        return value

    def _value(self, option: Option) -> Any:
        labelled = replace(option, key=translate(option.label))
        values = [_number(self.fields[name].strip()) for name in option_fields(self.game, option)]
        if not isinstance(option.default, tuple):
            return labelled.checked(values[0])
        for at, value in enumerate(values, start=1):
            try:
                replace(labelled, default=option.lowest).checked(value)
            except KnobelError as cause:
                raise KnobelError(N_("Round {round}: {cause}"), round=at, cause=cause) from None
        return labelled.checked(values)


def _for_the_first_seats(option: Option, values: list[Any]) -> tuple[Any, ...]:
    assert isinstance(option.default, tuple)
    return (*values, *option.default[len(values) :])


def _number(text: str) -> int | str | None:
    """Text that is no number is left for the option to refuse."""
    return text or None if (number := whole_number(text)) is None else number


def remember_own_name(settings: Settings, name: str) -> None:
    """Gives the set-up's first person that name for later games, unless they have one."""
    plan = TablePlan.last(settings)
    if HUMAN in plan.kinds and not plan.fields[field := f"name-{plan.kinds.index(HUMAN)}"].strip():
        plan.filled({field: name}).remember(settings)
