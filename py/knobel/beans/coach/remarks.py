"""What the exact odds say, now and then, of what has just happened."""

from collections.abc import Iterator, Sequence

from knobel.beans.rules.moves import Harvest, Place, Repeat
from knobel.beans.rules.rule_of_thumb import dice_to_plant
from knobel.beans.rules.state import State
from knobel.beans.solver import odds
from knobel.core.dice import Hand
from knobel.core.moves import Move, Throw
from knobel.widgets.language import _, percent
from knobel.widgets.players import Player
from knobel.widgets.scene import Hindsight

_RARE_THROW = 0.1
_HARD_ORDER = 1 / 3
_ALL_BUT_SURE = 0.95
_NOTABLY_WORSE = 0.2
_NOTABLY_BETTER = 0.08


def hindsight(states: Sequence[State], moves: Sequence[Move], players: Sequence[Player]) -> Hindsight:
    """Remarks on the latest thing since the dice were thrown, or else on the dice that were planted before."""
    if states[-1].over:
        return Hindsight()
    thrown_at = next((step for step in reversed(range(len(moves))) if isinstance(moves[step], Throw)), 0)
    for step in reversed(range(thrown_at, len(moves))):
        if remark := _on_a_harvest(states[step], moves[step], states[step + 1], states[-1], players):
            return Hindsight(remark=remark, criticises=step)
        if remark := next(_on_orders_met(states[step], states[step + 1], players), ""):
            return Hindsight(remark=remark)
    planted = moves[thrown_at - 1] if thrown_at else None
    if isinstance(planted, Place | Repeat) and states[-1].thrown:
        before = states[thrown_at - 1]
        if before.roller == states[-1].roller and not players[before.roller].level:
            return _on_planting(before, before.plantings[planted], thrown_at - 1)
    return Hindsight()


def _on_a_harvest(before: State, move: Move, after: State, now: State, players: Sequence[Player]) -> str:
    if isinstance(move, Harvest) and _is_addressed(move.seat, now, players) and _was_unhurried(before, move, after):
        chance = odds.chance((before.farms[move.seat].next_order,))
        if chance >= _ALL_BUT_SURE:
            return _("Had you waited a turn: {chance} for one more Taler.", chance=percent(chance))
    return ""


def _on_orders_met(before: State, after: State, players: Sequence[Player]) -> Iterator[str]:
    for met in after.just_met:
        name = players[met.seat].name
        if met.seat != before.roller:
            if (chance := odds.any_in_one_throw((met.order,), met.dice.sizes)) <= _RARE_THROW:
                yield _("Lucky {name}: the chance was {chance}!", name=name, chance=percent(chance))
        elif (chance := odds.chance((met.order,))) <= _HARD_ORDER:
            yield _("{name} did it, with {chance} at best!", name=name, chance=percent(chance))


def _is_addressed(seat: int, state: State, players: Sequence[Player]) -> bool:
    """Says whether that seat is a person's, and no other person could take the remark for theirs."""
    people = {player.seat for player in players if not player.level}
    return seat in people and (len(people) == 1 or seat in state.actors)


def _was_unhurried(before: State, harvest: Harvest, after: State) -> bool:
    """Says whether the card could have grown, and the dice did nothing for the next one."""
    return not (before.cover_fits(harvest.seat) or before.farms[harvest.seat].is_full or after.target_is_reached)


def _on_planting(state: State, planted: Hand, step: int) -> Hindsight:
    """A poor pick is one that other dice beat for the next order, at no cost to the orders after it."""
    chances = {dice: odds.chance_after(state, dice) for dice in state.placements}
    chosen, best = odds.chance_after(state, planted), max(chances.values())
    if planted and chosen == best and best - chances.get(dice_to_plant(state), best) >= _NOTABLY_BETTER:
        return Hindsight(remark=_("Well planted: {chance} for your order.", chance=percent(chosen)))
    for dice in sorted(chances, key=lambda dice: -chances[dice]):
        if chances[dice] - chosen >= _NOTABLY_WORSE and _costs_nothing_later(state, dice, planted):
            remark = _(
                "Earlier, other beans were better: {other}, not {chance}.",
                chance=percent(chosen),
                other=percent(chances[dice]),
            )
            return Hindsight(remark=remark, criticises=step)
    return Hindsight()


def _costs_nothing_later(state: State, dice: Hand, instead_of: Hand) -> bool:
    farm = state.farms[state.roller]
    coming = farm.orders_to_come
    aims = [coming[:2], coming[:3], *[farm.cover[:1]] * farm.is_ripe]
    return all(odds.chance_after(state, dice, aim) >= odds.chance_after(state, instead_of, aim) for aim in aims)
