"""Nobody touches a big screen, so its notices go by themselves."""

from knobel.screens.frame.visit import Notice, Visit

_NOTICE_MS = 10_000


class PassingNotice:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._notice: Notice | None = None
        self._since = 0  # in seconds

    def catch_up(self) -> None:
        visit = self._visit
        if visit.notice is not self._notice:
            self._notice, self._since = visit.notice, visit.request.time
        if self.left_ms is None:
            visit.notice = None

    @property
    def left_ms(self) -> int | None:
        left = _NOTICE_MS - 1000 * (self._visit.request.time - self._since)
        return left if self._notice and self._visit.notice and left > 0 else None
