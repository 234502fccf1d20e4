"""Draws the task as a card: plain words, with example dice before the first throw and what is lacking after it."""

import htpy as h
from markupsafe import Markup

from knobel.bidding.rules.state import DICE, Decision, State
from knobel.core.dice import Faces
from knobel.core.goal import COMPARISONS, Goal, Letter, Measure, Pattern
from knobel.core.goal_example import DiceRow, Reading, example, progress_toward
from knobel.core.state import Due
from knobel.widgets.goal_picture import face_picture
from knobel.widgets.goal_words import goal_words
from knobel.widgets.language import _, either, ngettext, per_language
from knobel.widgets.parts import part
from knobel.widgets.scene import Scene

_LONG_WORDS = 34
_LONGEST_WORDS = 70
_MOST_EXAMPLES = 2


def task_card(scene: Scene[State]) -> h.Node:
    state = scene.state
    if (task := state.task) is None:
        return h.div(".card.task.face-down", aria_hidden="true")["?"]
    stakes = _stakes(*state.stakes) if state.due is Decision.BID else None
    faces = () if scene.is_a_puzzle else state.dice.faces
    return _card(task, state.round, faces, state.due in (Due.CARD, Due.OVER), stakes, scene.sheet("goal", goal=task))


@per_language
def _card(task: Goal, round_: int, faces: Faces, has_ended: bool, stakes: Markup | None, address: str) -> Markup:
    words = goal_words(task)
    length = {"long": len(words) > _LONG_WORDS, "longest": len(words) > _LONGEST_WORDS}
    card = h.section(id=f"task-{round_}", class_=["card", "task", length], aria_label=_("Task"))[
        h.a(".current", id="goal", href=address)[
            h.h2[words], _progress(task, faces, has_ended) if faces else goal_example(task), stakes
        ]
    ]
    return part("task", card)


@per_language
def _stakes(blue: int, violet: int) -> Markup:
    return Markup(
        h.span(".stakes")[
            h.span(".blue")[_("+{points} if made", points=blue)],
            h.span(".violet")[_("+{points} if missed", points=violet)],
        ]
    )


@per_language
def goal_example(task: Goal) -> Markup:
    """Draws the picture of a task, for its card and for the rules."""
    hands = [hand for option in task.options if (hand := example(option))][:_MOST_EXAMPLES]
    if not hands:
        return Markup(h.span(".note")[_("No throw can meet this task.")])
    rows = [
        h.span(".dice-row", role="img", aria_label=", ".join(hand))[(face_picture(DICE, face) for face in hand)]
        for hand in hands
    ]
    return Markup(
        h.span(class_=["shown", {"two": len(rows) > 1}])[
            h.span(".note")[_example_caption(task)],
            h.span(".examples")[rows[0], ([h.span(".note")[_("or")], row] for row in rows[1:])],
        ]
    )


def _example_caption(task: Goal) -> str:
    clauses = [clause for option in task.options for clause in option]
    if any(isinstance(clause, Measure) and clause.word == "sum" for clause in clauses):
        return _("all six dice added up, such as")
    is_exact = len(clauses) == len(task.options) and all(
        isinstance(clause, Pattern) and all(not isinstance(s, Letter) and len(s.faces) == 1 for s in clause.slots)
        for clause in clauses
    )
    return _("you need these dice") if is_exact else _("for example")


@per_language
def _progress(task: Goal, faces: Faces, has_ended: bool) -> Markup:
    """A sum that is right says so only when nothing else is lacking."""
    now = progress_toward(task, faces)
    lacking = max((len(row.lacking) for row in now.rows), default=0)
    if has_ended:
        notes = [ngettext("{n} die short", "{n} dice short", lacking)] if lacking else []
    else:
        notes = [ngettext("{n} die to go", "{n} dice to go", lacking)] if lacking else []
    unthrown = DICE.size - len(faces)
    notes += [_reading_words(each, unthrown) for each in now.readings if each.off or not now.distance]
    return Markup(
        h.span(class_=["shown", {"two": len(now.rows) + len(now.readings) > 1}])[
            map(_row, now.rows), map(_gauge, now.readings), h.b(".missing")[" · ".join(notes) or _("All there!")]
        ]
    )


def _row(row: DiceRow) -> h.Element:
    return h.span(".dice-row")[(face_picture(DICE, face) for face in row.there), map(_ghost, row.lacking)]


@per_language
def _ghost(faces: Faces) -> Markup:
    label = _("lacking: {faces}", faces=either(list(faces) or ["?"]))
    return Markup(
        h.span(".ghost", role="img", aria_label=label)[
            face_picture(DICE, faces[0]) if len(faces) == 1 else (h.small[face] for face in faces)
        ]
    )


def _gauge(reading: Reading) -> h.Node:
    """The band is where the task is met. It is drawn, as the page allows no style attribute."""
    measure = reading.measure
    end = 6 * DICE.size if measure.word == "sum" else 5
    passing = [value for value in range(end + 1) if COMPARISONS[measure.comparison](value, measure.number)]
    cells = end + 1
    return h.svg(".gauge", viewBox=f"0 0 {cells} 10", preserveAspectRatio="none", aria_hidden="true")[
        bool(passing) and h.rect(".band", x=passing[0], width=len(passing), height=10),
        h.rect(".reached", y=3, width=f"{reading.now + 0.5}", height=4),
    ]


def _reading_words(reading: Reading, unthrown: int) -> str:
    now = _("Sum {n}", n=reading.now) if reading.measure.word == "sum" else _("{n} apart", n=reading.now)
    if reading.off < 0:
        return _("{now}: {n} short", now=now, n=-reading.off)
    if reading.off > 0:
        return _("{now}: {n} too many", now=now, n=reading.off)
    return _("{now} so far", now=now) if unthrown else _("{now}: that does it!", now=now)
