"""Answers the page: a request in, a reply out. web/js/protocol.js describes both."""

from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from typing import Any

import htpy as h
from markupsafe import Markup

from knobel.core.errors import N_, KnobelError
from knobel.screens import routes
from knobel.screens.frame import sharing
from knobel.screens.frame.actions import Go
from knobel.screens.frame.address import HOME, link, read_address
from knobel.screens.frame.chores import Chores
from knobel.screens.frame.following import subscriptions
from knobel.screens.frame.layout import notice_bar
from knobel.screens.frame.screen import Page, Screen
from knobel.screens.frame.storage_state import export_all, refusal_notice, storage_mark, trouble_in_words
from knobel.screens.frame.visit import Effects, Notice, OddsNotReady, Visit
from knobel.screens.start.screen import Start
from knobel.storage.room import Room
from knobel.widgets import language
from knobel.widgets.actions import Proceed, Refresh, read_action
from knobel.widgets.language import _, said, translate

Request = dict[str, Any]
_NO_TAPS = {kind.VERB for kind in (Proceed, Refresh, sharing.Signal)}
_IDLE_MS = 10_000  # a screen that wants nothing for this long has time to spare
_TROUBLES = {
    "cleared": N_("The browser's storage was cleared. An open game is saved again and goes on; export it to be safe."),
    "restarted": N_("Knobel stumbled and has restarted. Your game goes on from its last saved move."),
}


class App:
    def __init__(self) -> None:
        self.visit = Visit()
        self._chores = Chores(self.visit)
        self._has_begun = False
        self._did_a_chore = False
        self._address = HOME
        self._screen: Screen = Start(self.visit, read_address(HOME))
        self._postponed: Request | None = None
        self._start_drawn_for: object = None

    def handle(self, request: Request) -> dict[str, Any]:
        visit = self.visit
        self._hear_of_the_page(request)
        self._keep_tables_going()
        self._open(request["address"] or HOME)
        self._screen.catch_up()
        if self._postponed and visit.odds_ready:
            postponed, self._postponed, visit.notice = self._postponed, None, None
            self._act(postponed)
        self._did_a_chore = request["action"] == Proceed.VERB and self._is_time_for_chores
        if self._did_a_chore:
            with self._refusals_shown():
                self._chores.work()
        else:
            self._act(request)
        self._keep_tables_going()
        self._screen.catch_up()
        self._follow()
        self._choose_language(request)
        return self._reply()

    def think_ahead(self) -> None:
        self._screen.think_ahead()

    def _keep_tables_going(self) -> None:
        with self._refusals_shown():
            sharing.take_in(self.visit)
            sharing.play_on(self.visit)

    @property
    def _is_time_for_chores(self) -> bool:
        pending = self._screen.pending() if self._chores.are_left else 0
        return pending is None or pending > _IDLE_MS

    def _hear_of_the_page(self, request: Request) -> None:
        visit = self.visit
        visit.store.absorb(request.get("changes", {}))
        if_no_room = visit.effects.if_no_room
        visit.now, visit.effects = request.get("now", ""), Effects()
        visit.drives, visit.can_share = request.get("drives", False), request.get("canShare", False)
        visit.site, visit.time = request.get("site", ""), request.get("time", 0)
        visit.network.absorb(request.get("relay"))
        self._choose_language(request)
        if request["action"].partition(" ")[0] not in _NO_TAPS and not (visit.notice and visit.notice.stays):
            visit.notice = None
        self._hear_of_storage(Room(**request.get("room", {})), request.get("trouble", ""), if_no_room)

    def _hear_of_storage(self, room: Room, trouble: str, if_no_room: Notice | None) -> None:
        visit = self.visit
        was_saved, visit.room = not visit.room.unsaved, room
        if not self._has_begun:
            self._has_begun = True
            self._chores.begin()
        if trouble in _TROUBLES:
            visit.notice = Notice(translate(_TROUBLES[trouble]), export_all(), stays=True)
        elif trouble and not self._did_a_chore:  # an import counts what was refused, and packing can wait
            visit.notice = refusal_notice(room, if_no_room) if trouble == "refused" else None
        elif was_saved and room.unsaved:
            visit.notice = Notice(trouble_in_words(room), export_all())

    def _choose_language(self, request: Request) -> None:
        language.use(language.best_of([self.visit.settings["language"], *request.get("languages", ())]))

    def _open(self, text: str) -> None:
        if text == self._address:
            return
        self._address, self._postponed = text, None
        try:
            address = read_address(text)
            if self._screen.shows(address):
                self._screen.move_to(address)
            else:
                self.visit.network.visitor = None
                self._screen = routes.screen_for(self.visit, address)
        except KnobelError as refusal:
            self.visit.notice = Notice(said(refusal))
            self.visit.go(HOME, "replace")
        self._follow()

    def _follow(self) -> None:
        if go := self.visit.effects.go:
            self._open(go["address"])

    def _act(self, request: Request) -> None:
        visit = self.visit
        visit.form, visit.upload = request.get("form", {}), b64decode(request.get("upload", ""))
        visit.revision = request.get("revision", "")
        try:
            with self._refusals_shown():
                self._screen.act(read_action(request["action"]))
        except OddsNotReady:
            self._postponed = request
            visit.notice = Notice(_("One moment: the odds are still loading."))

    @contextmanager
    def _refusals_shown(self) -> Iterator[None]:
        try:
            yield
        except KnobelError as refusal:
            self.visit.notice = Notice(said(refusal))

    def _reply(self) -> dict[str, Any]:
        visit, settings = self.visit, self.visit.settings
        page, news, writes = self._screen.page(), self._screen.take_news(), visit.store.take_writes()
        return {
            "view": self._view(self._screen, page, page_html(page, self._notice(), storage_mark(visit))),
            "start": self._fresh_start_view(page),
            "writes": {"changes": writes.changes, "mayWait": writes.may_wait},
            "tables": subscriptions(visit),
            "signals": visit.network.take_signals(),
            "go": visit.effects.go,
            "file": visit.effects.file,
            "next": 0 if self._is_time_for_chores else self._screen.pending(),
            "announce": " ".join(news.said),
            "sound": news.cue if settings["sound"] == "on" else "",
            "vibrate": settings["vibration"] == "on" and news.cue != "",
        }

    def _notice(self) -> Notice | None:
        """Without an offer to go where the player is already."""
        notice = self.visit.notice
        if notice and notice.offer and notice.offer.action == Go(link(self._screen.address.screen)):
            return replace(notice, offer=None)
        return notice

    def _view(self, screen: Screen, page: Page, html: Markup) -> dict[str, Any]:
        return {
            "html": html,
            "title": page.title,
            "language": language.current(),
            "theme": self.visit.settings["theme"],
            "screen": type(screen).__name__,
            "meaning": page.meaning,
            "game": page.game and asdict(page.game),
        }

    def _fresh_start_view(self, shown: Page) -> dict[str, Any] | None:
        """The start screen, whenever it may have changed, for the page to paint next time before Python is up."""
        drawn_for = (self._screen, shown.game and shown.game.over, self.visit.settings.stored)
        if drawn_for == self._start_drawn_for:
            return None
        self._start_drawn_for = drawn_for
        start = Start(self.visit, read_address(HOME))
        page = start.page()
        return self._view(start, page, page_html(page))


def page_html(page: Page, notice: Notice | None = None, mark: h.Node = None) -> Markup:
    screen = h.div(id="screen", inert=bool(page.sheet))[page.body]
    return Markup(h.fragment[mark, screen, page.sheet, notice_bar(notice)])
