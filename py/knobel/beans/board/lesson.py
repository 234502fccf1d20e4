"""Teaches an edition in a short game. It begins with a rival's throw, which meets the learner's order."""

from collections.abc import Iterator
from dataclasses import replace

import htpy as h

from knobel.beans.board import guide
from knobel.beans.rules import crib
from knobel.beans.rules.cards import useful_dice
from knobel.beans.rules.edition import Edition
from knobel.beans.rules.moves import Harvest, Place, Repeat, Wait
from knobel.beans.rules.state import Decision, State
from knobel.core.goal import AnyOf, Goal, Letter, Pattern
from knobel.core.moves import Move
from knobel.core.package_files import packaged
from knobel.core.state import Due
from knobel.widgets.dice import lying_die
from knobel.widgets.illustration import captioned, row, small_card, some_dice
from knobel.widgets.language import _, percent
from knobel.widgets.scene import Chapter

_CLEARLY_WORSE = 0.15


def ideas(state: State, learner: int) -> Iterator[Chapter]:
    if state.due in (Due.CARD, Due.OVER):
        return
    edition, farm = state.edition, state.farms[learner]
    yield guide.aim(state)
    yield guide.orders(edition)
    if state.thrown:
        yield guide.planting(edition) if state.roller == learner else _a_rivals_throw(state, learner)
    if farm.is_ripe:
        yield guide.harvesting(edition)
    if state.roller == learner and state.due is Due.THROW:
        yield from _signs_of(edition, farm.next_order)
    yield from _own_rules(state, learner)


def _own_rules(state: State, learner: int) -> Iterator[Chapter]:
    """Explains the rules that not every edition has, each when it first matters."""
    edition, is_their_turn = state.edition, state.roller == learner
    if edition.prints_chances and is_their_turn:
        yield guide.printed_chances(edition)
    if edition.dice.second_tries and is_their_turn and state.thrown and (state.field or state.tries_used):
        yield guide.second_try(edition)
    if edition.has_last_harvest and any(_ends_the_game(state, seat) for seat in range(state.seats)):
        yield guide.last_harvest(state)


def _a_rivals_throw(state: State, learner: int) -> Chapter:
    """If the dice on the table have just met the learner's order, they are the example."""
    idea = guide.other_throws(state.edition)
    if (met := next((met for met in state.just_met if met.seat == learner), None)) is None:
        return idea
    dice, counting = state.dice_set, met.order.useful(met.dice)
    throw = h.span(".hand")[(lying_die(dice, kind, face, at in counting) for at, (kind, face) in enumerate(met.dice))]
    picture = [
        captioned(throw, _("Your rival has just thrown this…")),
        captioned(small_card(dice, met.order.text), _("…and met your first order!")),
    ]
    return replace(idea, picture=picture)


def _signs_of(edition: Edition, order: Goal) -> Iterator[Chapter]:
    patterns = [clause for option in order.options for clause in option if isinstance(clause, Pattern)]
    slots = [slot for pattern in patterns for slot in pattern.slots]
    if any(isinstance(slot, Letter) and slots.count(slot) > 1 for slot in slots):
        yield _alike_beans(edition)
    if any(isinstance(slot, AnyOf) and len(slot.faces) > 1 for slot in slots):
        yield _split_beans(edition)


def _alike_beans(edition: Edition) -> Chapter:
    return Chapter(
        _("Any kind, but alike"),
        _("A “?” stands for any bean. Those joined by “=” must be of one kind."),
        _met_and_missed(edition, "alike"),
    )


def _split_beans(edition: Edition) -> Chapter:
    return Chapter(
        _("One bean or the other"),
        _("A split tile is one die, which may show either bean. Mix them as you like."),
        _met_and_missed(edition, "split"),
    )


def _met_and_missed(edition: Edition, sign: str) -> h.Node:
    dice, examples = edition.dice, edition.examples
    order, met_by, missed_by = examples.signs_in_the_lesson.get(sign, examples.signs[sign])
    return [
        small_card(dice, order),
        row(captioned(some_dice(dice, met_by), _("Met")), captioned(some_dice(dice, missed_by), _("Not met"))),
    ]


def tip(state: State, learner: int) -> str:
    farm = state.farms[learner]
    if state.over:
        return _("The target is reached, and the most Taler win.")
    if state.due is Decision.ANSWER and state.to_move == learner:
        if _ends_the_game(state, learner) and state.edition.has_last_harvest:
            return _("Harvest, and reach the target! Then comes the last harvest.")
        if _ends_the_game(state, learner):
            return _("The game is about to end, and only harvested Taler count. Harvest!")
        if farm.is_full:
            return _("A full card can gain no more. Harvest it!")
        return _("Harvest now, or wait: each further order pays one more Taler.")
    if any(met.seat == learner for met in state.just_met):
        if state.thrown:
            return _("That throw filled your order, and it is not even your turn!")
        return _("Your field filled your order. The one above it is next.")
    if state.roller != learner:
        return _("Watch the dice: each of these throws can fill your order.")
    if state.due is Due.THROW and not state.field and _is_one_order_short(state, learner):
        return _("You could harvest. But with one more order, this card reaches the target.")
    return _own_turn(state)


