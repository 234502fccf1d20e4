"""Reads a goal, or says which word is wrong and what was probably meant."""

from functools import lru_cache

from knobel.core import limits, spelling
from knobel.core.dice import DiceSet, Face
from knobel.core.errors import N_, MalformedGoal
from knobel.core.goal import COMPARISONS, AnyOf, Clause, Every, Goal, Letter, Measure, Pattern
from knobel.core.spelling import Token

LETTERS = tuple("abcdefg")
_PARITIES = ("even", "odd")
_PIP_WORDS = {"sum", "spread", "+", "-", *_PARITIES}
_CLAUSE_STARTS = {"all", "no", "sum", "spread"}
_END = ""


@lru_cache(maxsize=2048)
def parse_goal(text: str, dice: DiceSet) -> Goal:
    if len(text) > limits.GOAL_LENGTH:
        raise _too_long(text)
    options = _Parser(text, dice).options()
    clean = " or ".join(", ".join(map(str, option)) for option in options)
    if len(clean) > limits.GOAL_LENGTH:  # else a record could hold a goal that it cannot read back
        raise _too_long(text)
    return Goal(clean, options, dice)


def parse_goals(text: str, dice: DiceSet) -> tuple[Goal, ...]:
    """Reads any number of goals, with semicolons between them."""
    goals = []
    start = 0
    for part in text.split(";"):
        start += len(part) - len(part.lstrip())
        try:
            goals.append(parse_goal(part.strip(), dice))
        except MalformedGoal as fault:
            fault.span = (start + fault.span[0], start + fault.span[1])
            raise
        start += len(part.lstrip()) + 1
    return tuple(goals)


def write_goals(goals: tuple[Goal, ...]) -> str:
    return "; ".join(map(str, goals))


def vocabulary(dice: DiceSet) -> set[str]:
    """Returns the words that a goal for these dice may use."""
    return {"or", "all", "no", *dice.faces, *LETTERS, *(_PIP_WORDS if dice.has_pips else ())}


def _too_long(text: str) -> MalformedGoal:
    return MalformedGoal(N_("A goal has at most {limit} characters."), (0, len(text)), limit=limits.GOAL_LENGTH)


