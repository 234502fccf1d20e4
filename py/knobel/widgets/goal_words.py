"""A goal, said in words."""

from collections import Counter

from knobel.core.dice import DiceSet, Face
from knobel.core.errors import N_
from knobel.core.goal import AnyOf, Clause, Every, Goal, Letter, Measure, Pattern
from knobel.widgets.language import _, either, listed, ngettext, per_language, sentence, translate

_COMPARISONS = {
    "<": N_("less than {number}"),
    "<=": N_("at most {number}"),
    "=": N_("exactly {number}"),
    ">=": N_("at least {number}"),
    ">": N_("more than {number}"),
}
# As they stand before "bean" or "beans": German inflects them.
_BEAN_COLOURS = {
    "black": N_("black (bean)"),
    "blue": N_("blue (bean)"),
    "green": N_("green (bean)"),
    "orange": N_("orange (bean)"),
    "purple": N_("purple (bean)"),
    "red": N_("red (bean)"),
    "yellow": N_("yellow (bean)"),
}


@per_language
def goal_words(goal: Goal) -> str:
    options = [_("; and also ").join(map(_clause, option)) for option in goal.options]
    return sentence(_(", or ").join(options))


def _clause(clause: Clause) -> str:
    if isinstance(clause, Pattern):
        return _pattern(clause)
    return _every(clause) if isinstance(clause, Every) else _measure(clause)


def _measure(clause: Measure) -> str:
    amount = _(_COMPARISONS[clause.comparison], number=clause.number)
    if clause.word == "sum":
        return _("a sum of {amount}", amount=amount)
    return _("highest and lowest die {amount} apart", amount=amount)


def _choices(dice: DiceSet, faces: frozenset[Face]) -> str:
    if dice.has_pips:
        return either(sorted(faces))
    return either([translate(_BEAN_COLOURS[face]).removesuffix(" (bean)") for face in sorted(faces)])


def _every(clause: Every) -> str:
    faces = _choices(clause.dice, clause.choice.faces)
    if not clause.dice.has_pips:
        return _("only {faces} beans", faces=faces) if clause.word == "all" else _("no {faces} bean", faces=faces)
    if clause.allowed == set("246"):
        return _("all dice even")
    if clause.allowed == set("135"):
        return _("all dice odd")
    return _("every die a {faces}", faces=faces) if clause.word == "all" else _("no {faces}", faces=faces)


def _pattern(clause: Pattern) -> str:
    named = Counter(slot.faces for slot in clause.slots if isinstance(slot, AnyOf))
    parts = (
        [_pips(clause.dice, *each) for each in named.items()] if clause.dice.has_pips else _beans(clause.dice, named)
    )
    letters = [slot for slot in clause.slots if isinstance(slot, Letter)]
    names = dict.fromkeys(letter.name for letter in letters)
    shapes = Counter(tuple(sorted(letter.step for letter in letters if letter.name == name)) for name in names)
    if shapes == {(0, 0, 0): 1, (0, 0): 1}:
        parts.append(_("a full house (3 alike and a pair)"))
    else:
        parts += [_shape(clause.dice, steps, count) for steps, count in shapes.items()]
    if shapes and any(len(faces) == 1 for faces in named):
        return _("{dice}, of another kind", dice=listed(parts))
    if len(shapes) > 1 and len(parts) > 1:
        return _("{dice}, of different kinds", dice=listed(parts))
    return listed(parts)


def _beans(dice: DiceSet, named: Counter[frozenset[Face]]) -> list[str]:
    """The noun is said once: “1 black and 2 orange beans”."""
    if not named:
        return []
    *others, (faces, count) = named.items()
    last = ngettext("{n} {faces} bean", "{n} {faces} beans", count, faces=_choices(dice, faces))
    return [*(f"{count} {_choices(dice, faces)}" for faces, count in others), last]


def _pips(dice: DiceSet, faces: frozenset[Face], count: int) -> str:
    if faces == set("246"):
        return ngettext("{n} even die", "{n} even dice", count)
    if faces == set("135"):
        return ngettext("{n} odd die", "{n} odd dice", count)
    if len(faces) > 1:
        return ngettext("{n} die showing {faces}", "{n} dice showing {faces}", count, faces=_choices(dice, faces))
    return {
        "1": ngettext("a one", "{n} ones", count),
        "2": ngettext("a two", "{n} twos", count),
        "3": ngettext("a three", "{n} threes", count),
        "4": ngettext("a four", "{n} fours", count),
        "5": ngettext("a five", "{n} fives", count),
        "6": ngettext("a six", "{n} sixes", count),
    }[min(faces)]


def _shape(dice: DiceSet, steps: tuple[int, ...], count: int) -> str:
    """`count` letters that each ask for dice at these steps above their face."""
    if steps == (0,):
        if dice.has_pips:
            return ngettext("any one die", "{n} different numbers", count)
        return ngettext("any one bean", "{n} different beans", count)
    if steps == (0, 0):
        return ngettext("a pair", "{n} different pairs", count)
    if steps == (0, 0, 0):
        return ngettext("3 alike", "{n} different triples", count)
    shape = _run(steps) if any(steps) else _("{n} alike", n=len(steps))
    return shape if count == 1 else _("{n} times {shape}", n=count, shape=shape)


def _run(steps: tuple[int, ...]) -> str:
    by_step = Counter(steps)
    length = len(by_step)
    if list(by_step) == list(range(length)):
        if len(steps) == length:
            return _("a run of {n}", n=length)
        if set(by_step.values()) == {2}:
            return _("{n} pairs in a row", n=length)
        if set(by_step.values()) == {3}:
            return _("{n} triples in a row", n=length)
    return listed(
        [
            _("{n} of the number {step} higher", n=count, step=step) if step else _("{n} of one number", n=count)
            for step, count in ([] if 0 in by_step else [(0, 0)]) + list(by_step.items())
        ]
    )
