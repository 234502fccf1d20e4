"""Shows the odds lab. Its whole position is in the address, so every position has a link."""

from dataclasses import dataclass, replace
from functools import lru_cache

import htpy as h

from knobel.core import odds_loading
from knobel.core.dice import Hand
from knobel.core.errors import N_, KnobelError
from knobel.core.extras import LabPosition, Study
from knobel.core.goal import Card
from knobel.core.goal_parser import parse_goals
from knobel.core.spelling import whole_number
from knobel.games import Game, game_named
from knobel.screens.frame.address import Address, link, read_address
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import News, Page, Screen
from knobel.screens.frame.visit import Notice, Visit
from knobel.screens.lab import actions
from knobel.screens.lab.address import lab_address
from knobel.screens.lab.whole_card import further_in_words, further_panel, order_table, set_aside
from knobel.screens.panels.card_entry import CardEntry
from knobel.widgets.actions import Action, Die, Edit, Key, Remove, Say
from knobel.widgets.charts import bar_chart
from knobel.widgets.controls import Control, button, icon_button, switch
from knobel.widgets.dice_keys import DiceEntry
from knobel.widgets.edition_choice import edition_choice
from knobel.widgets.goal_keys import fault_in, goal_field, in_own_words
from knobel.widgets.goal_picture import goal_figure
from knobel.widgets.language import _, ngettext, percent, translate

_CHOICES_SHOWN = 5
_FIELD = "lab-goal"
_FACTS = ("game", "goal", "field", "dice", "attempts", "done", "further", "tried")


@dataclass(frozen=True)
class _Reading:
    picture: h.Node
    study: Study | None = None
    aim: str = ""  # on a card: which of its orders the study is about
    outlook: h.Node = None


def _number(address: Address, key: str, allowed: range, usual: int) -> int:
    if not address[key]:
        return usual
    if (number := whole_number(address[key])) is None or number not in allowed:
        reason = N_("“{key}” must be a whole number from {lowest} to {highest}.")
        raise KnobelError(reason, key=key, lowest=allowed[0], highest=allowed[-1])
    return number


@lru_cache(maxsize=4)
def _study(game: str, position: LabPosition) -> Study:
    """The page and its announcement ask for the same one."""
    return game_named(game).odds.study(position)


