"""What a puzzle of Bean Dice may ask for. Each aim has exact odds, since it looks no further than one's own turn."""

from dataclasses import dataclass

import numpy as np

from knobel.beans.board.words import move_name, spelled
from knobel.beans.rules.cards import Farm
from knobel.beans.rules.edition import Edition
from knobel.beans.rules.moves import Harvest, Place, Wait
from knobel.beans.rules.rule_of_thumb import dice_to_plant
from knobel.beans.rules.state import Decision, State
from knobel.beans.solver import odds
from knobel.beans.solver.turn import solver_for
from knobel.core.goal import Card
from knobel.core.goal_arrays import Floats
from knobel.core.moves import Move
from knobel.core.puzzles import Solution, highest_of
from knobel.widgets.goal_words import goal_words
from knobel.widgets.language import _, ngettext, number, percent

_SHARES = {2: "½", 3: "⅓", 4: "¼"}


def _card_worth(edition: Edition) -> Floats:
    """By the orders done: the Taler that a card pays, or its share of one Taler while it is not ripe."""
    worth = [edition.taler_for(done) or done / edition.ripe_at for done in range(edition.orders + 1)]
    return np.array(worth, dtype=np.float64)


def _share(edition: Edition) -> str:
    """What each order counts for until a card is ripe."""
    return _SHARES.get(edition.ripe_at, f"1/{edition.ripe_at}")


def _why_these_dice(state: State, best: Move, wrong: Move, chance: str, other: str) -> str:
    facts = {"best": move_name(state, best), "wrong": move_name(state, wrong), "chance": chance, "other": other}
    fields = odds.fields_after(state)
    if len(fields[best]) < len(fields[wrong]):
        return _("“{best}” leaves more dice to throw than “{wrong}”, and that pays: {chance} against {other}.", **facts)
    if len(fields[best]) > len(fields[wrong]):
        return _("“{best}” secures beans that “{wrong}” would have to throw again: {chance} against {other}.", **facts)
    return _(
        "After “{best}” the rest bring what is missing more often than after “{wrong}”: {chance} against {other}.",
        **facts,
    )


@dataclass(frozen=True)
class NextOrders:
    count: int

    def solve(self, state: State) -> Solution | None:
        """It is tempting to plant the dice that the board rings."""
        farm = state.farms[state.roller]
        orders = (farm.active[farm.done :] or farm.cover)[: self.count]
        if state.due is not Decision.PLACE or min(len(orders), state.room()) < self.count:
            return None
        chances = {move: odds.chance(orders, field) for move, field in odds.fields_after(state).items()}
        obvious = dice_to_plant(state)
        return highest_of(chances, Place(obvious) if obvious else None)

    def question(self, state: State) -> str:
        return ngettext(
            "Plant for the best chance to meet your next order in this turn.",
            "Plant for the best chance to meet your next {n} orders in this turn.",
            self.count,
        )

    def figure(self, state: State, move: Move, figure: float) -> str:
        return percent(figure, 1)

    def why(self, state: State, solution: Solution, wrong: Move) -> str:
        best = solution.best[0]
        return _why_these_dice(state, best, wrong, percent(solution.figures[best]), percent(solution.figures[wrong]))


def _after_a_harvest(state: State) -> Farm:
    """The asked player's cards once the dice on the table have been checked against the cover card."""
    return state.checked(state.farms[state.checkers[0]].harvested(), state.met_in_check)


def _open_after_a_harvest(state: State) -> Card:
    """What the cover card then lacks to be ripe."""
    farm = _after_a_harvest(state)
    return farm.active[farm.done : state.edition.ripe_at]