def _own_turn(state: State) -> str:
    if state.due is not Decision.PLACE:
        return _("Throw the rest.") if state.field else _("Your turn. Look at your next order, then throw.")
    order = state.farms[state.roller].next_order
    if _is_time_to_try_again(state):
        return _("None of these dice helps. Tap “2nd try” to throw them again.")
    if state.room() == 1 and order.met_by(state.field + state.thrown):
        return _("Your order is safe. Plant all: more throws would only help your rival.")
    if order.met_by(state.field):
        return _("Your order is safe. Now collect beans for the one above it.")
    return _("Tap the beans that your order needs. If none fits, plant just one.")


def _is_time_to_try_again(state: State) -> bool:
    return crib.broken_by(state, Repeat()) is None


def _is_one_order_short(state: State, learner: int) -> bool:
    farm = state.farms[learner]
    return farm.is_ripe and farm.taler_after_a_harvest < state.rules.target <= farm.taler_after_one_more_order


def _ends_the_game(state: State, learner: int) -> bool:
    farm = state.farms[learner]
    return state.target_is_reached or farm.taler_after_a_harvest >= state.rules.target


def _chances(state: State) -> dict[Move, float]:
    from knobel.beans.solver import odds

    return {move: chance or 0 for move, chance in odds.chances(state).items()}


def _as_the_tip_says(state: State) -> list[Place]:
    order = state.farms[state.roller].next_order
    if order.met_by(state.field):
        return [Place(dice) for dice in reversed(state.placements)]
    needed = state.thrown.picked(useful_dice(order, state.field, state.thrown)[1])
    alike = [dice for dice in state.placements if sorted(dice.faces) == sorted(needed.faces)]
    return [Place(dice) for dice in alike or state.placements if needed or len(dice) == 1]


def good_move(state: State, learner: int) -> Move | None:
    if state.due is not Decision.PLACE or state.roller != learner:
        return None
    return crib.choose(state)


def fault_of(state: State, move: Move, learner: int) -> str | None:
    """A choice that follows the tip or the crib card is never faulted."""
    if crib.broken_by(state, move) is None:
        return None
    match move:
        case Place() if _is_time_to_try_again(state):
            chance, other = _chances(state)[move], _chances(state)[Repeat()]
            if other - chance > _CLEARLY_WORSE:
                return _(
                    "That leaves your order a chance of {chance}. Take the second try: {other}.",
                    chance=percent(chance),
                    other=percent(other),
                )
        case Place() | Repeat() if (good := good_move(state, learner)) and move not in _as_the_tip_says(state):
            chance, other = _chances(state)[move], _chances(state)[good]
            if other - chance > _CLEARLY_WORSE:
                return _plant_otherwise(state, good, percent(chance), percent(other))
        case Wait() if _ends_the_game(state, learner) and state.edition.has_last_harvest:
            return _("This harvest reaches the target. If you wait, your rival can catch up.")
        case Wait() if _ends_the_game(state, learner):
            return _("Orders count for nothing until you harvest them, and the game is about to end.")
        case Harvest() if state.due is not Decision.ANSWER and _is_one_order_short(state, learner):
            return _("Too soon: with one more order, this card pays enough to reach the target.")
    return None


def _plant_otherwise(state: State, good: Move, chance: str, other: str) -> str:
    if good == Place(state.thrown):
        return _("That leaves your order a chance of {chance}. Plant all: {other}.", chance=chance, other=other)
    return _(
        "That leaves your order a chance of {chance}. Plant just what it needs, or one die: {other}.",
        chance=chance,
        other=other,
    )


class Lesson:
    # These find the edition in the state.
    ideas = staticmethod(ideas)
    tip = staticmethod(tip)
    good_move = staticmethod(good_move)
    fault_of = staticmethod(fault_of)

    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self.RECORD = packaged(edition.package, "lesson.json").decode()

    def is_complete(self, state: State) -> bool:
        return False

    def farewell(self) -> Chapter:
        return Chapter(
            _("Now you can play!"),
            _(
                "Watch every throw, plant for your orders, and harvest. A real game goes to {target} Taler, and there "
                "the same dice can meet several orders at once.",
                target=self._edition.target,
            ),
            guide.pay_table(self._edition),
        )
