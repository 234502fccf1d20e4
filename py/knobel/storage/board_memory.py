"""Keeps what the board was in the middle of, for the one game that was touched last."""

from knobel.storage.store import Store

_KEY = "board"
_PAUSED, _RUNNING = "paused", "running"


def remember_board(store: Store, game_id: str, paused: bool, draft: str) -> None:
    store.save_soon(_KEY, f"{game_id}\n{_PAUSED if paused else _RUNNING}\n{draft}")


def recall_board(store: Store, game_id: str) -> tuple[bool, str]:
    """Returns whether that game was paused, and what was picked or entered but not yet played."""
    match (store.get(_KEY) or "").split("\n"):
        case [stored_id, pace, draft] if stored_id == game_id:
            return pace == _PAUSED, draft
    return False, ""
