"""Shows a challenge that a friend has sent, or their answer to one."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import htpy as h

from knobel.core import files
from knobel.screens.frame.address import Address, link
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import Page, Screen
from knobel.screens.frame.visit import Visit
from knobel.screens.ladder.challenge import Attempt, Challenge, answers_in, challenge_of, read_challenge, with_answer
from knobel.screens.ladder.comparison import comparison, verdict
from knobel.screens.ladder.games import without_help
from knobel.screens.players import is_a_real_name, players_of
from knobel.screens.setup.new_game import begin
from knobel.screens.setup.table_plan import TablePlan, remember_own_name
from knobel.table.names import shown_names
from knobel.table.record import Record
from knobel.table.seats import Seat
from knobel.widgets.actions import Action, Edit
from knobel.widgets.controls import main_button, name_field
from knobel.widgets.language import _, translate
from knobel.widgets.length_choice import unusual_length
from knobel.widgets.players import avatar, player_name


class TakeChallenge(Action):
    """Begins a game with the challenge's deal."""


@dataclass(frozen=True)
class _StoredGame:
    """Holds a game in this browser that has the link's deal."""

    id: str
    outline: Record
    result: Challenge | None  # what it would send; None until it is over


class ChallengePage(Screen):
    def __init__(self, visit: Visit, address: Address) -> None:
        super().__init__(visit, address)
        self.challenge = read_challenge(address["deal"])
        self.typed_name = ""
        if answered := _first(self._games(), self.challenge.answers):
            record = visit.games.record(answered.id)
            if (with_it := with_answer(record, self.challenge.sender)) != record:
                visit.games.save(answered.id, with_it, "")

    def _games(self) -> list[_StoredGame]:
        """The game that the deal comes from stands first, and then the others from the latest."""
        games = [
            _StoredGame(listed.id, listed.record, challenge_of(listed.record))
            for listed in self.visit.games.listed()
            if listed.record and not listed.fault and self.challenge.is_the_deal_of(listed.record.setup)
        ]
        return sorted(games, key=lambda game: game.result is None or game.result.answered is not None)

    @property
    def person(self) -> Seat:
        """Someone without a name gets the usual one of the deal's seat."""
        person = TablePlan.last(self.visit.settings).first_person
        return (
            person
            if is_a_real_name(person.name)
            else replace(person, name=self.challenge.deal.names[self.challenge.seat])
        )

    def act(self, action: Action) -> None:
        if isinstance(action, Edit | TakeChallenge):
            self.typed_name = self.visit.request.form.get("name", self.typed_name)
        if isinstance(action, TakeChallenge):
            self._take()
        elif not isinstance(action, Edit):
            super().act(action)

    def _take(self) -> None:
        """Whoever plays a deal for the second time in this browser is probably a guest, whose name is not kept."""
        name, is_a_replay = files.checked_name(self.typed_name.strip() or self.person.name), bool(self._games())
        person = without_help(self.visit, replace(self.person, name=name))
        begin(self.visit, self.challenge.taken_by(person, is_a_replay), "replace")
        if self.typed_name.strip() and not is_a_replay:
            remember_own_name(self.visit.settings, name)

    def page(self) -> Page:
        opened, games = self.challenge, self._games()
        if (answered := _first(games, opened.answers)) and answered.result:
            title = verdict(opened.deal, answered.result.sender, opened.sender)
            kept = h.p(".small")[_("This answer is kept with your game.")]
            return self._page(title, [self._results(answered, opened.sender), kept], _way_to(answered))
        if sent := _first(games, opened.was_sent_from):
            return self._own_link(sent, [game for game in games if game is not sent])
        if not games:
            return self._invitation()
        own = games[0]
        title = verdict(opened.deal, own.result.sender, opened.sender) if own.result else _("You have begun this deal.")
        return self._page(title, self._results(own, *opened.attempts), _way_to(own))

    def _own_link(self, sent: _StoredGame, replays: list[_StoredGame]) -> Page:
        if self.challenge.answered:
            return self._page(_("This is your answer"), self._results(sent), _way_to(sent))
        title = _("This is your challenge")
        results = self._results(sent, *(game.result.sender for game in replays if game.result))
        if replays:
            return self._page(title, results, _way_to(replays[0]))
        offer = h.p[_("Send the link to a friend, or hand them this phone.")]
        return self._page(title, [offer, results, self._name_field(_("Their name"))], _play_button())

    def _invitation(self) -> Page:
        opened, sender = self.challenge, self.challenge.sender
        [name] = shown_names([sender.name])
        if opened.answered:
            title = _("{name} has answered", name=name) if sender.is_named else _("A friend has answered")
            words = _("To keep this answer, open it in the browser that the challenge came from.")
        else:
            title = _("{name} challenges you", name=name) if sender.is_named else _("A friend challenges you")
            words = _("You get the same seat, the same cards and the same run of dice. Can you do better?")
        content = [h.p[words], comparison(opened.deal, None, opened.attempts), self._name_field(_("Your name"))]
        return self._page(title, content, _play_button())

    def _results(self, game: _StoredGame, *from_the_link: Attempt) -> h.Element:
        """Lists that game's result, then each other one that is known, once."""
        own, *challenger = game.result.attempts if game.result else [None]
        others: list[Attempt] = []
        for attempt in (*from_the_link, *answers_in(game.outline), *challenger):
            if attempt and not any(map(attempt.is_like, others)):
                others.append(attempt)
        return comparison(self.challenge.deal, own, others)

    def _name_field(self, label: str) -> h.Element:
        return h.label(".labelled")[label, name_field("name", self.typed_name, placeholder=self.person.name)]

    def _page(self, title: str, content: h.Node, way_on: h.Node) -> Page:
        panel = h.section(".paper.panel.challenge")[h.h2(id="prompt")[title], self._table(), content]
        return titled_page(_("Challenge"), panel, way_on)

    def _table(self) -> h.Node:
        deal = self.challenge.deal
        length = unusual_length(deal.game, deal.rules)
        has_other_rules = len(deal.rules) > bool(length)
        extras = [length] * bool(length) + [_("House rules")] * has_other_rules + [_("Own cards")] * bool(deal.own_deck)
        return [
            h.p[h.b[" · ".join([translate(deal.game.title), *extras])]],
            h.div(".rivals")[(h.span[avatar(bot), player_name(bot)] for bot in players_of(deal) if bot.level)],
        ]


def _first(games: list[_StoredGame], fits: Callable[[Challenge], bool]) -> _StoredGame | None:
    return next((game for game in games if game.result and fits(game.result)), None)


def _way_to(game: _StoredGame) -> h.Element:
    label = _("See your game") if game.outline.filing.final_scores else _("Go on with your game")
    return h.a(".button.main", id="main", href=link("game", id=game.id))[label]


def _play_button() -> h.Node:
    return main_button(_("Play this deal"), TakeChallenge())
