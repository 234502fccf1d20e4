"""What lies on the table, for programs and in print. docs/python.md explains each key."""

from typing import Any

from knobel.bidding.rules.state import Decision, State
from knobel.core.dice import Hand
from knobel.core.sketch import SketchRow


def facts(state: State) -> dict[str, Any]:
    rules, has_begun = state.rules, state.task is not None
    return {
        "rules": {
            "rounds": rules.rounds,
            "blue": list(rules.blue),
            "violet": list(rules.violet),
            "top_bid": rules.top_bid,
        },
        "round": state.round + 1,
        "task": str(state.task) if has_begun else None,
        "blue": rules.blue[state.round] if has_begun else None,
        "violet": rules.violet[state.round] if has_begun else None,
        "start_player": state.start_player if has_begun else state.first,
        "bids": list(state.stones),
        "lowest_bid": state.lowest_bid,
        "out": sorted(state.dropouts),
        "team": list(state.still_in) if state.bidding_is_over else [],
        "attempts_left": state.attempts_left if state.bidding_is_over else None,
        "dice": _pips(state.dice),
        "kept": _pips(state.kept),
        "thrown": _pips(state.thrown),
    }


def _pips(dice: Hand) -> list[int]:
    return [int(face) for face in dice.faces]


def sketch(state: State) -> list[SketchRow]:
    if state.task is None:
        return []
    blue, violet = state.stakes
    rows: list[SketchRow] = [
        ("round", f"{state.round + 1} of {state.rules.rounds}, for {blue} points if made and {violet} if missed"),
        ("task", str(state.task)),
        *((f"seat {seat}", _stand(state, seat)) for seat in range(state.seats)),
    ]
    if state.due is not Decision.BID:
        rows += [("attempts left", str(state.attempts_left)), ("kept", state.kept), ("thrown", state.thrown)]
    return rows


def _stand(state: State, seat: int) -> str:
    if seat in state.dropouts:
        return "out"
    return "no bid yet" if state.stones[seat] is None else f"bid {state.stones[seat]}"
