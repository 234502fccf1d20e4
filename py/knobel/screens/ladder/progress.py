"""How far up the ladder of one game the stored games reach, and those that were moved to a file."""

from collections import Counter
from collections.abc import Iterable, Mapping

from knobel.games import Game
from knobel.screens.parts.ladder_games import ladder_results, ledger_name, results_in_line
from knobel.screens.parts.opponents import OPPONENTS, Opponent
from knobel.table.record import Record


class Progress:
    def __init__(self, game: Game, stored: Iterable[Record], ledger: Mapping[str, str]) -> None:
        records = [record for record in stored if record.setup.game == game]
        here = set(map(ledger_name, records))
        moved = (results_in_line(line, game) for name, line in ledger.items() if name not in here)
        results = [result for of_a_game in (*map(ladder_results, records), *moved) for result in of_a_game.items()]
        self.played = Counter(opponent for opponent, _has_won in results)
        self.won = Counter(opponent for opponent, has_won in results if has_won)

    @property
    def next_opponent(self) -> Opponent | None:
        """The one above the best that was beaten, so nobody is sent back down."""
        beaten = [opponent for opponent in OPPONENTS.values() if self.won[opponent]]
        return beaten[-1].above if beaten else next(iter(OPPONENTS.values()))
