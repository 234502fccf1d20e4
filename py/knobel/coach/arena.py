"""Plays bots against each other."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from math import sqrt
from typing import Any

from knobel.coach.bot_game import AnyBot, advance, seat_for
from knobel.core import limits
from knobel.core.seats import Outlook, final_outlook
from knobel.games import game_named
from knobel.table.record import Record
from knobel.table.record_json import write_record
from knobel.table.setup import Setup
from knobel.table.table import Table

_Z_95 = 1.96
_FORECAST_EVERY = 17  # moves; a prime, so that it keeps step with no game's rhythm
_BANDS = 10


@dataclass(frozen=True)
class Outcome:
    shares: Outlook  # of the win, in the order that the bots were named in
    forecasts: list[tuple[float, float]]  # a chance to win that was called, and the share of the win that came
    scores: tuple[int, ...] = ()  # in the order of `shares`
    record: str = ""


@dataclass(frozen=True)
class Match:
    game: str
    bots: tuple[AnyBot, ...]
    seed: str
    rules: Mapping[str, Any] = field(default_factory=dict)
    deck: Sequence[str] = ()

    def seed_of(self, number: int) -> str:
        """Each seed is played once with every bot in the first seat, so that the luck of the deal cancels out."""
        seed = f"{self.seed} {number // len(self.bots)}"
        # With its number, a seed may be too long for a record.
        return seed if len(seed) <= limits.SEED_LENGTH else sha256(seed.encode(errors="replace")).hexdigest()

    def seats(self, number: int) -> list[int]:
        """Says where each bot sits in that game."""
        return [(bot - number) % len(self.bots) for bot in range(len(self.bots))]

    def table(self, number: int) -> Table:
        seats, seed = tuple(map(seat_for, self._seated(number))), self.seed_of(number)
        return Table(
            Record(Setup(game_named(self.game), seats, rules=self.rules, seed=seed, own_deck=tuple(self.deck)))
        )

    def play(self, number: int, forecasts: bool = True) -> Outcome:
        """Plays that game. The forecasts can be left out, since among simple bots they are most of the work."""
        table, players = self.table(number), self._seated(number)
        called = []
        while not table.state.over:
            if forecasts and table.step % _FORECAST_EVERY == 0 and table.state.to_move is not None:
                called.append(table.game.strategy.outlook(table.state))
            advance(table, players)
        result = final_outlook(table.state.scores)
        checked = [pair for outlook in called for pair in zip(outlook, result, strict=True)]
        shares = tuple(result[seat] for seat in self.seats(number))
        scores = tuple(table.state.scores[seat] for seat in self.seats(number))
        return Outcome(shares, checked, scores, write_record(table.record))

    def _seated(self, number: int) -> tuple[AnyBot, ...]:
        turned = number % len(self.bots)
        return self.bots[turned:] + self.bots[:turned]


def interval(share: float, games: int) -> tuple[float, float]:
    """Returns Wilson's 95 % interval. It takes the games to be independent, so for paired seeds it is too wide."""
    pull = _Z_95**2 / games
    middle = (share + pull / 2) / (1 + pull)
    half = sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull)
    return max(middle - half, 0.0), min(middle + half, 1.0)


def calibration(outcomes: Iterable[Outcome]) -> list[dict[str, float]]:
    """Sorts the forecasts by the nearest tenth, and says for each tenth how many of them were won."""
    bands: dict[int, list[tuple[float, float]]] = {}
    for outcome in outcomes:
        for forecast in outcome.forecasts:
            bands.setdefault(round(forecast[0] * _BANDS), []).append(forecast)
    return [
        {
            "called": sum(called for called, _ in band) / len(band),
            "won": sum(won for _, won in band) / len(band),
            "positions": len(band),
        }
        for _, band in sorted(bands.items())
    ]
