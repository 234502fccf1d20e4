"""Dice as sorted multisets, kept apart by the kind of die."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import combinations, combinations_with_replacement, product
from math import factorial, prod

from knobel.core import spelling
from knobel.core.errors import N_, NN_, MalformedMove

Face = str
Faces = tuple[Face, ...]

# A goal counts each face in three bits, and keeps all the counts in one 32-bit integer.
MOST_DICE = 7
MOST_FACES = 7


@dataclass(frozen=True, slots=True)
class Hand:
    """Some dice: for each kind of die in the set, the faces that are up, sorted."""

    groups: tuple[Faces, ...]

    @classmethod
    def of(cls, groups: Iterable[Iterable[Face]]) -> "Hand":
        return cls(tuple(map(tuple, map(sorted, groups))))

    @property
    def faces(self) -> Faces:
        return sum(self.groups, ())

    @property
    def sizes(self) -> tuple[int, ...]:
        return tuple(map(len, self.groups))

    def __iter__(self) -> Iterator[tuple[int, Face]]:
        """Yields each die, as its kind and its face."""
        return ((kind, face) for kind, group in enumerate(self.groups) for face in group)

    def __len__(self) -> int:
        return sum(map(len, self.groups))

    def __bool__(self) -> bool:
        return any(self.groups)

    def __add__(self, other: "Hand") -> "Hand":
        return _together(self.groups, other.groups)

    def __sub__(self, other: "Hand") -> "Hand":
        pairs = zip(self.groups, other.groups, strict=True)
        return Hand.of((Counter(mine) - Counter(theirs)).elements() for mine, theirs in pairs)

    def __str__(self) -> str:
        return " | ".join(map(" ".join, self.groups)).strip()

    def holds(self, part: "Hand") -> bool:
        pairs = zip(self.groups, part.groups, strict=True)
        return all(wanted.count(face) <= mine.count(face) for mine, wanted in pairs for face in wanted)

    def parts(self) -> list["Hand"]:
        """Lists every different choice of these dice, from none to all."""
        choices = (
            dict.fromkeys(part for size in range(len(group) + 1) for part in combinations(group, size))
            for group in self.groups
        )
        return [Hand(groups) for groups in product(*choices)]

    def picked(self, positions: Iterable[int]) -> "Hand":
        """Returns the dice at these positions, counted through all the groups."""
        dice = list(self)
        chosen = [dice[position] for position in positions]
        return Hand.of((face for kind, face in chosen if kind == wanted) for wanted in range(len(self.groups)))

    def positions(self, part: "Hand") -> frozenset[int]:
        """Says where the dice of that part lie in this hand."""
        return first_positions(list(self), part)


@lru_cache(maxsize=64)
def _together(one: tuple[Faces, ...], other: tuple[Faces, ...]) -> Hand:
    """It is cached, since a move adds up the same dice several times."""
    return Hand.of([mine + theirs for mine, theirs in zip(one, other, strict=True)])


def first_positions(items: Iterable[object], wanted: Iterable[object]) -> frozenset[int]:
    """Returns the positions of the wanted items, each as often as it is wanted and present."""
    left = Counter(wanted)
    found = set()
    for position, item in enumerate(items):
        if left[item]:
            left[item] -= 1
            found.add(position)
    return frozenset(found)


@dataclass(frozen=True)
class DieKind:
    """A kind of die, and how many of it the game has."""

    name: str  # its sprite is `body-NAME`
    sides: Faces
    count: int
    title: str = N_("die")

    @cached_property
    def faces(self) -> Faces:
        return tuple(sorted(set(self.sides)))

    def ways_to_throw(self, faces: Faces) -> int:
        """Counts the ways in which dice of this kind can fall so that they show just these faces."""
        orders = factorial(len(faces)) // prod(factorial(faces.count(face)) for face in set(faces))
        return orders * prod(map(self.sides.count, faces))


@dataclass(frozen=True)
class FaceWords:
    """The words for one face, not yet translated. Where one is left out, the face goes by its word in the notation."""

    name: str | None = None
    in_a_goal: tuple[str, str] | None = None  # from NP_, where a language inflects the name
    counted: tuple[str, str] | None = None  # from NN_, where the face is a noun: “a sun”, “{n} suns”
    spellings: tuple[str, ...] = ()  # what else people type for it; the first is suggested after a typing error


@dataclass(frozen=True)
class GoalPhrases:
    """The parts of a goal's sentence that name the dice. The defaults suit any dice."""

    counted: tuple[str, str] = NN_("{n} die showing {faces}", "{n} dice showing {faces}")
    counted_before_more: str | None = None  # a shorter form, where a list says its noun only at the end
    different: tuple[str, str] = NN_("any die", "{n} different faces")
    only: str = N_("every die a {faces}")
    none: str = N_("no {faces}")


