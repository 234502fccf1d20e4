"""Works out the advice for one position: the hints for the person who is asked, and the tutor's objection."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from knobel.coach.review import JudgedMove, judge, ranked_for
from knobel.core import odds_loading
from knobel.core.contract import Appraisal
from knobel.core.moves import Move, Submission, move_in
from knobel.core.state import State
from knobel.screens.frame.visit import Visit
from knobel.storage.settings import CHOICES
from knobel.table.passing import state_at_its_turn
from knobel.table.seats import Person
from knobel.table.table import Table
from knobel.widgets.language import _, current, roughly
from knobel.widgets.players import Player
from knobel.widgets.scene import Hindsight


@dataclass(frozen=True)
class Objection:
    state: State  # in which the move would be made, which may be earlier than the one that is drawn
    decision: JudgedMove
    submission: Submission
    words: str = ""  # a lesson's own, in place of the tutor's


class Advice:
    def __init__(self, visit: Visit, table: Table, asked: Person | None, has_help: bool, is_public: bool) -> None:
        """Public advice is seen by the whole room, so it has only the figures of what is decided already."""
        self._visit, self._game, self._state, self._has_help = visit, table.game, table.state, has_help
        self._table, self._asked, self._is_public = table, asked, is_public
        self._has_a_choice = self._asked is not None and self._state.to_move is not None
        self._awaits_chance = self._asked is not None and self._state.to_move is None and self._game.has("coach")
        self._chances: dict[Move, float | None] = {}
        self._best: Appraisal | None = None
        self._hindsight: dict[str, Hindsight] = {}  # by language

    def is_allowed(self, seat: int) -> bool:
        """A puzzle gives no help, and a table on several phones may have agreed on none."""
        setup = self._table.setup
        return self._has_help and not (setup.is_shared and setup.seats[seat].help == "off")

    def level_of(self, seat: int) -> str:
        own = self._table.setup.seats[seat].help if self._has_help else "off"
        if self._is_public:
            return "off" if own == "off" else "after"
        return own if own in CHOICES["hints"] else self._visit.settings["hints"]

    @property
    def _wanted(self) -> str:
        return self.level_of(self._asked.seat) if self._asked else "off"

    @property
    def _level(self) -> str:
        """Returns the level of help for the open decision, about which the level `after` says nothing."""
        return self._wanted if self._has_a_choice and self._wanted != "after" else "off"

    @property
    def chances(self) -> dict[Move, float | None]:
        return {} if self._level == "off" else self._chances

    @property
    def best(self) -> Appraisal | None:
        return self._best if self._level == "best" else None

    @property
    def is_pending(self) -> bool:
        worked_out = {"off": True, "odds": self._chances, "best": self._best}[self._level]
        return not worked_out

    @property
    def has_work(self) -> bool:
        can_look_ahead = self._awaits_chance and self._wanted == "best"
        return self.is_pending or can_look_ahead

    def work(self) -> None:
        """The hints follow the board by one paint, so that a tap does not wait for them."""
        odds_loading.require()
        if self._awaits_chance:
            self._awaits_chance = False
            self._game.coach.look_ahead(self._state)
            return
        game, state = self._game, self._state
        self._chances = game.coach.chances(state) if game.has("coach") else dict.fromkeys(state.choices())
        if self._asked and self._level == "best":
            self._best = ranked_for(game, state, self._asked.seat)[0]

    def hindsight(self, players: Sequence[Player]) -> Hindsight | None:
        if current() not in self._hindsight and self._game.has("coach") and odds_loading.is_loaded:
            found = self._game.coach.hindsight(self._table.states, self._table.moves, players)
            is_kept_quiet = self._is_public or self._was_decided_elsewhere(found.criticises)
            self._hindsight[current()] = replace(found, remark="") if is_kept_quiet else found
        return self._hindsight.get(current())

    def _was_decided_elsewhere(self, step: int | None) -> bool:
        """A remark names nobody, so those at another phone would take it for a mistake of their own."""
        if step is None:
            return False
        state, move = self._table.states[step], self._table.moves[step]
        deciders = (state.mover(move),) if move in state.out_of_turn() else state.actors
        return not any(who.seat in deciders for who in self._table.setup.people)

    def objection_to(self, submission: Submission, who: Person, saved: Table) -> Objection | None:
        is_tutored = self._visit.settings["tutor"] == "on" and self.is_allowed(who.seat) and not self._is_public
        if not (is_tutored and (move := move_in(submission))):
            return None
        state = self._state if saved is self._table else state_at_its_turn(saved, who, move)
        decision = judge(self._game, state, move, who.seat)
        return Objection(state, decision, submission) if decision and decision.is_costly else None

    def odds_of(self, picked: Submission | None) -> str:
        if self._level == "off":
            return ""
        if not self._chances:
            return odds_loading.if_loaded(lambda: "…") or _("The odds are still loading…")
        if not isinstance(picked, Move) or picked not in self._chances:
            is_picked = self._game.has("picking") and any(
                self._game.picking.picks_for(self._state, move) is not None for move in self._chances
            )
            return _("Pick dice to see their odds.") if is_picked else ""
        chance = self._chances[picked]
        return "" if chance is None else self._game.coach.odds_in_words(self._state, picked, chance)

    def best_in_words(self) -> str:
        if self.best is None or self._asked is None:
            return ""
        move = self._game.words.move_name(self._state, self.best.move)
        return _("Best: {move} (wins {chance})", move=move, chance=roughly(self.best.outlook[self._asked.seat]))
