"""What the coach says about the moves of Bean Dice. A reason is given only where the figures bear it out."""

from knobel.beans.coach import remarks
from knobel.beans.rules.moves import Harvest, Place, Wait
from knobel.beans.rules.state import State
from knobel.beans.solver import odds
from knobel.beans.solver.expert import expert_of
from knobel.core.contract import Appraisal
from knobel.core.dice import Hand
from knobel.core.errors import N_
from knobel.core.moves import Move
from knobel.core.state import Due
from knobel.widgets.extras import Slip
from knobel.widgets.language import _, ngettext, percent

_CLEARLY_LIKELIER = 0.05
_LIKELIER = 0.01
_ORDERS_LOOKED_AT = 3

_PLANTING, _HARVESTING = N_("Planting"), N_("Harvesting")
_TOO_MANY = Slip(_PLANTING, N_("too many dice"), N_("You plant too many dice at once. Leave more to throw again."))
_TOO_FEW = Slip(_PLANTING, N_("too few dice"), N_("You plant too few dice at once."))
_WRONG_DICE = Slip(_PLANTING, N_("the wrong dice"), N_("You plant the right number of dice, but the wrong ones."))
_TOO_EARLY = Slip(_HARVESTING, N_("too early"), N_("You harvest too early."))
_TOO_LATE = Slip(_HARVESTING, N_("too late"), N_("You harvest too late."))
SLIPS: tuple[Slip, ...] = (_TOO_MANY, _TOO_FEW, _WRONG_DICE, _TOO_EARLY, _TOO_LATE)


def slip_of(chosen: Move, best: Move) -> Slip:
    match chosen, best:
        case Place(mine), Place(better) if len(mine) == len(better):
            return _WRONG_DICE
        case Place(mine), Place(better):
            return _TOO_MANY if len(mine) > len(better) else _TOO_FEW
    return _TOO_EARLY if isinstance(chosen, Harvest) else _TOO_LATE


def why_not(state: State, chosen: Appraisal, best: Appraisal) -> str | None:
    match chosen.move, best.move:
        case Wait(seat), _:
            return _against_waiting(state, seat)
        case Harvest(seat), _:
            return _against_harvesting(state, seat)
        case Place(dice), Place(other):
            field, better = state.field + dice, state.field + other
            return (
                _own_orders(state, field, better, _CLEARLY_LIKELIER)
                or _start_on_the_next_card(state, field, better)
                or _gift_to_the_others(state, field, better)
                or _own_orders(state, field, better, _LIKELIER)
                or _gift_to_one_rival(state, field, better)
                or _throws_left_to_give(state, field, better)
            )
    return None


def _against_waiting(state: State, seat: int) -> str | None:
    farm = state.farms[seat]
    taler = farm.pays
    if state.target_is_reached:
        return _("this is your last chance to harvest {n} Taler", n=taler)
    if farm.taler + taler >= state.rules.target:
        return _("a harvest takes you to the target of {n} Taler", n=state.rules.target)
    if state.cover_fits(seat):
        return _("a harvest gives you {n} Taler and a start on your next card now", n=taler)
    if farm.is_full:
        return _("your card is full, and no throw can help you until you harvest")
    chance, other = (odds.chance((order,)) for order in (farm.next_order, farm.cover[0]))
    if other - chance <= _CLEARLY_LIKELIER:
        return None
    return _(
        "a whole turn meets the order that you wait for with {chance}, and the first on your next card with {other}",
        chance=percent(chance),
        other=percent(other),
    )


def _against_harvesting(state: State, seat: int) -> str | None:
    farm = state.farms[seat]
    if state.target_is_reached:
        return None
    if farm.taler_after_a_harvest >= state.rules.target:
        rivals = (state.farms[other] for other in state.checkers[1:])
        level = farm.taler_after_a_harvest
        may_catch_up = any(rival.taler_after_a_harvest >= level for rival in rivals)
        return _("it ends the game while another player can still harvest to catch up") if may_catch_up else None
    if farm.is_full:
        return None
    return _(
        "you take {n} Taler, though the next order would pay one more, and a whole turn meets it with {chance}",
        n=farm.pays,
        chance=percent(odds.chance((farm.next_order,))),
    )


def _own_orders(state: State, field: Hand, better: Hand, margin: float) -> str | None:
    farm = state.farms[state.roller]
    coming = farm.orders_to_come[: min(state.room(), _ORDERS_LOOKED_AT)]
    for count in range(1, len(coming) + 1):
        chance, other = odds.chance(coming[:count], field), odds.chance(coming[:count], better)
        if other - chance > margin:
            return ngettext(
                "the chance of your next order is {chance}, and with other dice {other}",
                "the chance of your next {n} orders is {chance}, and with other dice {other}",
                count,
                chance=percent(chance),
                other=percent(other),
            )
    return None


def _start_on_the_next_card(state: State, field: Hand, better: Hand) -> str | None:
    """A harvest may come before the card is full, and the same dice then count for the next one."""
    farm = state.farms[state.roller]
    room = min(state.room(), _ORDERS_LOOKED_AT)
    for stop in range(max(farm.done, state.edition.ripe_at), min(farm.done + room, state.edition.orders)):
        orders = farm.active[farm.done : stop] + farm.cover[:1]
        chance, other = odds.chance(orders, field), odds.chance(orders, better)
        if other - chance > _CLEARLY_LIKELIER:
            return _(
                "harvesting {n} Taler this turn and starting your next card comes with {chance}, "
                "and with other dice with {other}",
                n=state.edition.taler_for(stop),
                chance=percent(chance),
                other=percent(other),
            )
    return None


def _gift_to_the_others(state: State, field: Hand, better: Hand) -> str | None:
    orders = tuple(farm.next_order for seat, farm in enumerate(state.farms) if seat != state.roller)
    chance, other = (odds.any_in_one_throw(orders, state.dice_set.missing_from(each)) for each in (field, better))
    if chance - other <= _LIKELIER:
        return None
    return _(
        "your next throw meets another player's order with {chance}, and after other dice with {other}",
        chance=percent(chance),
        other=percent(other),
    )


def _gift_to_one_rival(state: State, field: Hand, better: Hand) -> str | None:
    rivals = [farm for seat, farm in enumerate(state.farms) if seat != state.roller]
    for farm in sorted(rivals, key=lambda rival: -rival.taler_after_a_harvest):
        chance, other = (
            odds.any_in_one_throw((farm.next_order,), state.dice_set.missing_from(each)) for each in (field, better)
        )
        if chance - other > _LIKELIER:
            return _(
                "your next throw meets the order of a rival with {n} Taler with {chance}, "
                "and after other dice with {other}",
                n=farm.taler,
                chance=percent(chance),
                other=percent(other),
            )
    return None


def _throws_left_to_give(state: State, field: Hand, better: Hand) -> str | None:
    """Where the dice do nothing for the next order that other dice would not, though they use up throws."""
    left, other = (state.dice_set.size - len(each) for each in (field, better))
    if left >= other or odds.rollers_chance(state, field) > odds.rollers_chance(state, better):
        return None
    return _(
        "it does no more for your next order than the best move, and leaves {left} of the dice to throw, not {other}",
        left=left,
        other=other,
    )


def odds_in_words(state: State, move: Move, chance: float) -> str:
    return _("{chance} to meet your next order this turn", chance=percent(chance))


def look_ahead(state: State) -> None:
    if state.due is Due.THROW:
        expert_of(state.edition).outlook(state)
        odds.rollers_chance(state, state.field)


chances = odds.chances
hindsight = remarks.hindsight
