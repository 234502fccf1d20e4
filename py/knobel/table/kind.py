"""What a record is the record of."""

from enum import Enum, auto


class Kind(Enum):
    GAME = auto()
    LESSON = auto()  # it counts in no results
    PAD = auto()  # its moves are the entries of a score pad