class LabPage(Screen):
    TOLD_APART_BY = ()

    def __init__(self, visit: Visit, address: Address) -> None:
        super().__init__(visit, address)
        self.setting = "dice"
        self._announced = ""
        self._left: dict[Game, str] = {}  # the address of each game's position while another is shown; latest last
        self._read(address, None)

    def _games(self, *shown: Game) -> list[Game]:
        return [game for game in self.visit.settings.games(*shown) if game.has("lab")]

    @property
    def _most_throws(self) -> int:
        return self.game.lab.SHAPE.most_throws - self.position.tries_used

    @property
    def _counts_throws(self) -> bool:
        """Says whether throws are called so. Beside a second try, “attempt” would be mistaken for that."""
        return self.game.lab.SHAPE.has_field

    def _read(self, address: Address, entry: CardEntry | None) -> None:
        game = game_named(address["game"]) if address["game"] else self._games()[0]
        dice, lab = game.rules.DICE, game.lab.SHAPE
        aside, thrown = (dice.read(address[name]) if address[name] else dice.empty for name in ("field", "dice"))
        throws = _number(address, "attempts", range(1, lab.most_throws + 1), lab.usual_throws)
        done = _number(address, "done", range(game.dealer.GOALS_ON_A_CARD), 0)
        further = _number(address, "further", range(1, lab.most_at_once + 1), 0)
        tries_used = _number(address, "tried", range(dice.second_tries + 1), 0)
        throws = min(throws, lab.most_throws - tries_used)
        dice.read(str(aside + thrown))
        self.game, self.position = game, LabPosition((), aside, thrown, throws, done, tries_used)
        if entry is None or (entry.game, entry.text) != (game, address["goal"]):
            self.entry = CardEntry(game, 0)
            self.entry.text = address["goal"]
            # Whoever comes with a whole card wants its odds first.
            self._shows_keys = self.entry.text.rstrip("; ").count(";") < max(game.dealer.GOALS_ON_A_CARD - 1, 1)
        self.further = further  # 0 until it is chosen
        if unknown := next((name for name in address.facts if name not in _FACTS), None):
            self.visit.notice = Notice(
                _("The lab has left out “{part}”, a part of the link that it does not know.", part=unknown)
            )

    def move_to(self, address: Address) -> None:
        self._read(address, self.entry)
        super().move_to(address)

    def take_news(self) -> News:
        reading = self._reading()
        before, self._announced = self._announced, ": ".join(filter(None, (reading.aim, self._answer(reading))))
        return News((self._announced,)) if reading.study and self._announced != before else News()

    def _link(self, position: LabPosition) -> str:
        return lab_address(self.game, self.entry.text, position, self.further)

    def _show(self, position: LabPosition) -> None:
        address = self._link(position)
        read_address(address)  # too long a link is refused here, where the text can stay on the screen
        self.visit.go(address, "replace")

    def act(self, action: Action) -> None:
        match action:
            case Edit():
                self.entry.text = self.visit.request.form.get("goal", self.entry.text)
                self._show(self.position)
            case Key(key):
                self.entry.press(key)
                self._show(self.position)
            case actions.ShowKeys():
                self._shows_keys = True
            case actions.ChooseGame(key) if game_named(key) != self.game:
                self.setting, self._left[self.game] = "dice", self._link(self.position)
                self.visit.go(self._left.pop(game_named(key), link("lab", game=key)), "replace")
            case actions.Setting(dice):
                self.setting = dice
            case actions.Attempts(change):
                throws = self.position.throws + (1 if change == "more" else -1)
                if 1 <= throws <= self._most_throws:
                    self._show(replace(self.position, throws=throws))
            case actions.StandAt(done) if done < self.game.dealer.GOALS_ON_A_CARD:
                self._show(replace(self.position, done=done))
            case actions.Further(orders) if 1 <= orders <= self.game.lab.SHAPE.most_at_once:
                self.further = orders
                self._show(self.position)
            case actions.UseTries(tries) if tries <= self.game.rules.DICE.second_tries:
                throws = max(self.position.throws + self.position.tries_used - tries, 1)
                self._show(replace(self.position, tries_used=tries, throws=throws))
            case Die(die):
                entry = self._being_set()
                entry.add(die)
                self._set(entry.hand)
            case Remove(position):
                entry = self._being_set()
                entry.remove(position)
                self._set(entry.hand)
            case _:
                super().act(action)

    def show_edition(self, game: Game) -> None:
        self.act(actions.ChooseGame(game.key))

    def _being_set(self) -> DiceEntry:
        """Returns the dice that the keys add to: those just thrown, or those on the field."""
        hand, other = self.position.thrown, self.position.aside
        if self.setting == "field":
            hand, other = other, hand
        return DiceEntry(self.game.rules.DICE, self.game.rules.DICE.missing_from(other), hand)

    def _set(self, hand: Hand) -> None:
        on_field = self.setting == "field"
        self._show(replace(self.position, aside=hand) if on_field else replace(self.position, thrown=hand))

    def page(self) -> Page:
        game, reading = self.game, self._reading()
        content: h.Node = [
            switch(
                _("Game"),
                {actions.ChooseGame(each.key): translate(each.title) for each in self._games(*self._left, game)},
                actions.ChooseGame(game.key),
                "bare",
            ),
            self._editor(reading) if self._shows_keys else self._whole_card(reading),
            edition_choice(game),  # below the keys, which need all the room of a small phone
            reading.outlook,
            self._table(),
            reading.study is not None and self._findings(reading.study, reading.aim),
            h.button(
                ".button", id="copy", type="button", data_action=str(Say(_("The link is copied."))), data_copy_link=True
            )[_("Copy the link")],
        ]
        return titled_page(_("Odds lab"), content, self._attempts(reading))

    def _editor(self, reading: _Reading) -> h.Node:
        """What grows with a card stands below the keys. The editor itself reads out a single goal."""
        return [
            self.entry.builder(field_id=_FIELD),
            ";" in self._text and h.div(".paper.illustration.reading")[reading.picture],
        ]

    def _whole_card(self, reading: _Reading) -> h.Node:
        return [
            h.div(".paper.illustration.reading", id="reading")[reading.picture],
            goal_field(_FIELD, _("Tap or type a goal"), in_own_words(self.game.rules.DICE, self.entry.text)),
            button(Control(_("Change this card"), actions.ShowKeys()), "show-keys"),
        ]

    @property
    def _text(self) -> str:
        return self.entry.text.rstrip("; ")

    def _reading(self) -> _Reading:
        if not (text := self._text):
            return _Reading(None)
        try:
            goals = parse_goals(text, self.game.rules.DICE)
            if len(goals) > 1 and self.game.lab.SHAPE.most_at_once > 1:
                return self._card_reading(goals)
            return _Reading(list(map(goal_figure, goals)), self._study_of(goals))
        except KnobelError as fault:
            return _Reading(h.div[fault_in(text, fault)])

    def _card_reading(self, card: Card) -> _Reading:
        done = min(self.position.done, len(card) - 1)
        ahead = card[done : done + self.game.lab.SHAPE.most_at_once]
        # Orders that one field can take all at once are a question by themselves.
        further = min(self.further or (len(card) if ahead == card else 1), len(ahead))
        table = order_table(self.game, replace(self.position, goals=card, done=done), odds_loading.is_loaded)
        studies = [study for orders in range(len(ahead)) if (study := self._study_of(ahead[: orders + 1]))]
        if not studies:
            return _Reading(table)
        panel = further_panel(self.game, studies, done, further)
        return _Reading(table, studies[further - 1], further_in_words(further), panel)

    def _study_of(self, goals: Card) -> Study | None:
        position, dice = self.position, self.game.rules.DICE
        aside, thrown = position.aside, position.thrown
        if len(aside + thrown) < dice.size:  # without a field, the dice given are those kept
            aside, thrown = aside if self.game.lab.SHAPE.has_field else aside + thrown, dice.empty
        studied = replace(position, goals=goals, aside=aside, thrown=thrown)
        return odds_loading.if_loaded(lambda: _study(self.game.key, studied))

    def _answer(self, reading: _Reading) -> str:
        if not odds_loading.is_loaded:
            return _("The odds are still loading…")
        count = self.position.throws
        if self._counts_throws:
            throws = ngettext("{n} throw", "{n} throws", count)
            within = ngettext("in {n} throw", "in {n} throws", count)
        else:
            throws = ngettext("{n} attempt", "{n} attempts", count)
            within = ngettext("in {n} attempt", "in {n} attempts", count)
        return f"{percent(reading.study.chance, 1)} {within}" if reading.study else throws

    def _attempts(self, reading: _Reading) -> h.Node:
        throws, most = self.position.throws, self._most_throws
        labels = (
            (_("Fewer throws"), _("More throws")) if self._counts_throws else (_("Fewer attempts"), _("More attempts"))
        )
        fewer = Control(labels[0], actions.Attempts("fewer"), why_not=_("One is the least.") if throws == 1 else "")
        more = Control(labels[1], actions.Attempts("more"), why_not=_("That is the most.") if throws == most else "")
        answer = [bool(reading.aim) and [h.small[reading.aim], h.br], self._answer(reading)]
        return h.div(".paper.answer")[
            icon_button(fewer, "fewer", "minus"), h.p(id="answer")[answer], icon_button(more, "more", "plus")
        ]

    def _table(self) -> h.Node:
        has_field = self.game.lab.SHAPE.has_field
        rows: dict[Action, str] = {
            actions.Setting("dice"): _("Just thrown"),
            actions.Setting("field"): _("On the field"),
        }
        tries = self.game.rules.DICE.second_tries
        left_or_used: dict[Action, str] = {
            actions.UseTries(0): _("Second try left"),
            actions.UseTries(tries): _("Used"),
        }
        partial = (
            _("Thrown dice count once all are there.") if has_field else _("Fewer than all the dice count as kept.")
        )
        return [
            h.h2[_("The dice on the table")],
            has_field and switch(_("Dice"), rows, actions.Setting(self.setting), "bare"),
            h.div(".stage")[self._being_set().keys(), h.p(".caption")[partial]],
            bool(tries) and switch(_("Second try"), left_or_used, actions.UseTries(self.position.tries_used), "bare"),
        ]

    def _findings(self, study: Study, aim: str) -> h.Node:
        choices = (
            h.li[set_aside(self.game, hand), h.b[percent(chance, 1)]] for hand, chance in study.choices[:_CHOICES_SHOWN]
        )
        best = _("The best dice to place") if self.game.lab.SHAPE.has_field else _("The best dice to keep")
        curve = study.curve[: len(study.curve) - self.position.tries_used]
        title = _("The chance by throws left") if self._counts_throws else _("The chance by attempts left")
        note = bool(aim) and h.p(".small")[aim]
        return [
            bool(study.choices) and h.section(".paper.panel")[h.h2[best], note, h.ol(".choices")[choices]],
            h.section(".paper.panel")[h.h2[title], note, bar_chart(curve, self.position.throws, title)],
        ]
