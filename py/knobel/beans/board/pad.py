"""Draws the score pad of Bean Dice: one tap ticks a player's order, and another harvests."""

from dataclasses import replace

import htpy as h

from knobel.beans.board import words
from knobel.beans.board.lab import Lab
from knobel.beans.board.order_rows import coin, printed_chance
from knobel.beans.board.words import spelled
from knobel.beans.rules.cards import Farm
from knobel.beans.rules.pad_tally import DONE, HARVEST, ORDER, Tally, harvest_of
from knobel.beans.rules.pad_tally import after as after
from knobel.beans.rules.pad_tally import blank as blank
from knobel.beans.rules.pad_tally import restated as restated
from knobel.core.extras import LabPosition
from knobel.core.pad_entry import CARD, MOST_POINTS, SCORE, Entry
from knobel.widgets.controls import Control, button, icon_link, wired
from knobel.widgets.goal_picture import goal_figure
from knobel.widgets.language import _
from knobel.widgets.pad import PadScene
from knobel.widgets.players import Player, avatar, player_name
from knobel.widgets.scene import Names


def face(scene: PadScene[Tally]) -> h.Node:
    return h.div(".beans-pad")[
        (_farm(scene, player) for player in scene.players),
        h.p(".small")[
            _still_counts(scene.tally)
            if scene.tally.over
            else _("Tap a player for each order. The flask answers “What should I keep?”")
        ],
    ]


def _still_counts(tally: Tally) -> str:
    if tally.scores != tuple(farm.taler for farm in tally.farms):
        return _("The last harvest is counted in. Orders on the last throw still count.")
    return _("A harvest on the same throw still counts.")


def bar(scene: PadScene[Tally]) -> h.Node:
    return None


def _farm(scene: PadScene[Tally], player: Player) -> h.Node:
    seat, farm = player.seat, scene.tally.farms[player.seat]
    open_orders = farm.active[farm.done :]
    no_dice, throws = farm.edition.dice.empty, Lab(farm.edition).SHAPE.usual_throws
    lab = scene.lab_link(LabPosition(farm.active, no_dice, no_dice, throws, farm.done % farm.edition.orders))
    return h.div(".paper.pad-farm", role="group", aria_label=player.name)[
        _tick(scene, player),
        _harvest(scene, seat, farm),
        icon_link(
            _("Card of {name}", name=player.name), scene.card_link((seat,), bool(farm.active)), f"card-{seat}", "cards"
        ),
        icon_link(_("What should I keep?"), lab, f"keep-{seat}", "lab"),
        bool(open_orders) and h.p[printed_chance(farm.edition, open_orders[0]), goal_figure(open_orders[0])],
    ]


def _tick(scene: PadScene[Tally], player: Player) -> h.Node:
    tally, seat = scene.tally, player.seat
    farm = tally.farms[seat]
    why_not = _("All {orders} orders are done: harvest.", orders=spelled(farm.edition.orders)) if farm.is_full else ""
    done = _("{done} of {orders} orders done", done=farm.done, orders=farm.edition.orders)
    return wired(Control("", scene.write(Entry(ORDER, (seat,))), why_not=why_not), f"player-{seat}", "pad-tick")[
        avatar(player, False, tally.scores[seat] == max(tally.scores) > min(tally.scores)),
        player_name(player),
        h.span(".pad-ticks", role="img", aria_label=done)[
            (h.i(class_={"ticked": order < farm.done}) for order in range(farm.edition.orders))
        ],
        h.span(".pad-way", id=f"taler-{seat}")[
            coin(tally.scores[seat]),
            h.progress(max=tally.target, value=str(tally.scores[seat]), aria_hidden="true"),
            h.small[_("of {target}", target=tally.target)],
        ],
    ]


def _harvest(scene: PadScene[Tally], seat: int, farm: Farm) -> h.Node:
    why_not = "" if farm.is_ripe else _("A harvest needs {n} orders.", n=farm.edition.ripe_at)
    control = Control("", scene.write(harvest_of(scene.tally, seat)), why_not=why_not)
    adds_taler = farm.is_ripe and scene.tally.scores[seat] == farm.taler  # a last harvest is counted in already
    return wired(control, f"harvest-{seat}", "button gold")[_("Harvest"), adds_taler and f" +{farm.pays}"]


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
