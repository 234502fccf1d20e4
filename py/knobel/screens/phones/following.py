"""Decides which tables the page follows at the relay, and what it sends there."""

from base64 import b64encode
from typing import Any

from knobel.screens.frame.visit import Visit
from knobel.together.key import TableKey
from knobel.together.shared_table import SharedTable
from knobel.together.wire import write_message

_MOST_FOLLOWED = 10  # a free managed broker allows one connection this many subscriptions
_LOOK_AGAIN_SECONDS = 60


def followed(visit: Visit) -> list[SharedTable]:
    """Returns the tables to follow, the open one first. If there are too many, the last place goes round."""
    network = visit.network
    if not network.has_relay:
        return []
    wanted = list(dict.fromkeys(filter(None, [network.attended, *visit.tables.to_follow(visit.request.today)])))
    room = _MOST_FOLLOWED - (network.invited is not None)
    if len(wanted) > room:
        waiting = wanted[room - 1 :]
        due = [name for name in waiting if visit.request.time - network.looked_at.get(name, 0) >= _LOOK_AGAIN_SECONDS]
        wanted = wanted[: room - 1] + due[:1]
    return visit.tables.find_all(wanted)


def subscriptions(visit: Visit) -> list[dict[str, Any]]:
    """Lists the tables to follow at the relay, in the form that web/js/protocol.js describes."""
    tables, invited = [_at_the_relay(visit, shared) for shared in followed(visit)], visit.network.invited
    return [*tables, _subscription(invited.key, invited.device)] if invited else tables


def is_to_be_cleared(visit: Visit, shared: SharedTable) -> bool:
    return shared.key.game_id != visit.network.attended and visit.tables.is_to_be_cleared(shared, visit.request.today)


def _at_the_relay(visit: Visit, shared: SharedTable) -> dict[str, Any]:
    """Says what to send or clear. The message is sent until the relay is seen to hold all of it."""
    wanted = _subscription(shared.key, shared.device)
    wanted["isAttended"] = shared.key.game_id == visit.network.attended
    wanted["isBigScreen"] = shared.is_big_screen
    if (view := visit.network.views.get(shared.key.topic)) is None:
        return wanted
    if is_to_be_cleared(visit, shared):
        return {**wanted, "clear": list(view.held)}
    if view.holders(shared.message):
        return {**wanted, "clear": view.superfluous(shared.message)}
    return {**wanted, "message": b64encode(write_message(shared.message)).decode()}


def _subscription(key: TableKey, device: str) -> dict[str, Any]:
    known = {"topic": key.topic, "cipherKey": key.cipher_key, "device": device}
    return {**known, "isAttended": False, "isBigScreen": False, "message": None, "clear": []}
