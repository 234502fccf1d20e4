"""Dice, drawn from the sprites in web/art and named for a screen reader."""

import htpy as h
from markupsafe import Markup

from knobel.core.dice import DiceSet, Face, Hand
from knobel.core.errors import N_
from knobel.widgets.language import _, per_language, translate

_COLOURS = {
    "black": N_("black"),
    "blue": N_("blue"),
    "green": N_("green"),
    "orange": N_("orange"),
    "purple": N_("purple"),
    "red": N_("red"),
    "yellow": N_("yellow"),
}
_KINDS = {"white": N_("white die"), "beige": N_("beige die"), "pips": N_("die")}


def face_name(face: Face) -> str:
    return translate(_COLOURS[face]) if face in _COLOURS else face


def kind_name(kind: str) -> str:
    return translate(_KINDS[kind])


def die_name(kind: str, face: Face) -> str:
    return f"{face_name(face)}, {kind_name(kind)}"


def hand_words(hand: Hand) -> str:
    return ", ".join(map(face_name, hand.faces))


@per_language
def sprite(css: str, *names: str) -> Markup:
    """Sprites drawn over each other, hidden from a screen reader."""
    return Markup(
        h.svg(class_=css, viewBox="0 0 48 48", aria_hidden="true")[(h.use(href=f"#{name}") for name in names)]
    )


def die(kind: str, face: Face) -> Markup:
    return sprite("die", f"body-{kind}", f"face-{face}")


def blank_die(kind: str) -> Markup:
    return sprite("die blank", f"body-{kind}")


@per_language
def hand_picture(dice: DiceSet, hand: Hand) -> Markup:
    drawn = (die(dice.kinds[kind].name, face) for kind, face in hand)
    return Markup(h.span(".hand", role="img", aria_label=hand_words(hand) or _("no dice"))[drawn])


def _counts_mark() -> Markup:
    return sprite("mark", "mark-counts")


def _label(kind: str, face: Face, counts: bool) -> str:
    return _("{die}, counts for the goal", die=die_name(kind, face)) if counts else die_name(kind, face)


@per_language
def lying_die(kind: str, face: Face, counts: bool) -> Markup:
    """A die on the table, marked if it counts toward the goal."""
    return Markup(
        h.span(".spot", role="img", aria_label=_label(kind, face, counts))[die(kind, face), counts and _counts_mark()]
    )


@per_language
def die_button(position: int, kind: str, face: Face, counts: bool, picked: bool) -> Markup:
    return Markup(
        h.button(
            ".spot",
            id=f"die-{position}",
            type="button",
            data_action=f"pick {position}",
            aria_pressed=str(picked).lower(),
            aria_label=_label(kind, face, counts),
        )[die(kind, face), counts and _counts_mark()]
    )


def waiting_dice(dice: DiceSet, sizes: tuple[int, ...]) -> list[Markup]:
    """The dice that are about to be thrown."""
    return [blank_die(kind.name) for kind, size in zip(dice.kinds, sizes, strict=True) for _die in range(size)]


def faces_chart(dice: DiceSet) -> h.Element:
    """Which faces each kind of die has."""
    return h.dl(".faces")[
        (
            [
                h.dt[f"{kind.count} × {kind_name(kind.name)}"],
                h.dd[(h.span[die(kind.name, side), face_name(side)] for side in kind.sides)],
            ]
            for kind in dice.kinds
        )
    ]
