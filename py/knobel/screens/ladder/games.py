"""Decides which games count for the ladder, and begins one so that it can count."""

from collections.abc import Iterable
from dataclasses import replace

from knobel.core.errors import N_
from knobel.games import Game
from knobel.screens.frame.actions import Set
from knobel.screens.frame.address import link
from knobel.screens.frame.visit import Notice, Visit
from knobel.screens.players import OPPONENTS, Opponent
from knobel.storage.lineage import fingerprint
from knobel.table.aid import LEVELS_THAT_AID, Aid, most_aid
from knobel.table.record import Record
from knobel.table.seats import Seat
from knobel.table.setup import Kind
from knobel.widgets.controls import Control
from knobel.widgets.language import _

REPLAY_NOTE = "replay"
_AIDED = {
    Aid.COACH: N_("The coach advised you on a move."),
    Aid.ODDS: N_("The odds were shown before you decided."),
    Aid.BEST: N_("The best move was shown."),
}


def lone_person(record: Record) -> int | None:
    """Returns the person's seat, if this is a finished, counted game of one person against bots."""
    setup = record.setup
    fits = record.filing.final_scores and setup.kind is Kind.GAME and not record.was_shared and len(setup.people) == 1
    return setup.people[0].seat if fits else None


def outright_wins(record: Record) -> dict[Opponent, bool]:
    """Says for each opponent whether the lone person won outright, whether or not the game counts."""
    scores, person = record.filing.final_scores, lone_person(record)
    if person is None:
        return {}
    has_won = all(score < scores[person] for seat, score in enumerate(scores) if seat != person)
    return {OPPONENTS[seat.bot]: has_won for seat in record.setup.seats if seat.bot in OPPONENTS}


def why_it_does_not_count(record: Record) -> str:
    """Returns the reason, not yet translated, or "" if this game of a lone person counts."""
    setup = record.setup
    if aid := most_aid(setup.people[0].seat, record.aided, record.guesses):
        return _AIDED[aid]
    if record.unknown_notes.get(REPLAY_NOTE) is True:
        return N_("This deal had been played here before.")
    if setup.rules and setup.start() != replace(setup, rules={}).start():
        return N_("The game was short, or had house rules.")
    return ""


def ladder_results(record: Record) -> dict[Opponent, bool]:
    """A game that does not count has no results."""
    results = outright_wins(record)
    return {} if results and why_it_does_not_count(record) else results


def ledger_name(record: Record) -> str:
    """Returns the game's name in the ledger, which is the same wherever the game is imported."""
    setup, filing = record.setup, record.filing
    return fingerprint(
        setup.game.key, [seat.bot for seat in setup.seats], setup.seed, filing.updated, filing.final_scores
    )


def ledger_lines(records: Iterable[Record]) -> dict[str, str]:
    """Writes a line such as `beans novice+ expert` for each game that counts. A plus marks a beaten bot."""
    return {
        ledger_name(record): " ".join([record.setup.game.key, *(who.bot + "+" * won for who, won in results.items())])
        for record in records
        if (results := ladder_results(record))
    }


def results_in_line(line: str, game: Game) -> dict[Opponent, bool]:
    game_key, *bots = line.split(" ")
    results = {OPPONENTS.get(bot.removesuffix("+")): bot.endswith("+") for bot in bots}
    return {opponent: has_won for opponent, has_won in results.items() if opponent and game_key == game.key}


def link_to_play(game: Game, opponent: Opponent) -> str:
    return link("ladder", game=game.key, play=opponent.bot)


def without_help(visit: Visit, person: Seat) -> Seat:
    """Lowers the hints for this game alone, and says so. The tutor belongs to no seat, so its switch is offered."""
    said, offer = [], None
    if (person.help or visit.settings["hints"]) in LEVELS_THAT_AID:
        person = replace(person, help="after")
        said.append(_("Hints come only afterwards in this game, so that your result counts."))
    if visit.settings["tutor"] == "on":
        said.append(_("If the tutor warns you, your result will not count."))
        offer = Control(_("Tutor off"), Set("tutor", "off"))
    if said:
        visit.notice = Notice(" ".join(said), offer)
    return person
