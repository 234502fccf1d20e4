"""In a lesson, the board stops for each new idea, answers a poor choice, and ends by leading to a real game."""

from dataclasses import replace
from typing import Any

import htpy as h

from knobel.coach.review import judge
from knobel.coach.words import who_won
from knobel.core import odds_loading
from knobel.core.moves import DRAW_CARD, Submission, move_in
from knobel.screens.board import actions
from knobel.screens.board.advice import Objection
from knobel.screens.board.mode import Mode
from knobel.screens.board.play import Play
from knobel.screens.frame.address import link
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import News, Page
from knobel.table.seats import Person
from knobel.table.table import Table
from knobel.widgets.actions import Action
from knobel.widgets.controls import button, main_button, move_control
from knobel.widgets.language import _, translate
from knobel.widgets.scene import Chapter, Scene


class Understood(Action):
    """Closes the page of this idea."""

    idea: str


class LessonMode(Mode):
    css = "lesson"
    asks_every_question = True

    def __init__(self, table: Table) -> None:
        self._lesson = table.game.lesson
        self._learner = next((who.seat for who in table.setup.people), 0)
        self._read = {idea.title for state in table.states[:-1] for idea in self._lesson.ideas(state, self._learner)}
        self._announced = ""

    def _idea(self, play: Play) -> Chapter | None:
        ideas = self._lesson.ideas(play.table.state, self._learner)
        return next((idea for idea in ideas if idea.title not in self._read), None)

    def takes(self, play: Play, action: Action) -> bool:
        match action:
            case Understood(title):
                self._read.add(title)
            case actions.Reconsider() if isinstance(play.question, Objection):
                play.question = None
                self._pick_a_good_move(play)
            case _:
                return False
        return True

    def objection_to(self, play: Play, who: Person, submission: Submission) -> Objection | None:
        if (move := move_in(submission)) is None:
            return None
        odds_loading.require()
        fault = self._lesson.fault_of(play.table.state, move, who.seat)
        decision = judge(play.table.game, play.table.state, move, who.seat) if fault else None
        return Objection(play.table.state, decision, submission, fault) if decision and fault else None

    def holds_the_bots(self, play: Play) -> bool:
        return self._idea(play) is not None or play.asked is not None

    def scene(self, scene: Scene[Any]) -> Scene[Any]:
        return replace(scene, is_a_lesson=True)

    def _pick_a_good_move(self, play: Play) -> None:
        game, state = play.table.game, play.table.state
        if game.has("picking") and (move := self._lesson.good_move(state, self._learner)):
            play.draft.picked = game.picking.picks_for(state, move) or frozenset()

    def banner(self, play: Play) -> h.Node:
        return h.p(".tip", role="status")[self._lesson.tip(play.table.state, play.seat)]

    def page(self, play: Play) -> Page | None:
        title = translate(play.table.game.title)
        if play.shows_result:
            return Page(title, _farewell_body(play))
        if (idea := self._idea(play)) is None:
            return None
        body = titled_page(title, _card(idea), main_button(_("Got it"), Understood(idea.title))).body
        return Page(title, body, meaning=idea.title)

    def take_news(self, play: Play) -> News | None:
        """The focus stays on the main button, so a screen reader is told each idea."""
        if (page := self._lesson.farewell() if play.shows_result else self._idea(play)) is None:
            return None
        is_new, self._announced = page.title != self._announced, page.title
        return News((page.title, page.text) if is_new else ())

    def has_ended(self, play: Play) -> bool:
        """A lesson may end before its game does."""
        return play.table.state.over or self._lesson.is_complete(play.table.state)


def _farewell_body(play: Play) -> h.Node:
    game, state = play.table.game, play.table.state
    real_game = link("new", game=game.key, seats="human,casual")
    content = [
        state.over and h.p(".lesson-winner", id="prompt")[who_won(state.scores, play.table.setup.names)],
        _card(game.lesson.farewell()),
    ]
    bar = [
        not state.over and button(move_control(_("Play on"), play.seat, DRAW_CARD), "second", "button"),
        h.a(".button.main", id="main", href=real_game, data_history="replace")[_("Play a real game")],
    ]
    return titled_page(translate(game.title), content, bar).body


def _card(idea: Chapter) -> h.Node:
    return h.section(".idea.paper", id="idea")[
        h.div(".illustration")[idea.picture], h.h2(id="idea-title")[idea.title], h.p[idea.text]
    ]
