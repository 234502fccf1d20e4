"""Says a goal in words."""

from collections import Counter

from knobel.core.dice import DiceSet, Face
from knobel.core.errors import N_
from knobel.core.goal import AnyOf, Clause, Every, Goal, Letter, Measure, Pattern
from knobel.core.partial_card import NotEntered
from knobel.widgets.dice import face_name
from knobel.widgets.language import _, either, listed, ngettext, per_language, pgettext, sentence

_COMPARISONS = {
    "<": N_("less than {number}"),
    "<=": N_("at most {number}"),
    "=": N_("exactly {number}"),
    ">=": N_("at least {number}"),
    ">": N_("more than {number}"),
}


@per_language
def goal_words(goal: Goal) -> str:
    if isinstance(goal, NotEntered):
        return _("Not entered yet")
    options = map(_option, goal.options)
    has_an_and = any(len(clauses) > 1 for clauses in goal.options)
    return sentence((_("; or ") if has_an_and else _(", or ")).join(options))


def _option(clauses: tuple[Clause, ...]) -> str:
    match clauses:
        case (Pattern() as pattern, Every() as every) | (Every() as every, Pattern() as pattern):
            if len(pattern.slots) == pattern.dice.size and _is_equal_groups(pattern):
                if every.allowed == every.dice.parities.get("odd"):
                    return _("{dice} of odd numbers", dice=_pattern(pattern))
                if every.allowed == every.dice.parities.get("even"):
                    return _("{dice} of even numbers", dice=_pattern(pattern))
    return _(", and ").join(map(_clause, clauses))


def _is_equal_groups(pattern: Pattern) -> bool:
    """Two triples are equal groups, and so are three pairs."""
    sizes = set(Counter(pattern.slots).values())
    return sizes in ({2}, {3}) and all(isinstance(slot, Letter) and not slot.step for slot in pattern.slots)


def _clause(clause: Clause) -> str:
    if isinstance(clause, Pattern):
        return _pattern(clause)
    return _every(clause) if isinstance(clause, Every) else _measure(clause)


def _measure(clause: Measure) -> str:
    amount = _(_COMPARISONS[clause.comparison], number=clause.number)
    if (clause.word, clause.comparison) == ("sum", "<"):
        return _("a sum under {number}", number=clause.number)
    if (clause.word, clause.comparison) == ("spread", "<=") and clause.number:
        return _("all dice within {number} of each other", number=clause.number)
    if clause.word == "sum":
        return _("a sum of {amount}", amount=amount)
    return _("highest and lowest die {amount} apart", amount=amount)


def _face(dice: DiceSet, face: Face) -> str:
    inflected = dice.words_for(face).in_a_goal
    return pgettext(*inflected) if inflected else face_name(dice, face)


def _choices(dice: DiceSet, faces: frozenset[Face]) -> str:
    return either([_face(dice, face) for face in sorted(faces)])


def _every(clause: Every) -> str:
    dice = clause.dice
    if clause.allowed == dice.parities.get("even"):
        return _("all dice even")
    if clause.allowed == dice.parities.get("odd"):
        return _("all dice odd")
    if clause.word == "all" and dice.has_pips:
        plurals = [_("{face}s", face=face) for face in sorted(clause.allowed)]
        return _("only {faces}", faces=listed(plurals))
    phrase = dice.phrases.only if clause.word == "all" else dice.phrases.none
    return _(phrase, faces=_choices(dice, clause.choice.faces))


def _pattern(clause: Pattern) -> str:
    named = Counter(slot.faces for slot in clause.slots if isinstance(slot, AnyOf))
    parts = _named_dice(clause.dice, named)
    letters = [slot for slot in clause.slots if isinstance(slot, Letter)]
    names = dict.fromkeys(letter.name for letter in letters)
    shapes = Counter(tuple(sorted(letter.step for letter in letters if letter.name == name)) for name in names)
    if clause.dice.has_pips and (words := _two_groups(clause.dice, named, shapes)):
        return words
    if shapes == {(0, 0, 0): 1, (0, 0): 1}:
        parts.append(_("a full house (3 alike and a pair)"))
    else:
        parts += [_shape(clause.dice, steps, count) for steps, count in shapes.items()]
    if shapes and any(len(faces) == 1 for faces in named):
        return _("{dice}, of another kind", dice=listed(parts))
    if len(shapes) > 1 and len(parts) > 1:
        return _("{dice}, of different kinds", dice=listed(parts))
    return listed(parts)


def _two_groups(dice: DiceSet, named: Counter[frozenset[Face]], shapes: Counter[tuple[int, ...]]) -> str:
    """Words the numbers that have a shorter or clearer sentence than a list of their parts."""
    if not named and shapes == {(0, 0, 0, 0): 1, (0, 0): 1}:
        return _("4 alike and a pair of another number")
    if len(named) != 1 or len(shapes) != 1:
        return ""
    [(faces, count)], [(steps, letters)] = named.items(), shapes.items()
    if len(faces) == 1 and steps == (0,) and letters > 1:
        return _("{dice} and {n} other, different numbers", dice=_counted(dice, faces, count), n=letters)
    if len(faces) > 1 and any(steps):
        return _("{run}, plus {dice}", run=_shape(dice, steps, letters), dice=_counted(dice, faces, count))
    return ""


def _named_dice(dice: DiceSet, named: Counter[frozenset[Face]]) -> list[str]:
    parts = [_counted(dice, faces, count) for faces, count in named.items()]
    if shorter := dice.phrases.counted_before_more:
        parts[:-1] = [_(shorter, n=count, faces=_choices(dice, faces)) for faces, count in named.items()][:-1]
    return parts


def _counted(dice: DiceSet, faces: frozenset[Face], count: int) -> str:
    if len(faces) == 1 and (noun := dice.words_for(min(faces)).counted):
        return ngettext(*noun, count)
    if faces == dice.parities.get("even"):
        return ngettext("{n} even die", "{n} even dice", count)
    if faces == dice.parities.get("odd"):
        return ngettext("{n} odd die", "{n} odd dice", count)
    if dice.has_pips and len(faces) > 2 and "".join(sorted(faces)) in "".join(dice.faces):
        return ngettext(
            "{n} die from {low} to {high}", "{n} dice from {low} to {high}", count, low=min(faces), high=max(faces)
        )
    return ngettext(*dice.phrases.counted, count, faces=_choices(dice, faces))


def _shape(dice: DiceSet, steps: tuple[int, ...], count: int) -> str:
    """Words `count` letters that each ask for dice at these steps above their face."""
    if steps == (0,):
        return ngettext(*dice.phrases.different, count)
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
            return _("{n} numbers in a row", n=length)
        if by_step[0] + length - 1 == len(steps):
            return ngettext(
                "{alike} alike and the next number",
                "{alike} alike and the next {n} numbers",
                length - 1,
                alike=by_step[0],
            )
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
