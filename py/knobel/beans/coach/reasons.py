"""Why one move of Bean Dice is worse than another. A reason is given only where the odds bear it out."""

from knobel.beans.rules.moves import Harvest, Place, Repeat, Wait
from knobel.beans.rules.state import State
from knobel.beans.solver import odds
from knobel.core.contract import Appraisal
from knobel.core.dice import Hand
from knobel.core.goal import Card
from knobel.widgets.dice_reasons import better_pick, rising_chance
from knobel.widgets.language import _, ngettext, percent

_CLEARLY_LIKELIER = 0.05
_LIKELIER = 0.01
ORDERS_LOOKED_AT = 3


def why_not(state: State, chosen: Appraisal, best: Appraisal) -> str | None:
    match chosen.move, best.move:
        case Wait(seat), _:
            return _against_waiting(state, seat)
        case Harvest(seat), _:
            return _against_harvesting(state, seat)
        case Place() | Repeat(), Place() | Repeat():
            dice, better = state.plantings[chosen.move], state.plantings[best.move]
            aims = _next_orders(state)
            return (
                _own_orders(state, dice, better, aims | _starts_on_the_next_card(state), _CLEARLY_LIKELIER)
                or _gift_to_the_others(state, dice, better)
                or _own_orders(state, dice, better, aims, _LIKELIER)
                or _gift_to_one_rival(state, dice, better)
                or _throws_given_up(state, dice, better)
            )
    return None


def _against_waiting(state: State, seat: int) -> str | None:
    farm = state.farms[seat]
    if state.target_is_reached and farm.taler_at_the_end == farm.taler:
        return _("The game is ending, so this is the last chance to harvest {n} Taler.", n=farm.pays)
    if farm.taler_after_a_harvest >= state.rules.target and not state.target_is_reached:
        return _("A harvest reaches the target of {n} Taler, and waiting gives the others time.", n=state.rules.target)
    if state.cover_fits(seat):
        return _("These dice fit the next card, so a harvest brings {n} Taler and a start on that card.", n=farm.pays)
    if farm.is_full:
        return _("The card is full, so no throw can help until it is harvested.")
    chance, other = (odds.chance((order,)) for order in (farm.next_order, farm.cover[0]))
    if other - chance <= _CLEARLY_LIKELIER:
        return None
    return _(
        "This order is harder than the first of the next card: a whole turn meets it with {chance}, not {other}.",
        chance=percent(chance),
        other=percent(other),
    )


def _against_harvesting(state: State, seat: int) -> str | None:
    farm = state.farms[seat]
    if state.target_is_reached:
        return None
    if farm.taler_after_a_harvest >= state.rules.target:
        others = (each for other, each in enumerate(state.farms_at_the_end) if other != seat)
        if any(rival.taler_at_the_end >= farm.taler_after_a_harvest for rival in others):
            return _("It ends the game, and the last harvest brings another player as many Taler or more.")
        rivals = (state.farms[other] for other in state.checkers[1:])
        may_catch_up = any(rival.taler_after_a_harvest >= farm.taler_after_a_harvest for rival in rivals)
        return _("It ends the game while another player can still harvest to catch up.") if may_catch_up else None
    if farm.is_full:
        return None
    return _(
        "The card is worth growing: one more order raises it from {n} to {more} Taler, "
        "and a whole turn meets that order with {chance}.",
        n=farm.pays,
        more=farm.taler_after_one_more_order - farm.taler,
        chance=percent(odds.chance((farm.next_order,))),
    )


def _next_orders(state: State) -> dict[Card, str]:
    """Names the roller's next order, the next two together, and so on."""
    coming = state.farms[state.roller].orders_to_come[: min(state.room(), ORDERS_LOOKED_AT)]
    return {
        coming[:count]: ngettext("the next order", "the next {n} orders together", count)
        for count in range(1, len(coming) + 1)
    }


def _starts_on_the_next_card(state: State) -> dict[Card, str]:
    """A harvest may come before the card is full, and the same dice then count for the next one."""
    farm, room = state.farms[state.roller], min(state.room(), ORDERS_LOOKED_AT)
    stops = range(max(farm.done, state.edition.ripe_at), min(farm.done + room, state.edition.orders))
    return {
        farm.active[farm.done : stop] + farm.cover[:1]: _(
            "a harvest of {n} Taler with a start on the next card", n=state.edition.taler_for(stop)
        )
        for stop in stops
    }


def _own_orders(state: State, dice: Hand, better: Hand, aims: dict[Card, str], margin: float) -> str | None:
    for orders, aim in aims.items():
        chance, other = (odds.chance_after(state, each, orders) for each in (dice, better))
        if other - chance > margin:
            return f"{_better_choice(state, dice, better, aim)} {rising_chance(chance, other)}"
    return None


def _better_choice(state: State, dice: Hand, better: Hand, aim: str) -> str:
    if not better:
        return _("For {aim} it is better to take the second try than to give up a die.", aim=aim)
    if not dice:
        return _("For {aim} it is better to plant now, and to keep the second try for a worse throw.", aim=aim)
    return better_pick(state.dice_set, dice, better, aim)


def _gift(state: State, orders: Card, planted: Hand) -> float:
    return odds.any_in_one_throw(orders, state.dice_set.missing_from(state.field + planted))


def _gift_to_the_others(state: State, dice: Hand, better: Hand) -> str | None:
    orders = tuple(farm.next_order for seat, farm in enumerate(state.farms) if seat != state.roller)
    chance, other = (_gift(state, orders, each) for each in (dice, better))
    if chance - other <= _LIKELIER:
        return None
    return _(
        "The others use every throw too, and the dice that are left suit their orders: "
        "the next throw helps with {chance}, not {other}.",
        chance=percent(chance),
        other=percent(other),
    )


def _gift_to_one_rival(state: State, dice: Hand, better: Hand) -> str | None:
    rivals = [farm for seat, farm in enumerate(state.farms) if seat != state.roller]
    for farm in sorted(rivals, key=lambda rival: -rival.taler_after_a_harvest):
        chance, other = (_gift(state, (farm.next_order,), each) for each in (dice, better))
        if chance - other > _LIKELIER:
            return _(
                "The dice that are left suit the order of the rival with {n} Taler: "
                "the next throw helps with {chance}, not {other}.",
                n=farm.taler,
                chance=percent(chance),
                other=percent(other),
            )
    return None


def _throws_given_up(state: State, dice: Hand, better: Hand) -> str | None:
    chance, other = (odds.chance_after(state, each) for each in (dice, better))
    if len(dice) <= len(better) or chance > other:
        return None
    return _("The extra dice do nothing for the next order, and leave fewer to throw for the orders after it.")
