"""Long work on the odds, done in slices so that taps get through in between."""

from collections.abc import Iterator
from time import monotonic
from typing import Generic, TypeVar

from knobel.core import odds_loading

T = TypeVar("T")
_SLICE_SECONDS = 0.025


class Job(Generic[T]):
    def __init__(self, steps: Iterator[T], size: int) -> None:
        self._steps = steps
        self._size = max(size, 1)
        self.results: list[T] = []
        self.finished = False

    @property
    def done(self) -> float:
        return len(self.results) / self._size

    def work(self) -> None:
        odds_loading.require()
        deadline = monotonic() + _SLICE_SECONDS
        for result in self._steps:
            self.results.append(result)
            if monotonic() > deadline:
                return
        self.finished = True
