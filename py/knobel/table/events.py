"""The stream of a table's events, which the log, the announcements and the sounds all read."""

from collections.abc import Iterator

from knobel.core.events import Event, HeadStart, lead_and_end
from knobel.table.table import Table


def events_at(table: Table, step: int) -> list[Event]:
    """Lists what the move after that many moves did."""
    before, after = table.states[step : step + 2]
    head_starts = [HeadStart((seat,), points) for seat, points in enumerate(before.scores) if points and step == 0]
    return [*head_starts, *table.game.events.events_of(before, table.moves[step], after), *lead_and_end(before, after)]


def stream(table: Table, since: int = 0) -> Iterator[tuple[int, Event]]:
    """Yields each event with its step, the oldest first."""
    return ((step, event) for step in range(since, table.step) for event in events_at(table, step))
