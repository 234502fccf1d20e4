"""Lists every sign that an order can show."""

from knobel.beans.board.order_rows import coin
from knobel.beans.board.words import spelled
from knobel.beans.rules.edition import Edition
from knobel.widgets.dice import lying_die
from knobel.widgets.illustration import Sign, explained, legend
from knobel.widgets.language import _
from knobel.widgets.scene import Chapter


def _meanings(edition: Edition) -> dict[str, str]:
    dice = spelled(edition.dice.size)
    return {
        "exactly": _("Exactly these beans, each on a die of its own."),
        "split": _("A split tile is one die, which may show either bean."),
        "alike": _("A rainbow bean stands for any kind. Those joined by “=” must be alike."),
        "groups": _("Two groups need two different beans."),
        "different": _("So many different kinds, whichever they are."),
        "or": _("Or: one of the two is enough."),
        "no": _(
            "No: not one of all {dice} dice may show it. In another player's turn, that takes a throw of them all.",
            dice=dice,
        ),
        "only": _("Only: all {dice} dice must show one of these.", dice=dice),
        "and": _("And: both must hold, on the same dice."),
    }


def signs_of(edition: Edition) -> tuple[Sign, ...]:
    meanings, examples = _meanings(edition), edition.examples.signs.items()
    return tuple(Sign(order, meanings[name], met, missed) for name, (order, met, missed) in examples)


def signs_chapter(edition: Edition) -> Chapter:
    dice, signs = edition.dice, signs_of(edition)
    kind, face = next(iter(dice.read(edition.examples.planted)))
    more = [
        explained(coin(2), _("What the card pays if you harvest it with this order done.")),
        explained(lying_die(dice, kind, face, True), _("A die with a tick counts toward an order.")),
    ]
    return Chapter(_("What the cards show"), _("The order of the dice never matters."), legend(dice, signs, more=more))
