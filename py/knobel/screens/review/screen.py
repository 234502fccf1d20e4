"""Shows the review of a finished game: its story, and behind that the figures, each position and the dice."""

from dataclasses import replace

import htpy as h

from knobel.coach.fairness import Verdict, expected_moves, verdict_on
from knobel.core.errors import N_, KnobelError
from knobel.core.job import Job
from knobel.core.moves import Move
from knobel.screens.frame.address import Address, link
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import Page, Screen
from knobel.screens.frame.visit import Visit
from knobel.screens.panels.fairness import check_result, faces_table, seed_panel
from knobel.screens.panels.log import Log
from knobel.screens.review.figures import figures
from knobel.screens.review.place import ReviewPlace, place_in
from knobel.screens.review.position import ReviewedPosition
from knobel.screens.review.story import further_pages, story
from knobel.table.table import Table
from knobel.widgets.actions import Action, Proceed
from knobel.widgets.controls import Control, button, icon_button, progress, switch
from knobel.widgets.language import _


class ShowPlayer(Action):
    """Chooses whose decisions and dice are shown."""

    seat: int


class Show(Action):
    """Shows the position after so many moves."""

    step: int


class Step(Action):
    """Steps from wherever the review is by now, so that quick taps add up."""

    direction: str  # "back" or "on"


class Verify(Action):
    """Checks every throw and card against the seed."""


class ReviewPage(Screen):
    TOLD_APART_BY = ("id",)

    def __init__(self, visit: Visit, address: Address) -> None:
        super().__init__(visit, address)
        self.id = address["id"]
        self._came_from: int | None = None
        self._load()

    def _load(self) -> None:
        self._stored, table = self.visit.games.text(self.id), Table(self.visit.games.record(self.id))
        if not table.state.over:
            raise KnobelError(N_("A game is reviewed when it is over."))
        self.table, self.reviewing, self.log = table, self.visit.reviews.of(table), Log(table)
        self.checking: Job[Move | None] | None = None
        self.verdict: Verdict | KnobelError | None = None

    def catch_up(self) -> None:
        """Another tab may have corrected the game. If it can no longer be reviewed, its board takes over."""
        if self.visit.games.text(self.id) not in (None, self._stored):
            try:
                self._load()
            except KnobelError:
                self.visit.go(link("game", id=self.id), "replace")

    @property
    def place(self) -> ReviewPlace:
        return replace(place_in(self.address, self.table), came_from=self._came_from)

    def move_to(self, address: Address) -> None:
        if address != self.address:
            self._came_from = self.place.step
        super().move_to(address)

    def pending(self) -> int | None:
        return 0 if self.checking or not self.reviewing.job.finished else None

    def act(self, action: Action) -> None:
        match action:
            case Proceed() if self.checking:
                self._check_on(self.checking)
            case Proceed() if self.pending() is not None and not self.visit.effects.go:
                self.reviewing.work(self.visit.games, self.id)
                self._stored = self.visit.games.text(self.id)  # it now has the losses
            case ShowPlayer(seat):
                self.visit.go(replace(self.place, seat=seat).address(), "replace")
            case Show(step):
                self._show(step)
            case Step(direction):
                self._show((self.place.step or 0) + (-1 if direction == "back" else 1))
            case Verify() if not self.checking:
                self._begin_check()
            case _:
                super().act(action)

    def _show(self, step: int) -> None:
        """Shows that position. Only the first adds to the history, so Back leaves the positions at once."""
        place = self.place
        history = "push" if place.step is None else "replace"
        self.visit.go(place.at(min(max(step, 0), self.table.step)).address(), history)

    def _begin_check(self) -> None:
        try:
            expected = expected_moves(self.table)
        except KnobelError as nothing_to_check:
            self.verdict = nothing_to_check
            return
        self.checking, self.verdict = Job(expected, self.table.step), None
        self._check_on(self.checking)

    def _check_on(self, job: Job[Move | None]) -> None:
        job.work()
        if job.finished:
            self.checking, self.verdict = None, verdict_on(self.table, job.results)

    def page(self) -> Page:
        place, job, review = self.place, self.reviewing.job, self.reviewing.review
        if place.tab == "dice":
            return self._framed(_("Dice"), self._dice())
        if not job.finished:
            working = progress(_("Looking at every move…"), job.done)
            return self._framed(
                _("Review"), [working, place.tab == "summary" and further_pages(self.table.game, place)]
            )
        if place.tab == "summary":
            told = story(self.visit, self.table, review, place)
            return self._framed(_("Review"), [self._whose(), told, further_pages(self.table.game, place)])
        if place.step is None:
            return self._framed(_("The figures"), [self._whose(), figures(self.table, review, place)], self._stepper())
        position = ReviewedPosition(self.log, review, place, place.step)
        page = self._framed(_("Review"), position.content(), self._stepper())
        return replace(page, sheet=position.sheet(self.address))

    def _framed(self, title: str, content: h.Node, bar: h.Node = None) -> Page:
        place = self.place
        back = link("game", id=self.id) if place.tab == "summary" else place.page("summary").address()
        page = titled_page(title, content, bar, back)
        # Under an id of its own each page is a new element, and so is not scrolled as far as the one that opened it.
        return replace(
            page, body=h.div(".review", id=f"review-{place.tab}" if place.step is None else "position")[page.body]
        )

    def _whose(self) -> h.Node:
        choices: dict[Action, str] = {ShowPlayer(seat): name for seat, name in enumerate(self.table.setup.names)}
        return switch(_("Player"), choices, ShowPlayer(self.place.seat), "bare")

    def _stepper(self) -> h.Node:
        steps = {
            "first": Control(_("First move"), Show(0)),
            "back": Control(_("One move back"), Step("back")),
            "forward": Control(_("One move on"), Step("on")),
            "last": Control(_("Last move"), Show(self.table.step)),
        }
        return [icon_button(control, f"step-{name}", name) for name, control in steps.items()]

    def _dice(self) -> h.Node:
        check: h.Node = [
            button(Control(_("Check the dice"), Verify()), "verify"),
            check_result(self.verdict, lambda step: self.place.at(step).address()),
        ]
        panel = h.section(".panel")[seed_panel(self.table), check]
        if self.checking:  # to count the faces takes the whole game, which is too slow for every slice
            return [panel, progress(_("Checking every throw and card…"), self.checking.done)]
        return [panel, self._whose(), h.div(".paper.panel")[faces_table(self.table, self.place.seat)]]
