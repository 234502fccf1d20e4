"""Turns a finished game into a challenge and its link, and compares the results. See docs/ladder.md."""

import zlib
from collections.abc import Sequence
from dataclasses import asdict, astuple, dataclass, replace
from typing import Any

import htpy as h

from knobel.coach.grade import grade_name
from knobel.coach.words import aided_note
from knobel.core import files, limits
from knobel.core.errors import N_, KnobelError
from knobel.core.link_code import link_code, read_link_code
from knobel.core.options import is_score
from knobel.core.seats import replaced
from knobel.screens.frame.address import link
from knobel.screens.ladder.games import lone_person
from knobel.screens.setup.new_game import HUMAN, seated
from knobel.table.names import shown_names
from knobel.table.record import Record
from knobel.table.record_json import record_from
from knobel.table.review_notes import Accuracy, read_accuracy
from knobel.table.seats import Seat
from knobel.table.setup import Setup
from knobel.widgets.language import _

_NOTE = "challenge"
_RAW_DEFLATE = -15


@dataclass(frozen=True)
class Attempt:
    """An attempt is how one person did with the deal."""

    name: str
    scores: tuple[int, ...]  # of every seat
    accuracy: Accuracy | None  # None until the game is reviewed, and from a release that graded another way
    aided: bool = False  # the best move was shown


@dataclass(frozen=True)
class Challenge:
    deal: Setup
    sender: Attempt
    answered: Attempt | None = None  # that of whoever challenged the sender

    @property
    def seat(self) -> int:
        return self.deal.people[0].seat

    def taken_by(self, person: Seat) -> Record:
        setup = replace(self.deal, seats=replaced(self.deal.seats, self.seat, person))
        return Record(setup, unknown_notes={_NOTE: asdict(self.sender)})

    def is_the_deal_of(self, setup: Setup) -> bool:
        deal = self.deal
        is_alike = (setup.seed, setup.game, _bots(setup)) == (deal.seed, deal.game, _bots(deal))
        return is_alike and setup.start() == deal.start()

    @property
    def address(self) -> str:
        deal = self.deal
        attempts = [astuple(each) for each in (self.sender, self.answered) if each]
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
    return Challenge(setup, attempt, _challenger(record))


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
    """Earlier releases gave a loss per decision, in that place or by that name. It is no grade today."""
    has_scores = len(scores) == len(deal.seats) and all(map(is_score, scores))
    if not (has_scores and (accuracy is None or read_accuracy(accuracy) or 0 <= accuracy <= 1)):
        raise ValueError("no result of this deal")
    return Attempt(files.checked_name(name), tuple(scores), read_accuracy(accuracy), aided is True)


def _challenger(record: Record) -> Attempt | None:
    """A note that Knobel would not write is passed over: another program may use the key."""
    try:
        return _attempt(record.setup, **record.unknown_notes[_NOTE])
    except (KnobelError, ValueError, LookupError, TypeError):
        return None


def comparison(deal: Setup, attempts: Sequence[Attempt]) -> h.Element:
    names = shown_names([attempt.name for attempt in attempts])
    return h.table(".numbers.comparison", id="comparison")[
        h.tr[(h.th(scope="col")[title] for title in (_("Player"), _("Against the bots"), _("Grade")))],
        (
            h.tr[
                h.th(scope="row")[h.bdi[name]],
                h.td["{}\N{NO-BREAK SPACE}:\N{NO-BREAK SPACE}{}".format(*_own_and_best_other(deal, attempt))],
                h.td[
                    (attempt.accuracy and grade_name(attempt.accuracy)) or "\N{EN DASH}",
                    attempt.aided and [h.br, h.small[aided_note()]],
                ],
            ]
            for name, attempt in zip(names, attempts, strict=True)
        ),
    ]


def verdict(deal: Setup, own: Attempt, theirs: Attempt) -> str:
    """Compares the leads over the best bot: where a game ends at a target, two winners score much the same."""
    (own_score, own_rival), (their_score, their_rival) = (_own_and_best_other(deal, each) for each in (own, theirs))
    ahead, [name] = (own_score - own_rival) - (their_score - their_rival), shown_names([theirs.name])
    if ahead == 0:
        return _("You did as well as {name}.", name=name)
    return _("You did better than {name}!", name=name) if ahead > 0 else _("{name} did better.", name=name)


def _own_and_best_other(deal: Setup, attempt: Attempt) -> tuple[int, int]:
    others = list(attempt.scores)
    return others.pop(deal.people[0].seat), max(others)
