"""How long a game takes, as far as its set-up tells. docs/methods.md says how the figures were measured."""

from collections.abc import Sequence

from knobel.beans.rules.state import State
from knobel.core import limits
from knobel.core.errors import N_, KnobelError

# Moves of the record for each Taler of the winner, with two seats and our deck. Anyone else counts as `steady`.
_MOVES_A_TALER = {"novice": 16.0, "casual": 21.0, "steady": 17.5, "sharp": 16.0, "expert": 16.0}
_FOR_MORE_SEATS = {2: 0.0, 3: 5.0, 4: 8.5, 5: 11.0}
_UNDER_A_LOW_LIMIT = {"novice": 20.0, "casual": 27.0}
_FOR_A_FURTHER_TURN = 9.0  # for each seat, and each turn past the first that an order takes
_BAD_LUCK = 1.1


def check_length(start: State, bots: Sequence[str | None], turns_an_order: float = 1) -> None:
    """Refuses a target that the game may not reach before its record is full."""
    paces = dict(_MOVES_A_TALER)
    if start.room() < start.edition.ripe_at:
        paces |= _UNDER_A_LOW_LIMIT
    moves_a_taler = start.edition.more_moves * (
        sum(paces.get(bot or "steady", paces["steady"]) for bot in bots) / start.seats
        + _FOR_MORE_SEATS[start.seats]
        + _FOR_A_FURTHER_TURN * start.seats * (turns_an_order - 1)
    )
    highest = int(limits.RECORD_MOVES / (_BAD_LUCK * moves_a_taler))
    if highest == 0:
        raise KnobelError(N_("The orders of this deck are so hard that the game would not end."))
    if start.rules.target > highest:
        reason = N_(
            "A game has at most {limit} moves, and these players and cards may need more for {target} Taler. "
            "Choose a target of {highest} or less."
        )
        raise KnobelError(reason, limit=limits.RECORD_MOVES, target=start.rules.target, highest=highest)
