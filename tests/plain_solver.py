"""Slow, obvious versions of the goal language and the odds. They share no code with Knobel."""

from collections import Counter
from functools import cache
from itertools import combinations, permutations, product
from operator import eq, ge, gt, le, lt

PIPS = tuple("123456")
WHITE = ("black", "black", "blue", "orange", "red", "yellow")
BEIGE = ("blue", "blue", "green", "orange", "purple", "purple")
BEANS = tuple(sorted({*WHITE, *BEIGE}))
SIGNS = {"<": lt, "<=": le, "=": eq, ">=": ge, ">": gt}


def faces_of(word):
    found = set()
    for part in word.split("/"):
        if "-" in part:
            found |= {pip for pip in PIPS if part[0] <= pip <= part[2]}
        else:
            found |= {"even": set("246"), "odd": set("135")}.get(part, {part})
    return found


def meets(goal, dice, all_faces):
    options = (option.split(", ") for option in goal.split(" or "))
    return any(all(holds(clause.split(), dice, all_faces) for clause in option) for option in options)


def holds(words, dice, all_faces):
    if words[0] not in ("all", "no", "sum", "spread"):
        return fills(words, dice, all_faces)
    if len(dice) < len(all_faces):  # every set in the tests has as many faces as dice
        return False
    if words[0] in ("all", "no"):
        return all((die in faces_of(words[1])) == (words[0] == "all") for die in dice)
    pips = [int(die) for die in dice]
    return SIGNS[words[1]](sum(pips) if words[0] == "sum" else max(pips) - min(pips), int(words[2]))


def fills(slots, dice, all_faces):
    def is_letter(slot):
        return slot.split("+")[0] in tuple("abcdefg")

    letters = sorted({slot[0] for slot in slots if is_letter(slot)})
    named = {min(faces_of(slot)) for slot in slots if not is_letter(slot) and len(faces_of(slot)) == 1}
    for chosen in permutations([face for face in all_faces if face not in named], len(letters)):
        face = dict(zip(letters, chosen, strict=True))
        wanted = [
            {str(int(face[slot[0]]) + int(slot[2])) if "+" in slot else face[slot]}
            if is_letter(slot)
            else faces_of(slot)
            for slot in slots
        ]
        if each_gets_a_die(wanted, list(dice)):
            return True
    return False


def each_gets_a_die(wanted, dice):
    return not wanted or any(each_gets_a_die(wanted[1:], without(dice, die)) for die in wanted[0] & set(dice))


def without(dice, die):
    return dice[: dice.index(die)] + dice[dice.index(die) + 1 :]


@cache
def throws(sides, count):
    ways = Counter(tuple(sorted(throw)) for throw in product(sides, repeat=count))
    return [(throw, times / len(sides) ** count) for throw, times in ways.items()]


@cache
def parts(dice):
    return {part for size in range(len(dice) + 1) for part in combinations(dice, size)}


def task_solver(goal):
    """A function from the kept dice and the attempts left to the chance."""
    met = cache(lambda dice: meets(goal, dice, PIPS))

    @cache
    def on_table(dice, attempts):
        if met(dice) or not attempts:
            return float(met(dice))
        return max(after_keeping(kept, attempts) for kept in parts(dice) if len(kept) < 6)

    @cache
    def after_keeping(kept, attempts):
        return sum(p * on_table(tuple(sorted(kept + throw)), attempts - 1) for throw, p in throws(PIPS, 6 - len(kept)))

    return after_keeping


def turn_solver(worth, white_dice=(WHITE, 4), beige_dice=(BEIGE, 3)):
    """A function from the white and beige dice on the field to the expected worth of the full field."""
    (white_sides, white_count), (beige_sides, beige_count) = white_dice, beige_dice

    @cache
    def value(white, beige, throws_left=None):
        if len(white) + len(beige) == white_count + beige_count:
            return float(worth(white + beige))
        if throws_left == 0:
            return 0.0
        left = throws_left and throws_left - 1
        return sum(
            p
            * q
            * max(
                value(tuple(sorted(white + w)), tuple(sorted(beige + b)), left)
                for w in parts(whites)
                for b in parts(beiges)
                if w or b
            )
            for whites, p in throws(white_sides, white_count - len(white))
            for beiges, q in throws(beige_sides, beige_count - len(beige))
        )

    return value


def order_solver(goal):
    return turn_solver(lambda field: meets(goal, field, BEANS))
