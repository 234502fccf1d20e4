"""Draws the part of the set-up for owners of the box: real dice, their own cards, and house rules."""

import htpy as h

from knobel.screens.setup.actions import Reset, UndoReset
from knobel.screens.setup.fields import table_rule_fields
from knobel.screens.setup.table_plan import OURS, REAL, TablePlan
from knobel.storage.saved_decks import SavedDecks, box_field, usual_box
from knobel.widgets.controls import Control, button, select
from knobel.widgets.language import _


def options_panel(plan: TablePlan, decks: SavedDecks) -> h.Node:
    changed = plan.has_unusual_options
    dice = {OURS: _("Knobel throws them"), REAL: _("We throw real dice")}
    return h.details(".more", id="options")[
        h.summary[_("Real dice, cards, house rules"), changed and h.b[_("changed")]],
        h.div[
            h.label(".labelled")[_("Dice"), select("dice", _("Dice"), dice, plan.fields["dice"])],
            plan.game.has("decks") and _cards(plan, decks),
            table_rule_fields(plan),
            h.div(".buttons")[
                changed and button(Control(_("Back to the usual"), Reset()), "reset"),
                bool(plan.options_put_aside) and button(Control(_("Undo “Back to the usual”"), UndoReset()), "undo"),
            ],
        ],
    ]


def _cards(plan: TablePlan, decks: SavedDecks) -> h.Node:
    own = {deck_id: deck.title for deck_id, deck in decks.readable().items() if deck.game == plan.game}
    sources = {OURS: _("Knobel's deck"), REAL: _("We enter them as they come"), **own}
    name = f"cards-{plan.game.key}"
    sources.setdefault(plan.fields[name], _("A deck that is no longer here"))
    return [
        h.label(".labelled")[_("Cards"), select(name, _("Cards"), sources, plan.fields[name])],
        plan.fields[name] == REAL and _box(plan, own),
    ]


def _box(plan: TablePlan, titles: dict[str, str]) -> h.Node:
    name, label, usual = box_field(plan.game), _("Remember them in"), usual_box(plan.game)
    others = {deck_id: title for deck_id, title in titles.items() if deck_id != usual}
    boxes = {"": titles.get(usual, _("My box")), **others}
    return h.label(".labelled")[label, select(name, label, boxes, plan.fields[name])]
