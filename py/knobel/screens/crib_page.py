"""Shows a game's crib card, to read, to print and to practise."""

import htpy as h

from knobel.core.crib import CribRule
from knobel.core.errors import N_, KnobelError
from knobel.games import Game, game_named
from knobel.screens.frame.address import Address
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import Page, Screen
from knobel.screens.frame.visit import Notice, Visit
from knobel.screens.panels.crib_habit import habit_words, habits, practice_label, practice_link, rule_number
from knobel.widgets.controls import icon_link
from knobel.widgets.edition_choice import edition_choice
from knobel.widgets.language import _, said, translate


def rule_named(game: Game, key: str) -> CribRule:
    rules = {rule.key: rule for rule in game.crib.rules}
    if (rule := rules.get(key.strip().lower())) is None:
        raise KnobelError(N_("This crib card has no rule “{key}”. It has: {keys}."), key=key, keys=", ".join(rules))
    return rule


def rule_panel(game: Game, rule: CribRule, corner: h.Node = None, is_marked: bool = False) -> h.Element:
    return h.section(
        class_=["crib-rule paper panel", {"is-marked": is_marked}],
        id=f"rule-{rule.key}",
        tabindex="-1",
        data_in_view=is_marked,
        aria_current="true" if is_marked else None,
    )[
        h.header[h.h2[f"{rule_number(game, rule)}. {translate(rule.title)}"], corner],
        h.p[translate(rule.text)],
        h.div(".illustration")[game.crib.picture(rule)],
    ]


class CribPage(Screen):
    """The address's `rule` is brought into view and marked."""

    def __init__(self, visit: Visit, address: Address) -> None:
        super().__init__(visit, address)
        self._game = game_named(address["game"])
        self._rules = self._game.crib.rules
        self._marked: CribRule | None = None
        try:
            self._marked = rule_named(self._game, address["rule"]) if address["rule"] else None
        except KnobelError as refusal:  # the card itself is still what was asked for
            visit.notice = Notice(said(refusal))

    def page(self) -> Page:
        game, by_name = self._game, habits(self.visit, self._game)
        suggested = self._marked or next((habit.rule for habit in by_name.values()), self._rules[0])
        content = [
            edition_choice(game),
            (
                h.section(".panel.crib-habit")[h.h2[h.bdi[name]], habit_words(game, habit)]
                for name, habit in by_name.items()
            ),
            h.div(".crib-card")[(self._rule(rule) for rule in self._rules)],
        ]
        bar = [
            h.button(".button", id="print", type="button", data_print=True)[_("Print")],
            h.a(".button.main", id="main", href=practice_link(game, suggested))[practice_label(game, suggested)],
        ]
        return titled_page(_("Crib card: {game}", game=translate(game.title)), content, bar)

    def _rule(self, rule: CribRule) -> h.Element:
        game = self._game
        practice = icon_link(practice_label(game, rule), practice_link(game, rule), f"practise-{rule.key}", "play")
        return rule_panel(game, rule, practice, is_marked=rule == self._marked)
