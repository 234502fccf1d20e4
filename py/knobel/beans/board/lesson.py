"""The lesson of Bean Dice: a short game, to plant, to gain from the other's throws, and to harvest."""

from collections.abc import Iterator

import htpy as h

from knobel.beans.board import guide
from knobel.beans.board.order_picture import order_picture
from knobel.beans.editions.bean_dice import DICE, EDITION
from knobel.beans.rules.cards import useful_dice
from knobel.beans.rules.moves import Harvest, Place, Wait
from knobel.beans.rules.state import Decision, State
from knobel.core.moves import Move
from knobel.core.package_files import packaged
from knobel.core.state import Due
from knobel.widgets.illustration import captioned, row, small_card, some_dice
from knobel.widgets.language import _, percent
from knobel.widgets.scene import Chapter

RECORD = packaged(EDITION.package, "lesson.json").decode()

_CLEARLY_WORSE = 0.15


def ideas(state: State, learner: int) -> Iterator[Chapter]:
    if state.due in (Due.CARD, Due.OVER):
        return
    if state.roller == learner:
        yield guide.aim(state)
        yield guide.orders(EDITION)
    if state.thrown:
        yield guide.planting(EDITION) if state.roller == learner else guide.other_throws(EDITION)
    # One sign at a time: the card's second order has “? = ?”, and its fifth has split tiles.
    if state.roller == learner and state.field:
        yield _alike_beans()
    if state.roller == learner and state.last_field:
        yield _split_beans()
    if state.farms[learner].is_ripe and learner in state.actors:
        yield guide.harvesting(EDITION)


def _alike_beans() -> Chapter:
    return Chapter(
        _("Any kind, but alike"),
        _("A “?” stands for any bean. Those joined by “=” must be of one kind."),
        _met_and_missed("a a a", "red red red |", "red red | green"),
    )


def _split_beans() -> Chapter:
    return Chapter(
        _("One bean or the other"),
        _("A split tile is one die, which may show either bean. Mix them as you like."),
        _met_and_missed("blue/yellow blue/yellow blue/yellow", "blue yellow yellow |", "blue red yellow |"),
    )


def _met_and_missed(order: str, met_by: str, missed_by: str) -> h.Node:
    return [
        small_card(DICE, order, order_picture),
        row(captioned(some_dice(DICE, met_by), _("Met")), captioned(some_dice(DICE, missed_by), _("Not met"))),
    ]


def tip(state: State, learner: int) -> str:
    if state.over:
        return _("The target is reached, and the most Taler win.")
    if state.due is Decision.ANSWER and state.to_move == learner:
        if _ends_the_game(state, learner):
            return _("The game is about to end, and only harvested Taler count. Harvest!")
        return _("Harvest now, or wait: each further order pays one more Taler.")
    if any(met.seat == learner for met in state.just_met):
        if state.thrown:
            return _("That throw filled your order, and it is not even your turn!")
        return _("Your field filled your order. The one above it is next.")
    if state.roller != learner:
        return _("Watch the dice: each of these throws can fill your order.")
    return _own_turn(state)


def _own_turn(state: State) -> str:
    if state.due is not Decision.PLACE:
        return _("Throw the rest.") if state.field else _("Your turn. Look at your next order, then throw.")
    order = state.farms[state.roller].next_order
    if order.met_by(state.field):
        return _("Your order is safe. Now collect beans for the one above it.")
    return _("Tap the beans that your order needs. If none fits, plant just one.")


def _ends_the_game(state: State, learner: int) -> bool:
    farm = state.farms[learner]
    return state.target_is_reached or farm.taler_after_a_harvest >= state.rules.target


def _chances(state: State) -> dict[Move, float]:
    from knobel.beans.solver import odds

    return {move: chance or 0 for move, chance in odds.chances(state).items()}


def good_move(state: State, learner: int) -> Move | None:
    if state.due is not Decision.PLACE or state.roller != learner:
        return None
    chances = _chances(state)
    return max(map(Place, state.placements), key=lambda move: (chances[move], -len(move.dice)))


def is_offered_at_once(state: State) -> bool:
    return False


def fault_of(state: State, move: Move, learner: int) -> str | None:
    farm = state.farms[learner]
    match move:
        case Place() if good := good_move(state, learner):
            chances = _chances(state)
            if chances[good] - chances[move] > _CLEARLY_WORSE:
                return _against_planting(state, move, chance=percent(chances[move]), other=percent(chances[good]))
        case Wait() if _ends_the_game(state, learner):
            return _("Orders count for nothing until you harvest them, and the game is about to end.")
        case Harvest() if state.due is not Decision.ANSWER and not farm.is_full:
            if farm.taler_after_a_harvest < state.rules.target <= farm.taler_after_one_more_order:
                return _("Too soon: with one more order, this card pays enough to reach the target.")
    return None


def _against_planting(state: State, move: Place, **facts: str) -> str:
    _on_field, useful = useful_dice(state.farms[state.roller].next_order, state.field, state.thrown)
    if len(move.dice) > len(useful) > 0:
        return _("That leaves your order a chance of {chance}. Plant only what it needs, and it is {other}.", **facts)
    return _("Mind which dice you have left to throw: your order gets {chance}, and could get {other}.", **facts)


def is_complete(state: State) -> bool:
    return False


def farewell() -> Chapter:
    return Chapter(
        _("Now you can play!"),
        _(
            "Plant for your orders, watch every throw, and harvest. A real game goes to {target} Taler, so you will "
            "harvest several cards.",
            target=EDITION.target,
        ),
        guide.pay_table(EDITION),
    )
