"""Decides which evening each game belongs to.

Only differences between times on this phone's own clock count. A game that a table has reported keeps the place that
it was given, so all phones agree.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from datetime import datetime, timedelta

from knobel.evening.people import People
from knobel.evening.result import Result
from knobel.together.message import MOST_RESULTS

LONGEST_BREAK = timedelta(hours=3)  # from the end of one game to the end of the next
_FEWEST_WHO_STAY = 2


class Grouping:
    def __init__(self, reported: Iterable[Result], ended: Mapping[str, datetime]) -> None:
        """`ended` has the time of each game that is stored on this phone."""
        self.results = {result.id: result for result in reported}
        self.guessed: set[str] = set()  # games whose place other phones can tell better
        self._ended = ended
        self._previous = ""  # the evening of the game that was added last

    def evening(self, name: str) -> list[Result]:
        """Returns its games, the oldest first."""
        games = (result for result in self.results.values() if result.evening == name)
        return sorted(games, key=lambda result: (result.number, result.id))[-MOST_RESULTS:]

    def evening_among(self, game_ids: Iterable[str]) -> str:
        """Returns the evening of the last of these games that counts, or an empty text."""
        evenings = [self.results[game_id].evening for game_id in game_ids if game_id in self.results]
        return evenings[-1] if evenings else ""

    def add(self, result: Result, known_at_its_table: Collection[str]) -> None:
        """Takes this phone's games, the oldest first. A shared table knows some games by their reports."""
        carried = self.evening_among(game_id for game_id in known_at_its_table if game_id != result.id)
        if reported := self.results.get(result.id):
            place = reported
            # Whoever reported it could not know of the games that were played on this phone alone.
            if self._previous not in ("", carried, reported.evening) and self._goes_on(self._previous, result):
                place = max(reported, self._at_the_end(self._previous, result), key=lambda each: each.number)
        elif going_on := [name for name in (carried, self._previous) if self._goes_on(name, result)]:
            place = self._at_the_end(going_on[0], result)
        elif self._has_its_people(carried, result) and self.evening(carried)[-1].id not in self._ended:
            place = self._at_the_end(carried, result)  # this phone came late, and cannot tell how long the break was
            self.guessed.add(result.id)
        else:
            place = result
        self.results[result.id] = replace(result, evening=place.evening, number=place.number)
        self._previous = place.evening

    def _goes_on(self, name: str, result: Result) -> bool:
        times = (self._ended[game.id] for game in self.evening(name) if game.id in self._ended)
        is_soon = any(abs(self._ended[result.id] - time) <= LONGEST_BREAK for time in times)
        return is_soon and self._has_its_people(name, result)

    def _has_its_people(self, name: str, result: Result) -> bool:
        return len(People(self.evening(name)).known_in(result)) >= _FEWEST_WHO_STAY

    def _at_the_end(self, name: str, result: Result) -> Result:
        return replace(result, evening=name, number=self.evening(name)[-1].number + 1)
