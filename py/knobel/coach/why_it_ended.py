"""One sentence on why a seat won or lost: by luck, by its own decisions, or by the others' mistakes."""

from collections import defaultdict
from collections.abc import Iterable

from knobel.coach.explanation import key_decisions
from knobel.coach.review import Review
from knobel.core.seats import leaders
from knobel.table.seats import Person
from knobel.table.table import Table
from knobel.widgets.language import _

_NOTABLE = 0.2  # of a seat's even share of the win


def why_it_ended(table: Table, review: Review, seat: int) -> str:
    """It says “you” only to the one person who has played at this device. It is empty until the game is over."""
    if not table.state.over:
        return ""
    ending = table.game.coach.on_the_ending(table.states, seat) if table.game.has("coach") else ""
    return f"{_luck_or_play(table, review, seat)} {ending}".rstrip()


def _luck_or_play(table: Table, review: Review, seat: int) -> str:
    split, notable = review.split(seat), _NOTABLE / table.state.seats
    is_sound = -split.skill < notable and not any(each.is_costly for each in review.decisions(seat).values())
    outcome, play = _outcome(table, seat), split.skill + split.others
    if max(abs(split.luck), abs(play)) < notable:
        return _("{outcome}, and neither luck nor play tipped the scales.", outcome=outcome)
    if seat not in leaders(table.state.scores):
        sentence = _why_lost(table, review, seat, is_sound, notable)
    elif split.result - split.start < notable and split.luck < 0:
        sentence = _("{outcome}, and only bad luck stood in the way of more", outcome=outcome)
    else:
        sentence = _why_won(table, review, seat, is_sound, notable)
    return f"{sentence}."


def _outcome(table: Table, seat: int) -> str:
    winners, name = leaders(table.state.scores), table.setup.names[seat]
    is_you = tuple(table.setup.people) == (Person(seat),)
    if seat not in winners:
        return _("You lost") if is_you else _("{name} lost", name=name)
    if len(winners) > 1:
        return _("You shared the win") if is_you else _("{name} shared the win", name=name)
    return _("You won") if is_you else _("{name} won", name=name)


def _why_won(table: Table, review: Review, seat: int, is_sound: bool, notable: float) -> str:
    split, outcome = review.split(seat), _outcome(table, seat)
    play = split.skill + split.others
    others = table.setup.names[1 - seat] if table.state.seats == 2 else _("the others")
    if abs(play - split.luck) < notable < play:
        return _("{outcome} thanks to luck and to mistakes by {others} alike", outcome=outcome, others=others)
    if play > split.luck:
        if split.luck < -notable:
            return _("{outcome} in spite of bad luck, thanks to mistakes by {others}", outcome=outcome, others=others)
        return _("{outcome} mainly thanks to mistakes by {others}", outcome=outcome, others=others)
    if is_sound:
        return _("{outcome} with sound play and good luck", outcome=outcome)
    if play < -notable and split.skill < -notable:
        return _("{outcome} in spite of costly decisions, because luck made up for them", outcome=outcome)
    return _above_all(table, _("{outcome} mainly through luck", outcome=outcome), _luck(review, seat))


def _why_lost(table: Table, review: Review, seat: int, is_sound: bool, notable: float) -> str:
    split, outcome = review.split(seat), _outcome(table, seat)
    play = split.skill + split.others
    if abs(play - split.luck) < notable and split.skill < min(-notable, split.others):
        return _("{outcome} through bad luck and costly decisions alike", outcome=outcome)
    if split.luck <= play:
        if is_sound:
            return _("{outcome} through bad luck, not through bad play", outcome=outcome)
        if split.skill < -notable:
            return _("{outcome} mainly through bad luck, though costly decisions played a part", outcome=outcome)
        bad_luck = {step: -change for step, change in _luck(review, seat).items()}
        return _above_all(table, _("{outcome} mainly through bad luck", outcome=outcome), bad_luck)
    if split.others < split.skill:
        return _("{outcome} mainly because the others' mistakes helped a rival", outcome=outcome)
    if split.luck > notable:
        sentence = _("{outcome} in spite of good luck, through costly decisions", outcome=outcome)
    else:
        sentence = _("{outcome} mainly through costly decisions", outcome=outcome)
    losses = {step: each.loss for step, each in review.decisions(seat).items()}
    return _above_all(table, sentence, losses, told=dict(key_decisions(review, seat)))


def _luck(review: Review, seat: int) -> dict[int, float]:
    """Returns what chance changed with each move, by the number of moves before it."""
    return {step: Review(review.moments[step : step + 2]).split(seat).luck for step in range(len(review.moments) - 1)}


def _above_all(table: Table, sentence: str, weights: dict[int, float], told: Iterable[int] | None = None) -> str:
    """Adds the round whose moves weigh most, unless the review tells of moves and none of them is in that round."""
    if not table.game.has("coach"):
        return sentence
    rounds = table.game.coach.rounds(table.states)
    by_round: defaultdict[int, float] = defaultdict(float)
    for step, weight in weights.items():
        by_round[rounds[step]] += weight
    heaviest = max(by_round, key=by_round.__getitem__)
    if told is not None and heaviest not in {rounds[step] for step in told}:
        return sentence
    return _("{sentence}, above all in round {n}", sentence=sentence, n=heaviest)