class _Parser:
    def __init__(self, text: str, dice: DiceSet) -> None:
        self.dice = dice
        self.tokens = [*spelling.tokens(text, dice.spellings), Token(_END, "", (len(text), len(text)))]
        self.at = 0

    @property
    def next(self) -> Token:
        return self.tokens[self.at]

    def take(self) -> Token:
        self.at += 1
        return self.tokens[self.at - 1]

    def skip(self, word: str) -> bool:
        found = self.next.word == word
        self.at += found
        return found

    def options(self) -> tuple[tuple[Clause, ...], ...]:
        options = [self.option()]
        while self.skip("or"):
            options.append(self.option())
        if self.next.word != _END:
            raise self.stray()
        return tuple(options)

    def option(self) -> tuple[Clause, ...]:
        clauses = [self.clause()]
        while self.skip(","):
            clauses.append(self.clause())
        return tuple(clauses)

    def clause(self) -> Clause:
        if self.next.word in ("all", "no"):
            return Every(self.take().word, self.any_of(), self.dice)
        if self.next.word in ("sum", "spread") and self.dice.has_pips:
            return self.measure()
        slots = [self.slot()]
        while self.next.word not in (",", "or", _END, *_CLAUSE_STARTS):
            slots.append(self.slot())
        return Pattern(tuple(slots), self.dice)

    def measure(self) -> Measure:
        word = self.take()
        if self.next.word not in COMPARISONS:
            if self.next.word in ("=>", "=<"):
                raise self.misspelt(self.next.word[::-1])
            reason = N_("After “{word}” comes one of < <= = >= > and a number, as in “{word} >= 4”.")
            raise MalformedGoal(reason, word.span, word=word.typed)
        comparison = self.take()
        number = spelling.whole_number(self.next.word)
        if number is None:
            reason = N_("After “{word}” comes a whole number of a few digits, such as 20.")
            raise MalformedGoal(reason, comparison.span, word=comparison.typed)
        self.take()
        return Measure(word.word, comparison.word, number, self.dice)

    def slot(self) -> AnyOf | Letter:
        if self.next.word not in LETTERS:
            return self.any_of()
        letter = self.take()
        if self.next.word.isdigit() and self.next.span[0] == letter.span[1]:
            raise self.run_together(letter, self.next)
        if not (self.dice.has_pips and self.skip("+")):
            return Letter(letter.word)
        if self.next.word not in ("1", "2", "3", "4", "5"):
            reason = N_("After “{word}+” comes a number from 1 to 5, as in “{word}+1”.")
            raise MalformedGoal(reason, (letter.span[0], self.next.span[1]), word=letter.typed)
        return Letter(letter.word, int(self.take().word))

    def any_of(self) -> AnyOf:
        parts = [self.faces()]
        while self.skip("/"):
            parts.append(self.faces())
        return AnyOf(tuple(name for name, _ in parts), frozenset(face for _, faces in parts for face in faces))

    def faces(self) -> tuple[str, list[Face]]:
        if self.next.word in self.dice.parities:
            return self.next.word, list(self.dice.parities[self.take().word])
        low = self.face()
        if not (self.dice.has_pips and self.skip("-")):
            return low.word, [low.word]
        high = self.face()
        if high.word < low.word:
            reason = N_("A range runs upward: write “{high}-{low}”.")
            raise MalformedGoal(reason, (low.span[0], high.span[1]), low=low.word, high=high.word)
        return f"{low.word}-{high.word}", [face for face in self.dice.faces if low.word <= face <= high.word]

    def face(self) -> Token:
        if self.next.word not in self.dice.faces:
            raise self.stray()
        face = self.take()
        if self.next.word in LETTERS and self.next.span[0] == face.span[1]:
            raise self.run_together(face, self.next)
        return face

    def run_together(self, first: Token, second: Token) -> MalformedGoal:
        """Refuses `3a`, which might be three alike, or a 3 and another face."""
        reason = N_("“{word}” is ambiguous. Write each die by itself, as in “a a a” or “3 a”.")
        return MalformedGoal(reason, (first.span[0], second.span[1]), word=first.typed + second.typed)

    def misspelt(self, suggestion: str) -> MalformedGoal:
        reason = N_("“{word}” is not known here. Did you mean “{suggestion}”?")
        return MalformedGoal(reason, self.next.span, word=self.next.typed, suggestion=suggestion)

    def stray(self) -> MalformedGoal:
        """Returns the refusal of the next word, which cannot stand where it does."""
        word, typed, span = self.next
        faces = " ".join(self.dice.faces)
        known = vocabulary(self.dice)
        if len(self.tokens) == 1:
            return MalformedGoal(N_("The goal is empty. Try “a a a”."), span)
        if word == _END:
            last = self.tokens[-2]
            reason = N_("Something is missing after “{word}”. Add a face: {faces}.")
            return MalformedGoal(reason, last.span, word=last.typed, faces=faces)
        if word in ("and", "und", "&"):
            reason = N_(
                "“{word}” is ambiguous. Leave it out to ask for more dice, or write a comma to judge the same dice "
                "twice."
            )
            return MalformedGoal(reason, span, word=typed)
        if not self.dice.has_pips and (word in _PIP_WORDS or word.isdigit()):
            reason = N_("“{word}” needs dice with pips. Name each die by itself: {faces}.")
            return MalformedGoal(reason, span, word=typed, faces=faces)
        if word in known or word in (",", "/", *COMPARISONS):
            after_clause = self.at and self.tokens[self.at - 1].word not in (",", "or", "/", "-", *_CLAUSE_STARTS)
            if after_clause and word in (*_CLAUSE_STARTS, *self.dice.faces, *LETTERS, *_PARITIES):
                reason = N_("“{word}” cannot follow here. Put a comma before it, or a slash between faces.")
            else:
                reason = N_("“{word}” cannot stand here. Try a face: {faces}.")
            return MalformedGoal(reason, span, word=typed, faces=faces)
        if len(word) <= self.dice.size and (set(word) <= set(LETTERS) or set(word) <= set(self.dice.faces)):
            return self.misspelt(" ".join(word))
        if suggestion := spelling.nearest(typed, known, self.dice.spellings):
            return self.misspelt(suggestion)
        reason = N_("“{word}” is not known here. Try a letter from a to g, or a face: {faces}.")
        return MalformedGoal(reason, span, word=typed, faces=faces)
