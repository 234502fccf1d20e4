"""Turns a finished game into a challenge and its link, and keeps the answers with the game. See docs/ladder.md."""

import zlib
from dataclasses import asdict, astuple, dataclass, replace
from typing import Any

from knobel.core import files, limits
from knobel.core.errors import N_, KnobelError
from knobel.core.link_code import link_code, read_link_code
from knobel.core.options import is_score
from knobel.core.seats import replaced
from knobel.screens.frame.address import link
from knobel.screens.ladder.games import REPLAY_NOTE, lone_person
from knobel.screens.players import is_a_real_name
from knobel.screens.setup.new_game import HUMAN, seated
from knobel.table.record import Accuracy, Record, read_accuracy
from knobel.table.record_json import record_from
from knobel.table.seats import Seat
from knobel.table.setup import Setup

_CHALLENGER_NOTE, _ANSWERS_NOTE = "challenge", "answers"
_MOST_ANSWERS = 20
_RAW_DEFLATE = -15


@dataclass(frozen=True)
class Attempt:
    """An attempt is how one person did with the deal."""

    name: str
    scores: tuple[int, ...]  # of every seat
    accuracy: Accuracy | None  # None until the game is reviewed, and from a release that graded another way
    aided: bool = False

    @property
    def is_named(self) -> bool:
        return is_a_real_name(self.name)

    def is_like(self, other: "Attempt") -> bool:
        """Compares two results without their grades, since a link of an earlier release has none."""
        return (self.name, self.scores) == (other.name, other.scores)


@dataclass(frozen=True)
class Challenge:
    deal: Setup
    sender: Attempt
    answered: Attempt | None = None  # that of whoever challenged the sender

    @property
    def seat(self) -> int:
        return self.deal.people[0].seat

    @property
    def attempts(self) -> list[Attempt]:
        return [self.sender, self.answered] if self.answered else [self.sender]

    def taken_by(self, person: Seat, is_a_replay: bool) -> Record:
        setup = replace(self.deal, seats=replaced(self.deal.seats, self.seat, person))
        notes = {_CHALLENGER_NOTE: asdict(self.sender), **({REPLAY_NOTE: True} if is_a_replay else {})}
        return Record(setup, unknown_notes=notes)

    def was_sent_from(self, own: "Challenge") -> bool:
        """Says whether this link came from that game. A deal's first game is known even after a change of name."""
        if self.answered and own.answered:
            return self.sender.is_like(own.sender) and self.answered.is_like(own.answered)
        return not (self.answered or own.answered) and self.sender.scores == own.sender.scores

    def answers(self, own: "Challenge") -> bool:
        if self.answered is None or self.was_sent_from(own):
            return False
        return self.answered.is_like(own.sender) if own.answered else self.answered.scores == own.sender.scores

    def is_the_deal_of(self, setup: Setup) -> bool:
        deal = self.deal
        is_alike = (setup.seed, setup.game, _bots(setup)) == (deal.seed, deal.game, _bots(deal))
        return is_alike and setup.start() == deal.start()

    @property
    def address(self) -> str:
        deal = self.deal
        attempts = [astuple(each) for each in self.attempts]
        content = [deal.game.key, _bots(deal), deal.first, dict(deal.rules), deal.seed, deal.own_deck, attempts]
        text = files.write_json({str(files.FORMAT): content})
        return link("challenge", deal=link_code(zlib.compress(text.encode(), level=9, wbits=_RAW_DEFLATE)))


def challenge_of(record: Record) -> Challenge | None:
    """Returns None unless the game is over, one person played it against bots, and the seed gave all luck."""
    setup, seat = record.setup, lone_person(record)
    if seat is None or setup.seed is None or setup.seeded_from or setup.real_dice or setup.real_cards:
        return None
    accuracy = record.filing.review.accuracy[seat] if record.filing.review.accuracy else None
    attempt = Attempt(setup.seats[seat].name, record.filing.final_scores, accuracy, seat in record.aided)
    return Challenge(setup, attempt, _noted_attempt(setup, record.unknown_notes.get(_CHALLENGER_NOTE)))


def answers_in(record: Record) -> list[Attempt]:
    """Returns the answers that were opened in this browser, the latest first."""
    notes = record.unknown_notes.get(_ANSWERS_NOTE)
    attempts = (_noted_attempt(record.setup, note) for note in (notes if isinstance(notes, list) else ()))
    return [attempt for attempt in attempts if attempt]


def with_answer(record: Record, answer: Attempt) -> Record:
    """Returns the record with that answer noted, unless it has it already."""
    if any(map(answer.is_like, known := answers_in(record))):
        return record
    notes = [asdict(each) for each in [answer, *known][:_MOST_ANSWERS]]
    return replace(record, unknown_notes={**record.unknown_notes, _ANSWERS_NOTE: notes})


def read_challenge(code: str) -> Challenge:
    if not (deflated := read_link_code(code)):
        raise KnobelError(N_("This challenge is cut off or changed. Ask for the link again."))
    try:
        text = zlib.decompressobj(_RAW_DEFLATE).decompress(deflated, limits.RECORD_BYTES).decode()
        game, bots, first, rules, seed, deck, attempts = files.read_json(text)[str(files.FORMAT)]
        deal = _deal({"game": game, "first": first, "rules": rules, "seed": seed}, bots, deck)
        return Challenge(deal, *(_attempt(deal, *facts) for facts in attempts))
    except (KnobelError, ValueError, LookupError, TypeError, zlib.error):
        reason = N_("Knobel cannot read this challenge. It is damaged, or comes from a newer version.")
        raise KnobelError(reason) from None


def _bots(setup: Setup) -> list[str | None]:
    return [seat.bot for seat in setup.seats]


def _deal(facts: dict[str, Any], bots: Any, deck: Any) -> Setup:
    """Reads the deal with the checks that any record gets."""
    seats, notes = [{"name": "", "bot": bot} for bot in bots], {"deck": deck} if deck else {}
    setup = record_from({**facts, "format": files.FORMAT, "seats": seats, "moves": [], "knobel": notes}).setup
    if len(setup.people) != 1 or setup.seed is None:
        raise ValueError("no deal for one person")
    return replace(setup, seats=seated([bot or HUMAN for bot in _bots(setup)]))


def _attempt(
    deal: Setup, name: Any, scores: Any, accuracy: Any = None, aided: Any = False, loss: Any = None
) -> Attempt:
    """Reads a result. Earlier releases had a `loss` in the place of the accuracy, which is passed over."""
    has_scores = len(scores) == len(deal.seats) and all(map(is_score, scores))
    if not (has_scores and (accuracy is None or read_accuracy(accuracy) or 0 <= accuracy <= 1)):
        raise ValueError("no result of this deal")
    return Attempt(files.checked_name(name), tuple(scores), read_accuracy(accuracy), aided is True)


def _noted_attempt(deal: Setup, note: Any) -> Attempt | None:
    """A note that Knobel would not write is passed over: another program may use the key."""
    try:
        return _attempt(deal, **note)
    except (KnobelError, ValueError, LookupError, TypeError):
        return None
