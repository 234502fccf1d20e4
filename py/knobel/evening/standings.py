"""Adds up the results of one evening."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from knobel.evening.people import People
from knobel.evening.result import LuckiestThrow, Result
from knobel.table.names import shown_names
from knobel.widgets.awards import holders
from knobel.widgets.players import Player


@dataclass(frozen=True)
class Standing:
    player: Player
    wins: int
    games: int


@dataclass(frozen=True)
class PlayedGame:
    result: Result
    winners: tuple[Player, ...]  # the people among them


@dataclass(frozen=True)
class BestNose:
    players: tuple[Player, ...]
    calls: int  # of the first of them
    mean_error: float  # in percentage points


@dataclass(frozen=True)
class BestThrow:
    players: tuple[Player, ...]
    result: Result
    throw: LuckiestThrow


@dataclass(frozen=True)
class Standings:
    games: tuple[PlayedGame, ...]  # the oldest first
    ranking: tuple[Standing, ...]  # of the people; bots have none
    nose: BestNose | None
    throw: BestThrow | None

    @property
    def leaders(self) -> list[Player]:
        """Nobody leads before a person has won."""
        return [each.player for each in self.ranking if each.wins == self.ranking[0].wins > 0]


def standings_of(results: Sequence[Result]) -> Standings:
    """Ranks the people by their wins, then by how many others they outscored, then by who came first."""
    people = People(results)
    names = shown_names([attendee.finisher.name for attendee in people.attendees])
    players = {
        attendee: Player(attendee.seat, name, attendee.finisher.face)
        for attendee, name in zip(people.attendees, names, strict=True)
    }
    seated = {game: {seat: players[who] for seat, who in seats.items()} for game, seats in people.seated.items()}
    games = tuple(PlayedGame(result, _winners(result, seated[result.id])) for result in results)
    wins = Counter(player for game in games for player in game.winners)
    played = Counter(player for seats in seated.values() for player in seats.values())
    ranking = [Standing(player, wins[player], played[player]) for player in players.values()]
    outscored: Counter[Player] = Counter()
    for result in results:
        for seat, player in seated[result.id].items():
            outscored[player] += sum(score < result.scores[seat] for score in result.scores)
    ranking.sort(key=lambda standing: (-standing.wins, -outscored[standing.player]))
    return Standings(games, tuple(ranking), _best_nose(results, seated), _best_throw(results, seated))


def _winners(result: Result, seated: dict[int, Player]) -> tuple[Player, ...]:
    return tuple(seated[seat] for seat in result.winners if seat in seated and not result.finishers[seat].has_stand_in)


def _best_nose(results: Sequence[Result], seated: dict[str, dict[int, Player]]) -> BestNose | None:
    calls: Counter[Player] = Counter()
    errors: dict[Player, float] = defaultdict(float)
    for result in results:
        for seat, count, error in result.highlights.calls if result.highlights else ():
            if player := seated[result.id].get(seat):
                calls[player] += count
                errors[player] += error
    callers = list(calls)
    best = [callers[at] for at in holders({at: -errors[each] / calls[each] for at, each in enumerate(callers)})]
    return BestNose(tuple(best), calls[best[0]], errors[best[0]] / calls[best[0]]) if best else None


def _best_throw(results: Sequence[Result], seated: dict[str, dict[int, Player]]) -> BestThrow | None:
    """Of two that were equally unlikely, the earlier counts."""
    throws = (
        BestThrow(tuple(filter(None, map(seated[result.id].get, throw.seats))), result, throw)
        for result in results
        if result.highlights and (throw := result.highlights.throw)
    )
    return min((each for each in throws if each.players), key=lambda each: each.throw.chance, default=None)
