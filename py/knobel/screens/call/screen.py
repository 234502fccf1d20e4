"""Asks ten times how likely something is. All progress is in the address, so it survives a reload."""

from collections.abc import Sequence
from dataclasses import replace

import htpy as h

from knobel.core.errors import N_, KnobelError
from knobel.core.spelling import whole_number
from knobel.games import GAMES, game_named
from knobel.screens.call.tendency import ScoredCall, tendency
from knobel.screens.frame.address import Address, link
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import News, Page, Screen
from knobel.screens.frame.visit import Visit
from knobel.screens.setup.table_plan import TablePlan
from knobel.table.seed import new_seed
from knobel.widgets.actions import Action, Edit, Proceed
from knobel.widgets.call_card import question_card
from knobel.widgets.call_slider import SURE, call_in_words, call_scale, call_slider
from knobel.widgets.controls import Control, button, progress
from knobel.widgets.extras import CallQuestion
from knobel.widgets.goal_words import goal_words
from knobel.widgets.language import _, ngettext, percent, sentence
from knobel.widgets.players import Player, usual_face

QUESTIONS = 10
_SEED_LENGTH = 8
_CLOSE = 5  # in 100


class CallTheChance(Action):
    """Calls the slider's chance. It names its question, so that a second tap does nothing."""

    number: int


class LeaveTheAnswer(Action):
    number: int


class AskTenMore(Action):
    """Begins a new game of ten questions."""


class CallGame(Screen):
    """The address has the questions' `seed` and edition, the `calls` so far, and `answer` while one is shown."""

    def __init__(self, visit: Visit, address: Address) -> None:
        super().__init__(visit, address)
        self._seed = address["seed"] or new_seed()[:_SEED_LENGTH]
        firsts = [game.family for game in GAMES if address["seed"]]  # so that a link asks everyone the same
        named = [game_named(key) for key in address["game"].split(",") if key]
        self._games = [game for game in visit.settings.games(*firsts, *named) if game.has("call_questions")]
        self._questions: list[CallQuestion] = []
        self.move_to(address)
        if not address["seed"]:
            self._go(self._values)

    def shows(self, address: Address) -> bool:
        is_the_same = (address.screen, address["seed"]) == (self.address.screen, self._seed)
        return is_the_same and address["game"] in ("", self._editions)

    @property
    def _editions(self) -> str:
        return ",".join(game.key for game in self._games if len(game.editions) > 1)

    def move_to(self, address: Address) -> None:
        self._values, self.address, self._slider = _values_in(address["calls"]), address, SURE // 2
        self._shows_an_answer = bool(address["answer"] and self._values)
        self._number = len(self._values) - self._shows_an_answer

    def _go(self, values: list[int], answer: str = "") -> None:
        calls = "-".join(map(str, values))
        self.visit.go(link("call", seed=self._seed, game=self._editions, calls=calls, answer=answer), "replace")

    def act(self, action: Action) -> None:
        match action:
            case Proceed() if len(self._questions) < QUESTIONS:
                self._work_out_a_question()
            case Edit():
                self._read_the_slider()
            case CallTheChance(number) if number == len(self._values) < len(self._questions):
                self._read_the_slider()
                call = self._call(number, self._slider)
                self.news = News((percent(call.chance), _how_near(call)))
                self._go([*self._values, call.value], answer="shown")
            case LeaveTheAnswer(number) if number == self._number:
                self._go(self._values)
            case AskTenMore() if self._number == QUESTIONS:
                self.visit.go(link("call", game=self._editions), "replace")
            case _:
                super().act(action)

    def pending(self) -> int | None:
        return 0 if len(self._questions) < QUESTIONS else None

    def _work_out_a_question(self) -> None:
        """Adds the next question. The games take turns at asking."""
        number, turn = divmod(len(self._questions), len(self._games))
        self._questions.append(self._games[turn].call_questions.question(self._seed, number))

    def _read_the_slider(self) -> None:
        if (value := whole_number(self.visit.request.form.get("slider", ""))) is not None and 0 <= value <= SURE:
            self._slider = value

    def _call(self, number: int, value: int) -> ScoredCall:
        return ScoredCall(value, self._questions[number].chance, self._questions[number].is_one_throw)

    @property
    def _caller(self) -> Player:
        return Player(0, _("You"), TablePlan.last(self.visit.settings).first_person.face or usual_face(0, False))

    def page(self) -> Page:
        number, title = self._number, _("How likely is that?")
        if len(self._questions) < min(number + 1, QUESTIONS):
            return titled_page(title, progress(_("Working out the odds…")))
        if number == QUESTIONS:
            calls = [self._call(*each) for each in enumerate(self._values)]
            content, control = _result(self._questions, calls, self._caller), Control(_("Ten more"), AskTenMore())
        else:
            content, control = self._question()
            title = _("How likely? {number} of {count}", number=number + 1, count=QUESTIONS)
        page = titled_page(title, content, button(control, "main", "button main"))
        return replace(page, css="with-calls", meaning=str(control.action))

    def _question(self) -> tuple[h.Node, Control]:
        number, question = self._number, self._questions[self._number]
        if not self._shows_an_answer:
            slider = call_slider(self._slider, question.words)
            return [question_card(question), slider], Control(_("That's my call"), CallTheChance(number))
        reveal = _reveal(self._call(number, self._values[number]), self._caller)
        label = _("Next question") if number + 1 < QUESTIONS else _("Result")
        return [question_card(question), reveal], Control(label, LeaveTheAnswer(number))


def _values_in(text: str) -> list[int]:
    values = [whole_number(word) for word in text.split("-") if text]
    calls = [value for value in values if value is not None and value <= SURE]
    if calls != values or len(calls) > QUESTIONS:
        raise KnobelError(N_("The calls in this link are not up to ten numbers from 0 to 100."))
    return calls


def _reveal(call: ScoredCall, caller: Player) -> h.Element:
    return h.div(".call-reveal", id="reveal")[
        h.b(".truth")[percent(call.chance)],
        call_scale(call.chance, [(caller, call.value)]),
        h.p(class_={"close": abs(call.error) <= _CLOSE})[_how_near(call)],
    ]


def _how_near(call: ScoredCall) -> str:
    called = call_in_words(call.value)
    if call.error > _CLOSE:
        return _("You called {call}, which is {off} points too high.", call=called, off=call.error)
    if call.error < -_CLOSE:
        return _("You called {call}, which is {off} points too low.", call=called, off=-call.error)
    return _("You called {call}: what a nose!", call=called)


def _result(questions: Sequence[CallQuestion], calls: Sequence[ScoredCall], caller: Player) -> h.Node:
    off = round(sum(abs(call.error) for call in calls) / len(calls))
    score = ngettext("Off by {n} point on average", "Off by {n} points on average", off)
    leaning, figures = tendency(calls) or (_("No clear leaning."), _("These ten calls are too few to show one."))
    return [
        h.div(".headline")[h.h2(id="score")[score]],
        h.div(".paper.call-card", id="tendency")[h.h2[leaning], h.p[figures]],
        h.ol(".call-list")[(_row(*each, caller) for each in zip(questions, calls, strict=True))],
    ]


def _row(question: CallQuestion, call: ScoredCall, caller: Player) -> h.Element:
    return h.li(".panel")[
        h.p[h.b[sentence(goal_words(question.goal))], " ", h.small[question.words]],
        call_scale(call.chance, [(caller, call.value)]),
        h.p(".small")[
            _("Called: {call}. True: {chance}.", call=call_in_words(call.value), chance=percent(call.chance))
        ],
    ]
