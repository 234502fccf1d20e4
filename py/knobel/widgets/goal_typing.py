"""Applies a key to the text of a goal. The keys only edit text, so typing and tapping can be mixed."""

import re
from itertools import takewhile

from knobel.core import spelling
from knobel.core.goal_parser import LETTERS

_CLAUSE_KEYS = ("all", "no", "sum <", "sum <=", "sum =", "sum >=", "sum >", "spread <=")
_SHAPES = {"alike": ("{0}", "{0}"), "different": ("{0}", "{1}"), "run": ("{0}", "{0}+1", "{0}+2")}
_TIMES = re.compile("x([2-7])")
_LONGEST_RUN = 6


def after_key(text: str, key: str) -> str:
    text = text.rstrip()
    if key == "clear":
        return ""
    if key == "erase":
        return _erased(text)
    if key == "+1":
        found = re.search(r"\b([a-g])(?:\+([1-4]))?$", text)
        return f"{text} {found[1]}+{int(found[2] or 0) + 1}" if found else after_key(after_key(text, "a"), "a+1")
    if key in _SHAPES:
        return _with_shape(text, _SHAPES[key])
    if times := _TIMES.fullmatch(key):
        return _multiplied(text, int(times[1]))
    if key in ("/", ",", ";") or text.endswith("/"):
        return text + key
    if key.isdigit() and wants_a_digit(text):
        return text + " " * (not text[-1].isdigit()) + key
    return _with_words(text, key)


def wants_a_digit(text: str) -> bool:
    return bool(re.fullmatch(r"sum [<=>]+ ?\d?|spread [<=>]+", " ".join(_last_clause(text)[1])))


def ends_an_order(text: str, key: str) -> bool:
    """Says whether the key made a shape that is hardly ever added to, so that the next order can begin at once."""
    before, words = _last_clause(text)
    if key == "erase" or len(words) < 2 or words[-1].endswith("/"):
        return False
    if before:  # three dice, or three others
        return before.split()[3:] == ["or"] and len(words) == 3
    if words[0] == "no":
        return "/" in words[1]
    is_one_choice = len(set(words)) == 1 and "/" in words[0]
    is_all_different = len(set(words) & set(LETTERS)) == len(words)
    return bool(_TIMES.fullmatch(key)) and (is_one_choice or is_all_different)


def _last_clause(text: str) -> tuple[str, list[str]]:
    """Returns all before the last clause, and its words. A choice such as `1/6` is one word, and so is `a+1`."""
    start = max((token.span[1] for token in spelling.tokens(text) if token.word in (",", ";", "or")), default=0)
    clause = " ".join(token.word for token in spelling.tokens(text[start:]))
    return text[:start], re.sub(" ?([/+-]) ?", r"\1", clause).split()


def _is_pattern(words: list[str]) -> bool:
    return not words or words[0] not in ("all", "no", "sum", "spread")


def _with_words(text: str, key: str) -> str:
    words = _last_clause(text)[1]
    if key == "or" or not words:
        return f"{text} {key}".lstrip()
    if key in _CLAUSE_KEYS:
        return f"{text}, {key}"
    if words[0] in ("all", "no") and key[:1] not in _letters_in(key.split()):
        return f"{text}{'/' if words[1:] else ' '}{key.partition(' ')[0]}"
    return f"{text}{'' if _is_pattern(words) else ','} {key}"


def _letters_in(words: list[str]) -> set[str]:
    return {word.partition("+")[0] for word in words} & set(LETTERS)


def _free_letters(words: list[str]) -> list[str]:
    return sorted(set(LETTERS) - _letters_in(words))


def _with_shape(text: str, shape: tuple[str, ...]) -> str:
    free = _free_letters(_last_clause(text)[1])
    return _with_words(text, " ".join(shape).format(*free)) if len(free) > 1 else text


def _multiplied(text: str, count: int) -> str:
    """Grows or shrinks what was tapped last to so many dice."""
    before, words = _last_clause(text)
    if not words or not _is_pattern(words) or words[-1].endswith("/"):
        return text
    taken, dice = _resized(words, count)
    return " ".join([before, *words[:-taken], *dice]).lstrip()


def _resized(words: list[str], count: int) -> tuple[int, list[str]]:
    """Returns how many of the last words give way, and the dice that take their place."""
    last = words[-1]
    singles = list(takewhile(lambda word: words.count(word) == 1, reversed(words)))
    letter, _plus, step = last.partition("+")
    if step.isdigit() and int(step) < _LONGEST_RUN and singles[: int(step) + 1] == _run(letter, int(step) + 1)[::-1]:
        return int(step) + 1, _run(letter, min(count, _LONGEST_RUN))
    if len(letters := list(takewhile(LETTERS.__contains__, singles))) > 1:
        return len(letters), _free_letters(words[: -len(letters)])[:count]
    if len(faces := list(takewhile(lambda word: not _letters_in([word]), singles))) > 1:
        return len(faces), [_choice(faces)] * count
    return len(list(takewhile(last.__eq__, reversed(words)))), [last] * count


def _run(letter: str, length: int) -> list[str]:
    return [letter, *(f"{letter}+{step}" for step in range(1, length))]


def _choice(faces: list[str]) -> str:
    faces = sorted(faces)
    is_range = len(faces) > 2 and "".join(faces) in "123456"
    return f"{faces[0]}-{faces[-1]}" if is_range else "/".join(faces)


def _erased(text: str) -> str:
    """Takes away one die, one word or one digit."""
    tokens = spelling.tokens(text)
    whole = re.search(r"(?:\b[a-g]\+\d|\b(?:sum|spread) [<=>]+|\b\d-\d|\d)$", text)
    rest = text[: whole.start() if whole else tokens[-1].span[0] if tokens else 0].rstrip()
    if not rest.endswith("/") or text.endswith("/"):
        return rest
    return re.sub(r"\S*$" if _is_pattern(_last_clause(rest)[1]) else "/$", "", rest, count=1).rstrip()
