"""In the browser the odds need numpy, which arrives a moment after the page has started. Anywhere else it is there.

Whatever needs it calls `require`, as a game's numpy parts and every `Job` do. screens/app.py catches the refusal, and
does that action again once numpy is in. What is drawn meanwhile goes through `if_loaded`.
"""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")
is_loaded = True


class OddsNotLoaded(Exception):
    """numpy has not arrived yet. This is raised before anything has been changed."""


def require() -> None:
    if not is_loaded:
        raise OddsNotLoaded


def if_loaded(work: Callable[[], T]) -> T | None:
    return work() if is_loaded else None
