"""Shows a score pad in use. Each tap is stored at once."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import htpy as h

from knobel.coach.words import who_won
from knobel.core import odds_loading
from knobel.core.errors import N_, KnobelError
from knobel.core.goal_parser import write_goals
from knobel.core.pad_entry import CARD, Entry, read_entry
from knobel.core.spelling import whole_number
from knobel.screens.evening.standings_view import evening_link
from knobel.screens.frame.address import Address, link
from knobel.screens.frame.layout import sheet, titled_page
from knobel.screens.frame.screen import News, Page, Screen, ShownGame
from knobel.screens.frame.visit import Notice, Visit
from knobel.screens.lab.address import lab_link
from knobel.screens.pad import actions, corrections, table_form
from knobel.screens.pad.cards import card_list, every_card
from knobel.screens.pad.corrections import words_of
from knobel.screens.panels.card_entry import CardEntry, TakeKnown, known_cards
from knobel.screens.players import players_of
from knobel.screens.setup.table_plan import TablePlan
from knobel.storage.collection import new_id
from knobel.storage.learnt_cards import LearntCards
from knobel.table.record import Record
from knobel.table.score_pad import ScorePad
from knobel.table.setup import Kind, Setup
from knobel.widgets.actions import Action, Edit, Key, Open, Pick
from knobel.widgets.controls import Control, button, icon, main_button, row_link
from knobel.widgets.language import _, translate
from knobel.widgets.pad import Note, PadScene


def begin_pad(visit: Visit, setup: Setup) -> None:
    pad_id = new_id()
    visit.games.save(pad_id, ScorePad(Record(setup)).record, visit.request.now)
    visit.games.bring_to_front(pad_id)
    visit.go(link("game", id=pad_id), "replace")


class PadPage(Screen):
    """The picked team is in the address, so it is still there after a visit to the lab."""

    TOLD_APART_BY = ("id",)

    def __init__(self, visit: Visit, address: Address) -> None:
        super().__init__(visit, address)
        self.id = address["id"]
        self._load()
        self.game = self.pad.setup.game
        self._learnt = LearntCards(visit.store, visit.decks, self.id)
        self._new_card = CardEntry(self.game, 0)
        self._notice_under_sheet: Notice | None = None
        self._open_sheet()

    def _load(self) -> None:
        record = self.visit.games.record(self.id)
        if record.setup.kind is not Kind.PAD:
            raise KnobelError(N_("That game is not a score pad."))
        self.pad, self._stored = ScorePad(record), self.visit.games.stored(self.id)
        self._before_the_change: ScorePad | None = None

    def catch_up(self) -> None:
        """A pad that is gone or damaged meanwhile stays on the screen, and the next entry stores it again."""
        if self.visit.games.text(self.id) not in (None, self._stored):
            with suppress(KnobelError):
                self._load()

    def move_to(self, address: Address) -> None:
        super().move_to(address)
        self._open_sheet()

    def _open_sheet(self) -> None:
        """A correction begins with what was entered. A new card that was begun is still there."""
        name, place = self.address["sheet"], self._place
        self._typed: dict[str, str] = {}
        self._picked_in_sheet = frozenset(
            self.pad.entries[place].seats if name == "entry" and place is not None else ()
        )
        self._card = self._new_card
        if name == "change-card" and place is not None:
            self._card = CardEntry(self.game, 0)
            self._card.text = self.pad.entries[place].detail

    def act(self, action: Action) -> None:
        pad, seats = self.pad, len(self.pad.setup.seats)
        match action:
            case Pick(seat) if seat < seats and self.address["sheet"]:
                self._picked_in_sheet ^= {seat}
            case Pick(seat) if seat < seats:
                self.visit.go(self._link(team=_commas(self._team ^ {seat})), "replace")
            case Note(text):
                self._note(read_entry(text, seats))
            case actions.Amend(place, text) if place == self._place:
                self._change(pad.corrected(place, read_entry(text, seats)), _("Changed."))
            case actions.AmendNumber(place) if place == self._place:
                number = self.visit.request.form.get("number", "").strip()
                self._change(pad.corrected(place, replace(pad.entries[place], detail=number)), _("Changed."))
            case actions.PutIn(place, text) if place == self._place:
                self._change(pad.inserted(place, read_entry(text, seats)), _("Put in."))
            case actions.Strike(place, text) if pad.record.moves[place : place + 1] == (text,):
                self._change(pad.without(place), _("Struck: “{entry}”.", entry=words_of(pad, place)))
            case actions.UndoChange() if self._before_the_change:
                self._keep(ScorePad(replace(pad.record, moves=self._before_the_change.record.moves)))
            case actions.SetFigures():
                self._keep(pad.added(*self._changed_figures()))
            case actions.SetTable() if self.address["sheet"] == "table":
                self._set_table()
            case actions.NameCard(text) | TakeKnown(text) if self.address["sheet"]:
                self._name_card(text)
            case actions.NameNewCard() if self.address["sheet"]:
                card = self._card.card()
                self._name_card(write_goals(card))
                self._learnt.learn(self.game, card)
            case actions.KeepCard(text):
                self.visit.decks.learn(self.game, self.game.dealer.read_card(text))
            case Open():
                # Closing a sheet goes back in the history, which counts as a tap and would wipe the notice.
                if not self.address["sheet"]:
                    self.visit.notice = self.visit.notice or self._notice_under_sheet
                self._notice_under_sheet = None
            case Key(key):
                self._card.press(key)
            case Edit():
                self._typed = dict(self.visit.request.form)
                self._card.text = self._typed.get("goal", self._card.text)
            case _:
                super().act(action)

    def _note(self, entry: Entry) -> None:
        """Adds an entry. A quick tap may have been made before the last was drawn, and is adjusted to that."""
        pad, seen = self.pad, whole_number(self.visit.request.revision)
        if seen is not None and seen < len(pad.entries):
            if entry == pad.entries[-1] and not self.game.pad.may_come_twice(entry):
                return
            entry = self.game.pad.restated(entry, pad.tallies[seen], pad.tally)
        self._keep(pad.added(entry))
        if self._team:
            self.visit.go(self._link(team=""), "replace")

    def _changed_figures(self) -> list[Entry]:
        return [
            replace(entry, detail=typed)
            for name, (entry, _label) in corrections.figure_fields(self.pad).items()
            if (typed := self.visit.request.form.get(name, entry.detail).strip()) != entry.detail
        ]

    @property
    def _plan(self) -> TablePlan:
        return TablePlan.usual().filled(table_form.fields_of(self.pad.setup) | self._typed)

    def _set_table(self) -> None:
        setup, plan = self.pad.setup, self._plan.filled(self.visit.request.form)
        changed = table_form.with_form(setup, plan, dict(enumerate(setup.seats)))
        self._keep(self.pad.reseated(changed, list(table_form.named_rows(plan))))

    def _name_card(self, text: str) -> None:
        if (place := self._place) is not None:
            self._change(self.pad.corrected(place, Entry(CARD, self.pad.entries[place].seats, text)), _("Changed."))
        else:
            entry = read_entry(f"{CARD} {self.address['seats'] or '-'} {text}", len(self.pad.setup.seats))
            self._keep(self.pad.added(entry))
        self._new_card = CardEntry(self.game, self._new_card.number + 1)

    def _change(self, pad: ScorePad, what_happened: str) -> None:
        before = self.pad
        self._keep(pad, what_happened)
        self._before_the_change = before

    def _keep(self, pad: ScorePad, what_happened: str = "") -> None:
        games, self._before_the_change = self.visit.games, None
        self._stored, self.pad = games.save(self.id, pad.record, self.visit.request.now), pad
        if games.recent()[:1] != [self.id]:
            games.bring_to_front(self.id)
        self.news = News((*(words_of(pad, place) for place in pad.written), self._result() or self._standing()))
        if what_happened:
            entries = "; ".join(words_of(pad, place) for place in pad.followed)
            followed = entries and _("This has changed with it. {entries}", entries=entries)
            self.visit.notice = Notice(f"{what_happened} {followed}".strip(), Control(_("Undo"), actions.UndoChange()))
        if slips := self._learnt.keep_only([entry.detail for entry in pad.entries if entry.verb == CARD]):
            offer = Control(_("Remember it"), actions.KeepCard(slips[0]))
            self.visit.notice = Notice(_("Knobel has forgotten the card that was entered before."), offer)
        if self.address["sheet"]:
            self._notice_under_sheet = self.visit.notice
            self.visit.go(self._link(), "back")

    @property
    def _place(self) -> int | None:
        """Returns the place of the entry that is being corrected."""
        place = whole_number(self.address["at"])
        return place if place is not None and place < len(self.pad.entries) else None

    @property
    def _team(self) -> frozenset[int]:
        named = self.address["team"].split(",")
        return frozenset(seat for seat in range(len(self.pad.setup.seats)) if str(seat) in named)

    def _link(self, **facts: object) -> str:
        return link("game", **{"id": self.id, "team": self.address["team"], **facts})

    def _card_link(self, seats: tuple[int, ...], is_named: bool) -> str:
        """Returns the link to the choice of a card. If the card has been named already, the choice corrects it."""
        named = [at for at, entry in enumerate(self.pad.entries) if (entry.verb, entry.seats) == (CARD, seats)]
        return self._link(sheet="card", seats=_commas(frozenset(seats)), at=named[-1] if named and is_named else "")

    def _standing(self) -> str:
        scores = zip(self.pad.setup.names, self.pad.tally.scores, strict=True)
        return ", ".join(f"{name} {score}" for name, score in scores)

    def _result(self) -> str:
        return who_won(self.pad.tally.scores, self.pad.setup.names) if self.pad.tally.over else ""

    def page(self) -> Page:
        pad = self.pad
        scene: PadScene[Any] = PadScene(
            pad.tally,
            players_of(pad.setup),
            self._team,
            odds_loading.if_loaded(lambda: self.game.odds),
            lambda entry: Note(str(entry)),
            self._card_link,
            partial(lab_link, self.game),
            self._link(sheet="entries"),
        )
        content = [
            self.game.pad.face(scene),
            pad.tally.over and h.h2(".pad-result", id="result")[self._result()],
            evening_link(self.visit, self.id),
            h.div(".rows.pad-list")[
                pad.tally.over and self._ways_on(),
                bool(pad.entries) and self._undo(),
                row_link(_("Correct an entry"), scene.entries_link, "list"),
                row_link(_("Names and house rules"), self._link(sheet="table"), "people"),
                row_link(_("Set the scores"), self._link(sheet="scores"), "settings"),
            ],
        ]
        page = titled_page(translate(self.game.title), content, self.game.pad.bar(scene))
        # As an open game it keeps the screen on. It has no key, since no bot moves here and no board is kept of it.
        shown = ShownGame("", len(pad.entries), str(len(pad.entries)), pad.tally.over)
        meaning = f"{shown.step} {self.address['sheet']}"
        return replace(page, sheet=self._sheet(scene), game=shown, meaning=meaning)

    def _ways_on(self) -> h.Node:
        pads = (
            h.a(".row", id=f"next-{game.key}", href=link("next", after=self.id, game=game.key))[
                icon("play"), _("Next: {game}", game=translate(game.title))
            ]
            for game in self.visit.games_after(self.id, self.game)
            if game.has("pad")
        )
        return [pads, row_link(_("A new score pad"), link("next", after=self.id), "check")]

    def _undo(self) -> h.Node:
        last = len(self.pad.entries) - 1
        label = _("Strike the last entry: “{entry}”", entry=words_of(self.pad, last))
        return button(Control(label, actions.Strike(last, self.pad.record.moves[last])), "undo", "row")

    def _sheet(self, scene: PadScene[Any]) -> h.Node:
        pad, under, place = self.pad, self._link(), self._place
        match self.address["sheet"]:
            case "entries":
                return sheet(_("Correct an entry"), corrections.entry_list(pad, self._link), under)
            case "entry" if place is not None:
                then = self._scene_before(place, scene, actions.Amend)
                choices = corrections.entry_choices(pad, place, then, self._link, self._typed)
                return sheet(_("Correct an entry"), choices, under)
            case "missing" if place is not None:
                where = h.p[_("Before “{entry}”", entry=words_of(pad, place))]
                choices = self.game.pad.insertion(self._scene_before(place, scene, actions.PutIn))
                return sheet(_("What is missing?"), [where, choices], under)
            case "table":
                save = button(Control(_("Save"), actions.SetTable()), "main", "button main pad-save")
                fields = [table_form.name_fields(self._plan), table_form.house_rules(self._plan)]
                return sheet(_("Names and house rules"), [fields, save], under)
            case "scores":
                return sheet(_("Set the scores"), corrections.figures_form(pad, self._typed), under)
            case "card":
                new = self._link(sheet="new-card", seats=self.address["seats"], at=self.address["at"])
                first = h.div(".rows")[
                    place is not None and corrections.change_card_row(self._link, place),
                    row_link(_("Find or enter a card"), new, "plus", "replace"),
                ]
                return sheet(_("Which card?"), [first, card_list(self.game, self.visit.decks)], under)
            case "new-card":
                offers = known_cards(self.game, every_card(self.game, self.visit.decks), self._card.text)
                return sheet(_("Find or enter a card"), self._card_editor(offers), under)
            case "change-card" if place is not None:
                return sheet(_("Change this card"), self._card_editor(None), under)
        return None

    def _scene_before(self, place: int, now: PadScene[Any], kind: type[actions.Amend | actions.PutIn]) -> PadScene[Any]:
        tally = self.pad.tallies[place]
        return replace(now, tally=tally, picked=self._picked_in_sheet, write=lambda entry: kind(place, str(entry)))

    def _card_editor(self, offers: h.Node) -> h.Node:
        take = main_button(_("Take this card"), actions.NameNewCard())
        return [self._card.builder(offers, "pad-goal"), take]


def _commas(seats: frozenset[int]) -> str:
    return ",".join(map(str, sorted(seats)))
