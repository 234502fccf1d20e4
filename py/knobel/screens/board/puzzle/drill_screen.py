"""Practises one rule of the crib card, in five positions. All progress is in the address, so it survives a reload."""

from dataclasses import dataclass

import htpy as h

from knobel.coach.puzzle import Puzzle
from knobel.coach.puzzle_mistakes import BestToWin
from knobel.coach.rule_positions import MARGINS, RulePosition, search
from knobel.coach.words import rule_heading
from knobel.core.crib import CribRule
from knobel.core.job import Job
from knobel.core.moves import Move
from knobel.core.puzzles import Solution
from knobel.core.seats import replaced
from knobel.core.state import State
from knobel.games import game_named
from knobel.screens.board.puzzle.mode import PuzzleMode
from knobel.screens.board.puzzle.series import Series
from knobel.screens.crib_page import rule_named, rule_panel
from knobel.screens.frame.address import Address, link
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import Page
from knobel.screens.frame.visit import Visit
from knobel.screens.panels.crib_habit import practice_label, practice_link, rule_number
from knobel.screens.puzzle_days import how_many_right
from knobel.screens.setup.new_game import seated
from knobel.screens.setup.table_plan import TablePlan
from knobel.table.record import Record
from knobel.table.seed import new_seed
from knobel.table.setup import Setup
from knobel.widgets.controls import row_link
from knobel.widgets.language import _, translate

POSITIONS = 5
_SEED_LENGTH = 8
_RIGHT, _MISSED = "1", "0"


@dataclass(frozen=True)
class _FollowTheRule(BestToWin):
    rule: CribRule

    def question(self, state: State) -> str:
        return _("Make the move that the rule asks for: {title}", title=translate(self.rule.title))

    def why(self, state: State, solution: Solution, wrong: Move) -> str:
        """A wrong move may well obey this rule, and break another."""
        rules = dict.fromkeys([self.game.crib.broken_by(state, wrong) or self.rule, self.rule])
        lines = [f"{rule_heading(self.game, rule)} – {translate(rule.text)}" for rule in rules]
        counted = self.game.has("coach") and self.game.coach.situation(state, self.seat).counted
        return "\n".join([*lines, counted] if counted else lines)


class RuleDrill(Series):
    """The address has the `game`, the `rule`, the `seed` of the positions, and the `marks` so far."""

    def __init__(self, visit: Visit, address: Address) -> None:
        super().__init__(visit, address)
        self._game = game_named(address["game"])
        self._rule = rule_named(self._game, address["rule"])
        self._searches: dict[int, Job[RulePosition | None]] = {}
        self._found_none = False
        if not address["seed"]:
            self._note_in_the_address(seed=new_seed()[:_SEED_LENGTH])

    @property
    def _marks(self) -> str:
        return self.address["marks"][:POSITIONS]

    @property
    def _is_finished(self) -> bool:
        return self._found_none or len(self._marks) == POSITIONS

    def _search_on(self, number: int) -> bool:
        """Does one slice of the search for that position, and says whether it has ended."""
        if number not in self._searches:
            seed = f"{self.address['seed'][:_SEED_LENGTH]} {number}"
            self._searches[number] = Job(search(self._game, self._rule, seed), len(MARGINS))
        self._searches[number].work()
        return self._searches[number].finished

    def _work_on_the_next(self) -> PuzzleMode | None:
        number = len(self._marks) + 1
        if not self._search_on(number):
            return None
        mode = self._mode(number)
        self._found_none = mode is None
        return mode

    def _answer_again(self) -> PuzzleMode | None:
        return super()._answer_again() if self._search_on(len(self._marks)) else None

    def _answered(self, name: str) -> PuzzleMode | None:
        return self._mode(len(self._marks)) if self._marks and name == str(len(self._marks)) else None

    def _mode(self, number: int) -> PuzzleMode | None:
        if (found := self._searches[number].results[-1]) is None:
            return None
        state, seat = found.table.state, found.table.state.actors[0]
        seats = replaced(seated(["steady"] * state.seats), seat, TablePlan.last(self.visit.settings).first_person)
        record = Record(Setup(self._game, seats), found.table.record.moves)
        puzzle = Puzzle(record, state, seat, _FollowTheRule(self._game, seat, self._rule), found.solution, found.trap)
        title = _(
            "Rule {rule}: {number} of {count}", rule=rule_number(self._game, self._rule), number=number, count=POSITIONS
        )
        return PuzzleMode(puzzle, title, self._note, str(number))

    def _note(self, is_right: bool) -> None:
        self._note_in_the_address(marks=self._marks + (_RIGHT if is_right else _MISSED))

    def _last_page(self) -> Page:
        game, rule, marks = self._game, self._rule, self._marks
        card = link("crib", game=game.key, rule=rule.key)
        content = [
            h.section(".panel.paper", id="practised")[
                bool(marks) and h.h2[how_many_right([mark == _RIGHT for mark in marks])],
                self._found_none and h.p[_("Knobel found no further position in which this rule decides.")],
            ],
            rule_panel(game, rule),
            h.div(".rows")[row_link(_("Crib card"), card, "cards", "replace")],
        ]
        again = h.a(".button.main", id="main", href=practice_link(game, rule), data_history="replace")[_("Five more")]
        return titled_page(practice_label(game, rule), content, again, back=card)
