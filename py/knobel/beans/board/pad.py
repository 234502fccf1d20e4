"""The score pad of Bean Dice: one tap ticks a player's order, and another harvests."""

from dataclasses import replace

import htpy as h

from knobel.beans.board import words
from knobel.beans.board.pad_view import bar, face
from knobel.beans.rules.pad_tally import DONE, HARVEST, ORDER, Tally, after, blank, harvest_of, restated
from knobel.core.pad_entry import CARD, MOST_POINTS, SCORE, Entry
from knobel.widgets.controls import Control, button
from knobel.widgets.language import _
from knobel.widgets.pad import PadScene
from knobel.widgets.scene import Names

__all__ = [
    "after",
    "bar",
    "blank",
    "correction",
    "entry_words",
    "face",
    "figures",
    "insertion",
    "may_come_twice",
    "restated",
]


def figures(tally: Tally, names: Names) -> dict[Entry, str]:
    found = {}
    for seat, farm in enumerate(tally.farms):
        found[Entry(SCORE, (seat,), str(farm.taler))] = _("{name}: Taler", name=names[seat])
        found[Entry(DONE, (seat,), str(farm.done))] = _("{name}: orders done", name=names[seat])
    return found


def may_come_twice(entry: Entry) -> bool:
    return entry.verb == ORDER


def correction(scene: PadScene[Tally], entry: Entry) -> h.Node:
    others = [player.seat for player in scene.players if player.seat != entry.seat]
    if entry.verb == HARVEST:
        sizes = [replace(entry, detail=str(orders)) for orders in scene.tally.edition.pay]
        choices = [*(size for size in sizes if size != entry), *(harvest_of(scene.tally, seat) for seat in others)]
    else:
        choices = [replace(entry, seats=(seat,)) for seat in others]
    return [
        h.p[_("It should be:") if entry.verb in (ORDER, HARVEST) else _("It is another player's:")],
        _rows(scene, choices),
    ]


def insertion(scene: PadScene[Tally]) -> h.Node:
    farms = list(enumerate(scene.tally.farms))
    orders = [Entry(ORDER, (seat,)) for seat, farm in farms if not farm.is_full]
    return _rows(scene, [*orders, *(harvest_of(scene.tally, seat) for seat, farm in farms if farm.is_ripe)])


def _rows(scene: PadScene[Tally], entries: list[Entry]) -> h.Node:
    controls = (Control(entry_words(entry, scene.tally, scene.names), scene.write(entry)) for entry in entries)
    return h.div(".rows.pad-list")[(button(control, f"instead-{at}", "row") for at, control in enumerate(controls))]


def entry_words(entry: Entry, before: Tally, names: Names) -> str:
    name = names[entry.seat]
    if entry.verb == ORDER:
        return _("{name}: an order", name=name)
    if entry.verb == CARD:
        return _("Card of {name}", name=name)
    number = entry.number(0, MOST_POINTS)
    if entry.verb == HARVEST and number < before.edition.ripe_at:
        return _(
            "{name}: a harvest with only {n} of {needed} orders, no Taler",
            name=name,
            n=number,
            needed=before.edition.ripe_at,
        )
    if entry.verb == HARVEST:
        return _(
            "{name}: {n} orders harvested, {score}",
            name=name,
            n=number,
            score=words.score(before.edition.taler_for(number)),
        )
    if entry.verb == DONE:
        return _("{name}: orders set to {n}", name=name, n=number)
    return _("{name}: set to {score}", name=name, score=words.score(number))
