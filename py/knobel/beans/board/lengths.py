"""Lists the lengths in which an edition of Bean Dice is offered."""

from knobel.beans.board import words
from knobel.beans.rules.edition import Edition
from knobel.core.lengths import FULL, MEDIUM, SHORT, Lengths


def lengths(edition: Edition) -> Lengths:
    targets = {SHORT: edition.short_target, MEDIUM: edition.medium_target, FULL: edition.target}
    return Lengths("target", targets, words.score, edition.duration)
