"""Draws dice from the sprites in web/art, and names them for a screen reader."""

import htpy as h
from markupsafe import Markup

from knobel.core.dice import DiceSet, Face, Hand
from knobel.widgets.actions import Pick
from knobel.widgets.language import _, per_language, translate


def face_name(dice: DiceSet, face: Face) -> str:
    name = dice.words_for(face).name
    return translate(name) if name else face


def die_name(dice: DiceSet, kind: int, face: Face) -> str:
    return f"{face_name(dice, face)}, {translate(dice.kinds[kind].title)}"


def hand_words(dice: DiceSet, hand: Hand) -> str:
    return ", ".join(face_name(dice, face) for face in hand.faces)


@per_language
def sprite(css: str, *names: str) -> Markup:
    """Draws sprites over each other, hidden from a screen reader."""
    return Markup(
        h.svg(class_=css, viewBox="0 0 48 48", aria_hidden="true")[(h.use(href=f"#{name}") for name in names)]
    )


def die(kind: str, face: Face) -> Markup:
    return sprite("die", f"body-{kind}", f"face-{face}")


@per_language
def hand_picture(dice: DiceSet, hand: Hand) -> Markup:
    drawn = (die(dice.kinds[kind].name, face) for kind, face in hand)
    return Markup(h.span(".hand", role="img", aria_label=hand_words(dice, hand) or _("no dice"))[drawn])


def _counts_mark() -> Markup:
    return sprite("mark", "mark-counts")


def _label(dice: DiceSet, kind: int, face: Face, counts: bool) -> str:
    name = die_name(dice, kind, face)
    return _("{die}, counts for the goal", die=name) if counts else name


@per_language
def lying_die(dice: DiceSet, kind: int, face: Face, counts: bool) -> Markup:
    """Draws a die on the table, marked if it counts toward the goal."""
    return Markup(
        h.span(".spot", role="img", aria_label=_label(dice, kind, face, counts))[
            die(dice.kinds[kind].name, face), counts and _counts_mark()
        ]
    )


@per_language
def die_button(position: int, dice: DiceSet, kind: int, face: Face, counts: bool, picked: bool) -> Markup:
    return Markup(
        h.button(
            ".spot",
            id=f"die-{position}",
            type="button",
            data_action=str(Pick(position)),
            data_toggles=True,
            aria_pressed=str(picked).lower(),
            aria_label=_label(dice, kind, face, counts),
        )[die(dice.kinds[kind].name, face), counts and _counts_mark()]
    )


def waiting_dice(dice: DiceSet, sizes: tuple[int, ...]) -> list[Markup]:
    """Draws the dice that are about to be thrown."""
    kinds = (kind for kind, size in zip(dice.kinds, sizes, strict=True) for _die in range(size))
    return [sprite("die blank", f"body-{kind.name}") for kind in kinds]


def faces_chart(dice: DiceSet) -> h.Element:
    """Shows which faces each kind of die has."""
    return h.dl(".faces")[
        (
            [
                h.dt[f"{kind.count} × {translate(kind.title)}"],
                h.dd[(h.span[die(kind.name, side), face_name(dice, side)] for side in kind.sides)],
            ]
            for kind in dice.kinds
        )
    ]
