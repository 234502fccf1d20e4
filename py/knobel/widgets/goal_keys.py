"""Draws the keys and the field that a goal is entered with. No key ever changes its place."""

import htpy as h
from markupsafe import Markup

from knobel.core import spelling
from knobel.core.dice import DiceSet
from knobel.core.errors import KnobelError, MalformedGoal
from knobel.widgets.actions import Key
from knobel.widgets.controls import Control, icon, wired
from knobel.widgets.dice import face_name
from knobel.widgets.goal_picture import face_picture
from knobel.widgets.goal_typing import wants_a_digit
from knobel.widgets.language import _, per_language, said

_SIGNS = {"<": "<", "<=": "≤", "=": "=", ">=": "≥", ">": ">"}


def in_own_words(dice: DiceSet, text: str) -> str:
    """Writes the notation in the player's language, as far as it can be read back."""
    words = {face: face_name(dice, face) for face in dice.faces}
    words |= {"or": _("or"), "all": _("only"), "no": _("no"), "even": _("even"), "odd": _("odd")}
    words |= {"sum": _("sum"), "spread": _("spread")}
    for token in reversed(spelling.tokens(text)):
        if (own := words.get(token.typed)) and spelling.clean(own, dice.spellings) == token.typed:
            text = text[: token.span[0]] + own.lower() + text[token.span[1] :]
    return text


def prompt_for(text: str) -> str:
    """Says what to tap next, if the text stops where it cannot end. That is no fault yet."""
    tokens = spelling.tokens(text)
    if not tokens:
        return _("Tap the dice or a shape. × makes so many of what you tapped last.")
    if tokens[-1].word in _SIGNS:
        return _("Now tap the number.")
    prompts = {"all": _("Only which? Tap them."), "no": _("Without which? Tap them.")}
    prompts |= dict.fromkeys(("or", "/"), _("Or what else?")) | {",": _("And what else?")}
    return prompts.get(tokens[-1].word, "")


def goal_field(name: str, label: str, text: str) -> h.VoidElement:
    return h.input(
        id=name,
        name="goal",
        value=text,
        aria_label=label,
        placeholder=label,
        aria_describedby="reading",
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
    )


def fault_in(text: str, fault: KnobelError) -> h.Node:
    """Draws the refusal under the text, with the faulty word marked."""
    start, end = fault.span if isinstance(fault, MalformedGoal) else (0, 0)
    return [
        end > start and h.p(".quoted")[text[:start], h.mark[text[start:end]], text[end:]],
        h.p(".fault")[said(fault)],
    ]


def goal_keys(dice: DiceSet, text: str, several: bool) -> Markup:
    return _keys(dice, wants_a_digit(text), several)


@per_language
def _keys(dice: DiceSet, for_a_number: bool, several: bool) -> Markup:
    rows = _pip_rows(dice, for_a_number) if dice.has_pips else _picture_rows(dice)
    if several:
        rows[3].append(_key(";", icon("forward"), _("Next order")))
    return Markup(h.div(".keys.goal-keys", role="group", aria_label=_("Keys for a goal"))[(h.div[row] for row in rows)])


def _pip_rows(dice: DiceSet, for_a_number: bool) -> list[list[h.Element]]:
    """While a number is wanted, the faces are its digits."""
    digits = [_key(digit, digit) if for_a_number else _idle_digit(digit) for digit in "7890"]
    return [
        [_key(face, face) for face in dice.faces] if for_a_number else _faces(dice),
        _counts(dice),
        [*_shapes(), _key("run", _("run")), _key("even", _("even")), _key("odd", _("odd"))],
        [_key("all", _("only")), _key("no", _("no")), _key("or", _("or")), *_signs()],
        [
            *(_key(f"sum {sign}", [h.small[_("sum")], " ", shown]) for sign, shown in _SIGNS.items()),
            _key("spread <=", [h.small[_("spread")], " ≤"]),
        ],
        [*digits, *_letters("ab"), _key("+1", "+1", _("+1: the next number of a run"))],
    ]


def _picture_rows(dice: DiceSet) -> list[list[h.Element]]:
    pairs = [
        _key(
            f"{face} {face}",
            h.span(".pair")[[face_picture(dice, face)] * 2],
            _("{face}, twice", face=face_name(dice, face)),
        )
        for face in dice.faces
    ]
    return [
        _faces(dice),
        pairs,
        _counts(dice),
        [*_shapes(), _key("no", _("no")), _key("or", _("or"))],
        [*_letters("abc"), _key("all", _("only")), *_signs()],
    ]


def _faces(dice: DiceSet) -> list[h.Element]:
    return [_key(face, face_picture(dice, face), face_name(dice, face)) for face in dice.faces]


def _counts(dice: DiceSet) -> list[h.Element]:
    counts = [_key(f"x{n}", f"×{n}", _("×{n}: so many of these", n=n)) for n in range(2, dice.size + 1)]
    return [*counts, _key("erase", icon("erase"), _("Erase"))]


def _shapes() -> list[h.Element]:
    return [_key("alike", _("alike")), _key("different", _("different"))]


def _letters(letters: str) -> list[h.Element]:
    return [_key(letter, letter.upper(), _("Any face {letter}", letter=letter.upper())) for letter in letters]


def _signs() -> list[h.Element]:
    return [
        _key("/", "/", _("/: either face")),
        _key(",", "&", _("&: and also")),
        _key("clear", icon("bin"), _("Clear")),
    ]


def _idle_digit(digit: str) -> h.Element:
    control = Control(digit, why_not=_("This digit is for a sum. Tap a sum key first."))
    return wired(control, _key_id(digit), "button")[digit]


def _key_id(key: str) -> str:
    return f"key-{key.encode().hex()}"


def _key(key: str, face: h.Node, label: str | None = None) -> h.Element:
    return h.button(".button", id=_key_id(key), type="button", data_action=str(Key(key)), aria_label=label)[face]
