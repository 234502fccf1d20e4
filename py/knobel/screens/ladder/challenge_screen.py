"""Shows a challenge that a friend has sent, or their answer to one."""

from dataclasses import replace

import htpy as h

from knobel.core import files
from knobel.screens.frame.address import Address, link
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import Page, Screen
from knobel.screens.frame.visit import Visit
from knobel.screens.ladder.challenge import Attempt, challenge_of, comparison, read_challenge, verdict
from knobel.screens.players import is_unnamed, players_of
from knobel.screens.setup.new_game import begin
from knobel.screens.setup.table_plan import TablePlan
from knobel.storage.saved_games import ListedGame
from knobel.table.names import shown_names
from knobel.table.seats import Seat
from knobel.widgets.actions import Action, Edit
from knobel.widgets.controls import main_button, name_field
from knobel.widgets.language import _, translate
from knobel.widgets.length_choice import unusual_length
from knobel.widgets.players import avatar, player_name


class TakeChallenge(Action):
    """Begins a game with the challenge's deal."""


class ChallengePage(Screen):
    def __init__(self, visit: Visit, address: Address) -> None:
        super().__init__(visit, address)
        self.challenge = read_challenge(address["deal"])
        self.typed_name = ""

    @property
    def person(self) -> Seat:
        return TablePlan.last(self.visit.settings).first_person

    def act(self, action: Action) -> None:
        if isinstance(action, Edit | TakeChallenge):
            self.typed_name = self.visit.request.form.get("name", self.typed_name)
        if isinstance(action, TakeChallenge):
            person = replace(self.person, name=files.checked_name(self.typed_name.strip() or self.person.name))
            begin(self.visit, self.challenge.taken_by(person), "replace")
        elif not isinstance(action, Edit):
            super().act(action)

    def page(self) -> Page:
        if (own_game := self._own_game()) is None:
            return _page(self._invitation(), main_button(_("Play this deal"), TakeChallenge()))
        label = _("See your game") if own_game.final_scores else _("Go on with your game")
        way_on = h.a(".button.main", id="main", href=link("game", id=own_game.id))[label]
        return _page(self._standing(_attempt_in(own_game)), way_on)

    def _own_game(self) -> ListedGame | None:
        """Finds this deal among the stored games. The sender's own is skipped: a friend may try it on their phone."""
        return next(
            (
                listed
                for listed in self.visit.games.listed()
                if listed.record
                and not listed.fault
                and self.challenge.is_the_deal_of(listed.record.setup)
                and _attempt_in(listed) != self.challenge.sender
            ),
            None,
        )

    def _invitation(self) -> h.Node:
        challenge = self.challenge
        [name] = shown_names([challenge.sender.name])
        is_named = not is_unnamed(name, challenge.seat)
        return [
            h.h2(id="prompt")[_("{name} challenges you", name=name) if is_named else _("A friend challenges you")],
            self._table(),
            h.p[_("You get the same seat, the same cards and the same run of dice. Can you do better?")],
            comparison(challenge.deal, [each for each in (challenge.sender, challenge.answered) if each]),
            h.label(".labelled")[_("Your name"), name_field("name", self.typed_name, placeholder=self.person.name)],
        ]

    def _standing(self, own: Attempt | None) -> h.Node:
        deal, sender = self.challenge.deal, self.challenge.sender
        return [
            h.h2(id="prompt")[verdict(deal, own, sender) if own else _("You have begun this deal.")],
            self._table(),
            comparison(deal, [replace(own, name=_("You")), sender] if own else [sender]),
        ]

    def _table(self) -> h.Node:
        deal = self.challenge.deal
        length = unusual_length(deal.game, deal.rules)
        has_other_rules = len(deal.rules) > bool(length)
        extras = [length] * bool(length) + [_("House rules")] * has_other_rules + [_("Own cards")] * bool(deal.own_deck)
        return [
            h.p[h.b[" · ".join([translate(deal.game.title), *extras])]],
            h.div(".rivals")[(h.span[avatar(bot), player_name(bot)] for bot in players_of(deal) if bot.level)],
        ]


def _page(content: h.Node, way_on: h.Node) -> Page:
    return titled_page(_("Challenge"), h.section(".paper.panel.challenge")[content], way_on)


def _attempt_in(listed: ListedGame) -> Attempt | None:
    challenge = challenge_of(listed.record) if listed.record else None
    return challenge.sender if challenge else None
