"""The face of the score pad of Bean Dice."""

import htpy as h

from knobel.beans.board.order_rows import coin
from knobel.beans.board.words import spelled
from knobel.beans.rules.cards import Farm
from knobel.beans.rules.pad_tally import ORDER, Tally, harvest_of
from knobel.core.pad_entry import Entry
from knobel.widgets.controls import Control, icon_link, wired
from knobel.widgets.extras import LabPosition
from knobel.widgets.goal_picture import goal_figure
from knobel.widgets.language import _
from knobel.widgets.pad import PadScene
from knobel.widgets.players import Player, avatar, player_name


def face(scene: PadScene[Tally]) -> h.Node:
    return h.div(".beans-pad")[
        (_farm(scene, player) for player in scene.players),
        h.p(".small")[
            _("A harvest on the same throw still counts.")
            if scene.tally.over
            else _("Tap a player for each order. The flask answers “What should I keep?”")
        ],
    ]


def bar(scene: PadScene[Tally]) -> h.Node:
    return None


def _farm(scene: PadScene[Tally], player: Player) -> h.Node:
    seat, farm = player.seat, scene.tally.farms[player.seat]
    open_orders = farm.active[farm.done :]
    dice = farm.edition.dice
    lab = scene.lab_link(LabPosition(farm.active, dice.empty, dice.empty, dice.size, farm.done % farm.edition.orders))
    return h.div(".paper.pad-farm", role="group", aria_label=player.name)[
        _tick(scene, player),
        _harvest(scene, seat, farm),
        icon_link(
            _("Card of {name}", name=player.name), scene.card_link((seat,), bool(farm.active)), f"card-{seat}", "cards"
        ),
        icon_link(_("What should I keep?"), lab, f"keep-{seat}", "lab"),
        bool(open_orders) and h.p[goal_figure(open_orders[0])],
    ]


def _tick(scene: PadScene[Tally], player: Player) -> h.Node:
    tally, seat = scene.tally, player.seat
    farm = tally.farms[seat]
    why_not = _("All {orders} orders are done: harvest.", orders=spelled(farm.edition.orders)) if farm.is_full else ""
    done = _("{done} of {orders} orders done", done=farm.done, orders=farm.edition.orders)
    return wired(Control("", scene.write(Entry(ORDER, (seat,))), why_not=why_not), f"player-{seat}", "pad-tick")[
        avatar(player, False, farm.taler == max(tally.scores) > min(tally.scores)),
        player_name(player),
        h.span(".pad-ticks", role="img", aria_label=done)[
            (h.i(class_={"ticked": order < farm.done}) for order in range(farm.edition.orders))
        ],
        h.span(".pad-way", id=f"taler-{seat}")[
            coin(farm.taler),
            h.progress(max=tally.target, value=str(farm.taler), aria_hidden="true"),
            h.small[_("of {target}", target=tally.target)],
        ],
    ]


def _harvest(scene: PadScene[Tally], seat: int, farm: Farm) -> h.Node:
    why_not = "" if farm.is_ripe else _("A harvest needs {n} orders.", n=farm.edition.ripe_at)
    control = Control("", scene.write(harvest_of(scene.tally, seat)), why_not=why_not)
    return wired(control, f"harvest-{seat}", "button gold")[_("Harvest"), farm.is_ripe and f" +{farm.pays}"]
