"""Answers the page: a request in, a reply out. web/js/protocol.js describes both."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, replace
from typing import Any

import htpy as h
from markupsafe import Markup

from knobel.core import odds_loading
from knobel.core.errors import N_, KnobelError
from knobel.screens import routes
from knobel.screens.frame.actions import Go
from knobel.screens.frame.address import HOME, link, read_address
from knobel.screens.frame.background_work import BackgroundWork
from knobel.screens.frame.layout import notice_bar
from knobel.screens.frame.request import Request
from knobel.screens.frame.screen import News, Page, Screen
from knobel.screens.frame.storage_state import export_all, refusal_notice, storage_mark, trouble_in_words
from knobel.screens.frame.visit import Effects, Notice, Visit
from knobel.screens.phones import sharing
from knobel.screens.phones.following import subscriptions
from knobel.screens.start import StartPage
from knobel.widgets import language
from knobel.widgets.actions import Proceed, Refresh, read_action
from knobel.widgets.language import _, said, translate
from knobel.widgets.parts import SentParts, part, split_into_parts

_NO_TAPS = {kind.VERB for kind in (Proceed, Refresh, sharing.Signal)}
_IDLE_MS = 10_000  # a screen that wants nothing for this long has time to spare
_TICK_MS, _BUZZ_MS = 25, 250
_TROUBLES = {
    "cleared": N_("The browser's storage was cleared. An open game is saved again and goes on; export it to be safe."),
    "restarted": N_("Knobel stumbled and has restarted. Your game goes on from its last saved move."),
}


class App:
    def __init__(self) -> None:
        self.visit = Visit()
        self._background = BackgroundWork(self.visit)
        self._has_begun = False
        self._worked_in_the_background = False
        self._address = HOME
        self._screen: Screen = StartPage(self.visit, read_address(HOME))
        self._postponed: Request | None = None  # a tap that needs the odds, which are still loading
        self._waits_for_the_odds = False  # and so does what the screen wants to do by itself
        self._start_drawn_for: object = None

    def handle(self, sent: Mapping[str, Any]) -> dict[str, Any]:
        visit, request = self.visit, Request.read(sent)
        self._take_in(request, sent)
        self._keep_tables_going()
        self._open(request.address)
        if self._screen.is_outdated():  # the tap was meant for what it showed, and is dropped
            self._screen, self._postponed = routes.screen_for(visit, self._screen.address), None
            request = replace(request, action=Refresh.VERB)
        self._screen.catch_up()
        if self._postponed and odds_loading.is_loaded:
            postponed, self._postponed, visit.notice = self._postponed, None, None
            self._act(postponed)
        self._act(request)
        self._keep_tables_going()
        self._screen.catch_up()
        self._follow()
        self._choose_language()
        return self._reply()

    def _keep_tables_going(self) -> None:
        with self._refusals_shown():
            sharing.take_in(self.visit)
            sharing.play_on(self.visit)
            self.visit.evenings.catch_up(self.visit.request.now, self.visit.network.attended)

    @property
    def _is_time_for_background_work(self) -> bool:
        pending = self._pending() if self._background.is_left else 0
        return pending is None or pending > _IDLE_MS

    def _pending(self) -> int | None:
        return None if self._waits_for_the_odds else self._screen.pending()

    def _take_in(self, request: Request, sent: Mapping[str, Any]) -> None:
        """What has changed in the storage and at the relay comes with every tap."""
        visit, trouble = self.visit, sent.get("trouble", "")
        was_saved, if_no_room = not visit.request.space.unsaved, visit.effects.if_no_room
        visit.request, visit.effects = request, Effects()
        visit.store.absorb(sent.get("changes", {}))
        visit.network.absorb(sent.get("relay"))
        self._waits_for_the_odds &= request.action == Proceed.VERB and not odds_loading.is_loaded
        self._choose_language()
        if request.action.partition(" ")[0] not in _NO_TAPS and not (visit.notice and visit.notice.stays):
            visit.notice = None
        if not self._has_begun:
            self._has_begun = True
            self._background.begin()
        if trouble in _TROUBLES:
            visit.notice = Notice(translate(_TROUBLES[trouble]), export_all(), stays=True)
        elif trouble and not self._worked_in_the_background:  # an import counts what was refused
            visit.notice = refusal_notice(request.space, if_no_room) if trouble == "refused" else None
        elif was_saved and request.space.unsaved:
            visit.notice = Notice(trouble_in_words(request.space), export_all())

    def _choose_language(self) -> None:
        language.use(language.best_of([self.visit.settings["language"], *self.visit.request.languages]))

    def _open(self, text: str) -> None:
        if text == self._address:
            return
        self._address, self._postponed = text, None
        try:
            address = read_address(text)
            if self._screen.shows(address):
                self._screen.move_to(address)
            else:
                self.visit.network.invited = None
                self._screen = routes.screen_for(self.visit, address)
        except KnobelError as refusal:
            self.visit.notice = Notice(said(refusal))
            self.visit.go(HOME, "replace")
        self._follow()

    def _follow(self) -> None:
        if go := self.visit.effects.go:
            self._open(go["address"])

    def _act(self, request: Request) -> None:
        is_a_tap, self.visit.request = request.action != Proceed.VERB, request
        self._worked_in_the_background = not is_a_tap and self._is_time_for_background_work
        try:
            with self._refusals_shown():
                if self._worked_in_the_background:
                    self._background.work()
                else:
                    self._screen.act(read_action(request.action))
        except odds_loading.OddsNotLoaded:
            if is_a_tap:
                self._postponed = request
                self.visit.notice = Notice(_("One moment: the odds are still loading."))
            else:
                self._waits_for_the_odds = True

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
            "next": 0 if self._is_time_for_background_work else self._pending(),
            "announce": " ".join(news.said),
            "sound": news.cue if settings["room_sound" if news.is_for_the_room else "sound"] == "on" else "",
            "vibrate": _vibration_ms(settings["vibration"], news),
        }

    def _notice(self) -> Notice | None:
        """Returns the notice, without an offer to go where the player is already."""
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
            "layout": page.layout,
            "mover": page.mover,
            "staysAwake": page.stays_awake,
            "game": page.game and asdict(page.game),
        }

    def _fresh_start_view(self, shown: Page) -> dict[str, Any] | None:
        """The start screen, whenever it may have changed, for the page to paint next time before Python is up."""
        drawn_for = (self._screen, shown.game and shown.game.over, self.visit.settings.stored)
        if drawn_for == self._start_drawn_for:
            return None
        self._start_drawn_for = drawn_for
        start = StartPage(self.visit, read_address(HOME))
        page = start.page()
        return self._view(start, page, page_html(page))


def _vibration_ms(setting: str, news: News) -> int:
    if news.calls_a_player and setting != "off":
        return _BUZZ_MS
    return _TICK_MS if news.cue and setting == "on" else 0


def cut_down(reply: dict[str, Any], sent: SentParts) -> dict[str, Any]:
    """Returns the reply as it travels to the page, with only the changed parts in place of all the markup."""
    view, start = dict(reply["view"]), reply["start"] and dict(reply["start"])
    view["parts"] = sent.changes_for(view.pop("html"))
    if start:
        start["parts"] = split_into_parts(start.pop("html"))
    return {**reply, "view": view, "start": start}


def page_html(page: Page, notice: Notice | None = None, mark: h.Node = None) -> Markup:
    screen = h.div(id="screen", class_=page.css or None, inert=bool(page.sheet))[page.body]
    return Markup(h.fragment[mark, screen, page.sheet, part("notices", notice_bar(notice))])
