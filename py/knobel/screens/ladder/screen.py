"""Shows the ladder of opponents, and how far up it the player has got."""

from collections import Counter
from collections.abc import Iterable, Mapping

import htpy as h

from knobel.core.errors import N_, KnobelError
from knobel.games import Game, game_named
from knobel.screens.frame.address import Address
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import Page, Screen
from knobel.screens.frame.visit import Visit
from knobel.screens.ladder.games import (
    ladder_results,
    ledger_name,
    link_to_play,
    outright_wins,
    results_in_line,
    why_it_does_not_count,
    without_help,
)
from knobel.screens.players import OPPONENTS, Opponent
from knobel.screens.setup.new_game import begin
from knobel.screens.setup.table_plan import TablePlan
from knobel.table.record import Record
from knobel.table.record_json import bot_named
from knobel.table.seats import Seat
from knobel.table.setup import Setup
from knobel.widgets.controls import icon
from knobel.widgets.edition_choice import edition_choice
from knobel.widgets.language import _, ngettext, translate
from knobel.widgets.players import avatar


class LadderProgress:
    def __init__(self, game: Game, stored: Iterable[Record], ledger: Mapping[str, str]) -> None:
        """Counts the stored games and the ledger's lines. A line counts as it was written, whatever the rules now."""
        records = [record for record in stored if record.setup.game == game and ledger_name(record) not in ledger]
        moved = (results_in_line(line, game) for line in ledger.values())
        results = [result for of_a_game in (*map(ladder_results, records), *moved) for result in of_a_game.items()]
        self.uncounted_wins = {  # by opponent: why the latest of them does not count
            opponent: reason
            for record in reversed(records)
            for opponent, has_won in outright_wins(record).items()
            if has_won and (reason := why_it_does_not_count(record))
        }
        self.played = Counter(opponent for opponent, _has_won in results)
        self.won = Counter(opponent for opponent, has_won in results if has_won)

    @property
    def next_opponent(self) -> Opponent | None:
        """Returns the opponent above the best that was beaten, so nobody is sent back down."""
        beaten = [opponent for opponent in OPPONENTS.values() if self.won[opponent]]
        return beaten[-1].above if beaten else next(iter(OPPONENTS.values()))


class Ladder(Screen):
    """The address's `game` is listed first. With `play`, the page gives way to a new game against that bot."""

    def __init__(self, visit: Visit, address: Address) -> None:
        super().__init__(visit, address)
        self.first = game_named(address["game"]) if address["game"] else visit.settings.games()[0]
        if address["play"]:
            if (opponent := OPPONENTS.get(bot_named(address["play"]))) is None:
                raise KnobelError(N_("The bot “{bot}” is not on the ladder."), bot=address["play"])
            _begin_against(visit, self.first, opponent)
        else:
            visit.games.drop_unplayed()

    def page(self) -> Page:
        records = [listed.record for listed in self.visit.games.listed() if listed.record and listed.final_scores]
        moved = self.visit.ladder.lines()
        games = sorted(self.visit.settings.games(self.first), key=lambda game: game != self.first)
        ladders = [_ladder(game, LadderProgress(game, records, moved)) for game in games]
        what_counts = _("Every full game counts that one person played against bots, without help or house rules.")
        return titled_page(_("Ladder"), [ladders, h.p(".small")[what_counts]])


def _begin_against(visit: Visit, game: Game, opponent: Opponent) -> None:
    seats = without_help(visit, TablePlan.last(visit.settings).first_person), Seat(opponent.name, opponent.bot)
    visit.games.hide_until_played(begin(visit, Record(Setup(game, seats)), "replace"))


def _ladder(game: Game, progress: LadderProgress) -> h.Element:
    tally = _("{beaten} of {all} beaten", beaten=len(progress.won), all=len(OPPONENTS))
    return h.section(".ladder")[
        h.header[h.h2[translate(game.title)], h.p(id=f"tally-{game.key}")[tally]],
        edition_choice(game),
        h.ol(".rows.paper")[(h.li[_rung(game, opponent, progress)] for opponent in OPPONENTS.values())],
    ]


def _rung(game: Game, opponent: Opponent, progress: LadderProgress) -> h.Element:
    played, won, is_next = progress.played[opponent], progress.won[opponent], opponent == progress.next_opponent
    why_not = "" if won else progress.uncounted_wins.get(opponent, "")
    return h.a(
        class_=["row", "rung", {"is-next": is_next}],
        id=f"rung-{game.key}-{opponent.bot}",
        href=link_to_play(game, opponent),
    )[
        avatar(opponent.at(opponent.level - 1)),
        h.span(".about")[
            h.span[
                h.strong[opponent.name],
                bool(won) and h.span(".badge")[icon("check"), _("Beaten")],
                is_next and h.span(".badge")[_("Up next")],
            ],
            h.small[translate(opponent.trait)],
            bool(played)
            and h.b[ngettext("Won {won} of {n} game outright", "Won {won} of {n} games outright", played, won=won)],
            bool(why_not) and h.b[_("Your win did not count."), " ", translate(why_not)],
        ],
        icon("play"),
    ]