@dataclass(frozen=True, eq=False)
class DiceSet:
    """All the dice of one game, with their words. The sprite of a face is `face-FACE`."""

    kinds: tuple[DieKind, ...]
    face_words: Mapping[Face, FaceWords] = field(default_factory=dict)
    phrases: GoalPhrases = field(default_factory=GoalPhrases)
    neutral_body: str | None = None  # for a face on no die in particular; else that of the first kind
    goals_drawn_by: str | None = None  # a module with `order_picture(goal)`, for a game with pictures of its own
    second_tries: int = 0  # how often in a turn a throw may be made again, where each must otherwise leave a die

    def __post_init__(self) -> None:
        if self.size > MOST_DICE:
            raise ValueError(f"A set has at most {MOST_DICE} dice, not {self.size}.")
        if len(self.faces) > MOST_FACES:
            raise ValueError(f"A set has at most {MOST_FACES} different faces, not {len(self.faces)}.")

    @cached_property
    def faces(self) -> Faces:
        return tuple(sorted({face for die in self.kinds for face in die.sides}))

    @cached_property
    def has_pips(self) -> bool:
        """Says whether the faces are digits in a row, as runs and ranges need them."""
        return all(len(face) == 1 for face in self.faces) and "".join(self.faces) in "0123456789"

    @cached_property
    def parities(self) -> dict[str, frozenset[Face]]:
        """Returns the faces that `even` and `odd` stand for. Only dice with pips have them."""
        if not self.has_pips:
            return {}
        odd = frozenset(face for face in self.faces if int(face) % 2)
        return {"even": frozenset(self.faces) - odd, "odd": odd}

    @cached_property
    def spellings(self) -> spelling.Spellings:
        return spelling.Spellings({face: words.spellings for face, words in self.face_words.items()})

    @cached_property
    def sizes(self) -> tuple[int, ...]:
        return tuple(die.count for die in self.kinds)

    @cached_property
    def size(self) -> int:
        return sum(self.sizes)

    @cached_property
    def empty(self) -> Hand:
        return Hand(((),) * len(self.kinds))

    @cached_property
    def throws(self) -> list[Hand]:
        """Lists every different throw of the whole set."""
        return list(self.throws_of(self.sizes))

    def throws_of(self, sizes: Iterable[int]) -> Iterator[Hand]:
        """Yields every different throw of so many dice of each kind."""
        groups = (combinations_with_replacement(die.faces, size) for die, size in zip(self.kinds, sizes, strict=True))
        return map(Hand, product(*groups))

    def words_for(self, face: Face) -> FaceWords:
        return self.face_words.get(face) or FaceWords()

    def one(self, kind: int, face: Face) -> Hand:
        return Hand(tuple((face,) * (group == kind) for group in range(len(self.kinds))))

    def missing_from(self, hand: Hand) -> tuple[int, ...]:
        """Counts the dice of each kind that are not in the hand."""
        return tuple([die.count - len(group) for die, group in zip(self.kinds, hand.groups, strict=True)])

    def read(self, text: str) -> Hand:
        """Reads the dice written in a move, such as `2 5 5` or `sun moon | star`."""
        groups = [[spelling.clean(word, self.spellings) for word in spelling.words(part)] for part in text.split("|")]
        if len(groups) != len(self.kinds):
            example = " | ".join(die.faces[0] for die in self.kinds)
            raise MalformedMove(N_("Write the dice like this: “{example}”."), example=example)
        for die, group in zip(self.kinds, groups, strict=True):
            if len(group) > die.count:
                raise MalformedMove(N_("There are only {count} such dice."), count=die.count)
            for face in group:
                if face not in die.faces:
                    reason = N_("This die cannot show “{face}”. It has: {faces}.")
                    raise MalformedMove(reason, face=face, faces=" ".join(die.faces))
        return Hand.of(groups)

    def read_some(self, text: str) -> Hand:
        """Works as `read` does, but refuses a text without dice."""
        if hand := self.read(text):
            return hand
        raise MalformedMove(N_("This move needs at least one die."))