class WayToTheTarget:
    def solve(self, state: State) -> Solution | None:
        """Only where a harvest leaves one Taler to go, as then no card that is still in the pile matters.

        It is tempting to go the way with fewer orders, and to take the Taler if both have as many.
        """
        if state.due is not Decision.ANSWER:
            return None
        seat = state.checkers[0]
        farm, lacking = state.farms[seat], _open_after_a_harvest(state)
        is_one_short = farm.taler_after_a_harvest == state.rules.target - 1 and not state.target_is_reached
        if not (is_one_short and lacking and not farm.is_full and state.room() >= state.edition.ripe_at):
            return None
        # Whoever waits may still harvest later, and ripen the whole cover card with one field.
        turn = solver_for(state.dice_set)
        ripens_the_cover = np.all([turn.met(order) for order in farm.cover[: state.edition.ripe_at]], axis=0)
        full_fields = (turn.met(farm.next_order) | ripens_the_cover)[turn.full].astype(np.float64)
        waiting = float(turn.solve(full_fields)[turn.at(state.edition.dice.empty)])
        tempting = Wait(seat) if len(lacking) > 1 else Harvest(seat)
        return highest_of({Harvest(seat): odds.chance(lacking), Wait(seat): waiting}, tempting)

    def question(self, state: State) -> str:
        lacking = [goal_words(order) for order in _open_after_a_harvest(state)]
        numbered = "; ".join(f"({place}) {order}" for place, order in enumerate(lacking, start=1))
        return _(
            "Harvest or wait, to reach {target} Taler with your next turn alone? "
            "After a harvest, these dice leave open: {orders}.",
            target=state.rules.target,
            orders=numbered if len(lacking) > 1 else lacking[0],
        )

    def figure(self, state: State, move: Move, figure: float) -> str:
        return percent(figure, 1)

    def why(self, state: State, solution: Solution, wrong: Move) -> str:
        seat = state.checkers[0]
        return ngettext(
            "Harvest, and you need {n} order of the new card in one turn: {harvest}. "
            "Wait, and the old card's next order is enough: {wait}.",
            "Harvest, and you need {n} orders of the new card in one turn: {harvest}. "
            "Wait, and the old card's next order is enough: {wait}.",
            len(_open_after_a_harvest(state)),
            harvest=percent(solution.figures[Harvest(seat)]),
            wait=percent(solution.figures[Wait(seat)]),
        )


def _gain_by_field(before: Farm, farm: Farm, room: int) -> Floats:
    """What a turn that is played for Taler makes of `farm`, less what `before` was worth. Unseen cards add nothing."""
    on_active, on_cover = odds.orders_met(farm, room)
    turn, worth = solver_for(farm.edition.dice), _card_worth(farm.edition)
    taler = farm.taler + worth[farm.done + on_active] + worth[on_cover]
    return turn.solve(taler[turn.full] - before.taler - worth[before.done])


class MostTaler:
    def solve(self, state: State) -> Solution | None:
        if state.due not in (Decision.PLACE, Decision.ANSWER) or state.target_is_reached:
            return None
        seat, room = state.actors[0], state.room()
        farm, turn = state.farms[seat], solver_for(state.dice_set)
        if state.due is Decision.PLACE:
            gains = _gain_by_field(farm, farm, room)
            return highest_of({move: gains.item(turn.at(field)) for move, field in odds.fields_after(state).items()})
        if farm.taler_after_a_harvest >= state.rules.target:  # there would be no next turn
            return None
        farms = {Harvest(seat): _after_a_harvest(state), Wait(seat): farm}
        start = turn.at(state.edition.dice.empty)
        return highest_of({move: _gain_by_field(farm, left, room).item(start) for move, left in farms.items()})

    def question(self, state: State) -> str:
        facts = {"orders": spelled(state.edition.ripe_at), "share": _share(state.edition)}
        if state.due is Decision.PLACE:
            return _(
                "Plant for the most Taler from this turn. Each of a card's first {orders} orders counts {share}.",
                **facts,
            )
        return _(
            "Harvest or wait, for the most Taler from these dice and your next turn alone? "
            "Each of a card's first {orders} orders counts {share}.",
            **facts,
        )

    def figure(self, state: State, move: Move, figure: float) -> str:
        return _("{taler} Taler", taler=number(figure, 2))

    def why(self, state: State, solution: Solution, wrong: Move) -> str:
        best = solution.best[0]
        more, less = (self.figure(state, move, solution.figures[move]) for move in (best, wrong))
        if state.due is Decision.PLACE:
            return _why_these_dice(state, best, wrong, more, less)
        if isinstance(best, Wait):
            return _(
                "Each further order on your ripe card adds a whole Taler, and one on the new card only {share}: "
                "waiting gains {more} on average, and harvesting {less}.",
                share=_share(state.edition),
                more=more,
                less=less,
            )
        return _(
            "Your old card has little left to give, and these dice start the new one: "
            "harvesting gains {more} on average, and waiting {less}.",
            more=more,
            less=less,
        )
