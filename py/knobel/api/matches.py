"""Many games among bots, and who won how many."""

import csv
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any, TextIO, TypedDict

from knobel.api.decks import Cards, cards_for
from knobel.api.playing import players_from, readable
from knobel.api.text_files import File
from knobel.api.workers import outcomes_of, usual_cores
from knobel.coach.arena import Match, Outcome, calibration, interval
from knobel.coach.bot_game import Player, name_of
from knobel.core.errors import N_, KnobelError
from knobel.core.options import is_number
from knobel.games import game_named
from knobel.table.ending import check_that_it_ends

MOST_GAMES = 1_000_000
MOST_CORES = 1024


class Standing(TypedDict):
    bot: str
    share: float
    interval: list[float]


class Results(TypedDict):
    games: int
    bots: list[Standing]
    calibration: list[dict[str, float]]


def arena(
    game: str,
    bots: Sequence[Player],
    *,
    games: int = 200,
    seed: str = "arena",
    rules: Mapping[str, object] | None = None,
    deck: Cards | None = None,
    rows: File | None = None,
    records: File | None = None,
    cores: int | None = None,
    progress: Callable[[Iterator[Any]], Iterable[Any]] = iter,
) -> Results:
    """What `knobel arena --json` prints. `rows` names a CSV file to write, and `records` a folder. Raises BotError."""
    cores = usual_cores() if cores is None else cores
    _check_count("games", games, MOST_GAMES)
    _check_count("cores", cores, MOST_CORES)
    played, players = game_named(game), players_from(bots)
    rules = {} if rules is None else rules
    played.rules.new_game(len(players), 0, rules)  # a bad set-up is refused before any process is started
    match = Match(played.key, players, seed, rules, cards_for(deck, played, len(players)))
    check_that_it_ends(match.table(0).setup)
    if records is not None:
        readable(match.table(games - 1).record)
        if any(Path(records).glob("[0-9]*.json")):
            raise KnobelError(N_("{folder} holds the records of another run. Name a new folder."), folder=records)
    with ExitStack() as running:
        outcomes = running.enter_context(outcomes_of(match, games, cores))
        if records is not None:
            outcomes = _writing_records(outcomes, Path(records), digits=len(str(games)))
        if rows is not None:
            file = running.enter_context(Path(rows).open("w", encoding="utf-8", errors="replace", newline=""))
            outcomes = _writing_rows(outcomes, match, file)
        return _results(match, [replace(outcome, record="") for outcome in progress(outcomes)])


def _check_count(name: str, count: object, most: int) -> None:
    if not is_number(count, 1, most):
        raise KnobelError(N_("“{key}” must be a whole number from 1 to {most}."), key=name, most=most)


def _writing_records(outcomes: Iterable[Outcome], folder: Path, digits: int) -> Iterator[Outcome]:
    folder.mkdir(parents=True, exist_ok=True)
    for number, outcome in enumerate(outcomes, start=1):
        (folder / f"{number:0{digits}}.json").write_text(outcome.record, encoding="utf-8")
        yield outcome


def _writing_rows(outcomes: Iterable[Outcome], match: Match, file: TextIO) -> Iterator[Outcome]:
    sheet, count = csv.writer(file), len(match.bots)
    columns = [f"{column}_{bot + 1}" for bot in range(count) for column in ("bot", "seat", "score", "share")]
    sheet.writerow(["game", "seed", *columns])
    for number, outcome in enumerate(outcomes):
        by_bot = zip(map(name_of, match.bots), match.seats(number), outcome.scores, outcome.shares, strict=True)
        sheet.writerow([number + 1, match.seed_of(number), *(cell for cells in by_bot for cell in cells)])
        yield outcome


def _results(match: Match, outcomes: Sequence[Outcome]) -> Results:
    games = len(outcomes)
    shares = [sum(column) / games for column in zip(*(outcome.shares for outcome in outcomes), strict=True)]
    standings = [
        Standing(bot=name_of(player), share=share, interval=list(interval(share, games)))
        for player, share in zip(match.bots, shares, strict=True)
    ]
    return Results(games=games, bots=standings, calibration=calibration(outcomes))
