"""Many games among bots, and who won how many."""

import csv
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any, TypedDict

from knobel.api import arguments
from knobel.api.arguments import File
from knobel.api.decks import Cards, cards_for
from knobel.api.playing import players_from, readable
from knobel.api.workers import outcomes_of, usual_cores
from knobel.coach.arena import Match, Outcome, calibration, interval
from knobel.coach.bot_game import AnyBot, name_of
from knobel.core.errors import N_, KnobelError
from knobel.core.formulas import escape_formulas
from knobel.games import game_named
from knobel.table.setup import check_that_it_ends

MOST_GAMES = 1_000_000
MOST_CORES = 1024


class BotResult(TypedDict):
    bot: str
    share: float
    interval: list[float]


class Results(TypedDict):
    games: int
    bots: list[BotResult]
    calibration: list[dict[str, float]]


def arena(
    game: str,
    bots: Sequence[AnyBot],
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
    """Returns what `knobel arena --json` prints. `rows` names a CSV file, and `records` a folder. Raises BotError."""
    games = arguments.whole_number("games", games, 1, MOST_GAMES)
    cores = usual_cores() if cores is None else arguments.whole_number("cores", cores, 1, MOST_CORES)
    if not callable(progress):
        raise arguments.wrong_kind(N_("“{key}” must be a function."), "progress", progress)
    played, players, rules = game_named(game), players_from(bots), arguments.rules(rules)
    played.rules.new_game(len(players), 0, rules)  # a bad set-up is refused before any process is started
    match = Match(played.key, players, arguments.seed_text(seed), rules, cards_for(deck, played, len(players), rules))
    check_that_it_ends(match.table(0).setup)
    rows_file = None if rows is None else _writable(arguments.path("rows", rows))
    folder = None if records is None else arguments.path("records", records)
    if folder:
        readable(match.table(games - 1).record)
        if any(folder.glob("[0-9]*.json")):
            raise KnobelError(N_("{folder} holds the records of another run. Name a new folder."), folder=records)
    with outcomes_of(match, games, cores) as coming:
        written = _writing_records(coming, folder, digits=len(str(games))) if folder else coming
        shown = progress(written)
        if not isinstance(shown, Iterable):
            raise KnobelError(N_("“progress” must pass on the games that it is given, as tqdm does."))
        outcomes = [replace(outcome, record="") for outcome in shown]
    if rows_file:
        _write_rows(outcomes, match, rows_file)
    return _results(match, outcomes)


def _writable(file: Path) -> Path:
    """Fails before the first game if the file cannot be written after the last. It leaves the file as it is."""
    is_new = not os.path.lexists(file)
    file.open("a").close()
    if is_new:
        file.unlink()
    return file


def _writing_records(outcomes: Iterable[Outcome], folder: Path, digits: int) -> Iterator[Outcome]:
    folder.mkdir(parents=True, exist_ok=True)
    for number, outcome in enumerate(outcomes, start=1):
        (folder / f"{number:0{digits}}.json").write_text(outcome.record, encoding="utf-8")
        yield outcome


def _write_rows(outcomes: Iterable[Outcome], match: Match, path: Path) -> None:
    names = [escape_formulas(name_of(player)) for player in match.bots]
    columns = [f"{column}_{bot + 1}" for bot in range(len(names)) for column in ("bot", "seat", "score", "share")]
    with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
        sheet = csv.writer(file)
        sheet.writerow(["game", "seed", *columns])
        for number, outcome in enumerate(outcomes):
            by_bot = zip(names, match.seats(number), outcome.scores, outcome.shares, strict=True)
            sheet.writerow([number + 1, escape_formulas(match.seed_of(number)), *chain.from_iterable(by_bot)])


def _results(match: Match, outcomes: Sequence[Outcome]) -> Results:
    games = len(outcomes)
    shares = [sum(column) / games for column in zip(*(outcome.shares for outcome in outcomes), strict=True)]
    standings = [
        BotResult(bot=name_of(player), share=share, interval=list(interval(share, games)))
        for player, share in zip(match.bots, shares, strict=True)
    ]
    return Results(games=games, bots=standings, calibration=calibration(outcomes))
