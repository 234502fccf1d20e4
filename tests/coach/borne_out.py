"""Checks what a reason claims against its position. A reason that no check knows fails."""

import re
from collections import Counter

from knobel.beans.solver import odds as bean_odds
from knobel.bidding.solver import odds as bid_odds
from knobel.games import game_named
from knobel.widgets.dice import face_name
from knobel.widgets.language import percent

CHECKS = {}


def claim(pattern):
    return lambda check: CHECKS.setdefault(pattern, check)


def check_reason(state, decision, reason):
    """Returns the patterns that the reason is made of."""
    found, rest = [], reason
    for pattern, check in CHECKS.items():
        if match := re.search(pattern, rest):
            assert check(state, decision, *(int(fact) if fact.isdigit() else fact for fact in match.groups(""))), reason
            found, rest = [*found, pattern], rest.replace(match[0], "")
    assert not rest.strip(), reason
    return found


# Picks of dice


def chances_for(aim, state, picks):
    if aim == "the task":
        return [bid_odds.chance(state.task, state.attempts_left, pick) for pick in picks]
    farm, (count, *_rest) = state.farms[state.roller], map(int, re.findall(r"\d+", aim) or "1")
    orders = farm.orders_to_come[:count]
    if aim.startswith("a harvest"):
        stop = next(done for done in range(farm.done, state.edition.orders) if state.edition.taler_for(done) == count)
        orders = farm.active[farm.done : stop] + farm.cover[:1]
    return [bean_odds.chance(orders, state.field + pick, state.tries_used + (not pick)) for pick in picks]


def dice_in(words):
    return Counter({name: int(times or 1) for name, times in re.findall(r"\b(?!and)(\w+)(?: \((\d)×\))?", str(words))})


@claim(
    r"For (.+) it is better to (?:build on (.+) than on (.+)|throw (.+) again, and so to try with more dice"
    r"|hold on to (.+) than to throw again|take this from the other kind of die, as their sides differ)\. "
    r"That raises the chance from (\S+) to (\S+)\."
)
def better_pick(state, decision, aim, build_on, instead_of, throw, hold, chance, at_best):
    picks = decision.chosen.move.dice, decision.best.move.dice
    mine, best = (Counter(face_name(state.dice_set, face) for face in pick.faces) for pick in picks)
    worse, better = chances_for(aim, state, picks)
    named = dice_in(instead_of or throw), dice_in(build_on or hold)
    return (
        worse < better
        and (chance, at_best) == (percent(worse), percent(better))
        and named == (mine - best, best - mine)
    )


# Bids


def made(state, bid):
    return bid_odds.chance(state.task, bid)


def pays(state, bid):
    blue, violet = state.stakes
    return made(state, bid) * blue >= (1 - made(state, bid)) * violet - 1e-9


def break_even(state):
    return percent(state.stakes[1] / sum(state.stakes))


def bidding_after(state, move):
    states = [state.after(move)]
    while states[-1].due == "bid":
        states.append(states[-1].after(game_named("bidding").strategy.choose("expert", states[-1])))
    return states


def endings(state, decision):
    return [bidding_after(state, each.move)[-1] for each in (decision.chosen, decision.best)]


def on_average(ending, worth):
    chance = made(ending, ending.lowest_bid)
    return chance * worth(ending.scores_if_made) + (1 - chance) * worth(ending.scores_if_missed)


def role(ending, seat):
    kind = "bet against a" if seat in ending.dropouts else "shared" if len(ending.still_in) > 1 else "lone"
    return f"a {kind} bid of {ending.lowest_bid}"


def compares(state, decision, seat, worth, *roles):
    worse, better = endings(state, decision)
    return on_average(worse, worth) < on_average(better, worth) and roles == (role(worse, seat), role(better, seat))


@claim(r"It leaves the others the bid of (\d+), which still pays: it is made with (\S+)\.")
def leaves_a_bid(state, decision, bid, chance):
    return bid < decision.chosen.move.attempts and pays(state, bid) and chance == percent(made(state, bid))


@claim(r"It is too soon to give up: a bid of (\d+) is made with (\S+), and a bid pays from (\S+) up\.")
def gives_up(state, _decision, bid, *figures):
    return bid in state.allowed_bids and pays(state, bid) and figures == (percent(made(state, bid)), break_even(state))


@claim(r"(\d+) throws? \w+ too few for this task: it is made with (\S+), and a bid pays only from (\S+) up\.")
def too_few(state, decision, bid, *figures):
    is_theirs = bid == decision.chosen.move.attempts
    return is_theirs and not pays(state, bid) and figures == (percent(made(state, bid)), break_even(state))


@claim(r"This bid pays on points, but that is not all\.(?: The scores and the others' answers count too\.)?")
def pays_on_points(state, decision):
    return pays(state, decision.chosen.move.attempts)


@claim(r"In the last round only first place counts, and (.+) gets there more often than (.+)\.")
def last_round(state, decision, better, worse):
    def share(scores):
        return (scores[decision.seat] == max(scores)) / scores.count(max(scores))

    return state.is_last_round and compares(state, decision, decision.seat, share, worse, better)


@claim(r"A rival can join this bid, and whoever stood there first must then go lower or bet against\.")
def crowded_out(state, decision):
    bid = decision.chosen.move.attempts
    asked = next(each for each in bidding_after(state, decision.chosen.move) if each.to_move == decision.seat)
    return asked.stones.count(bid) > 1 and bid not in asked.allowed_bids


@claim(r"It lets the others off with a bid of (\d+)\. They can be pushed down to (\d+), which they miss more often\.")
def lets_off(state, decision, *bids):
    ends = endings(state, decision)
    is_out = all(decision.seat in each.dropouts for each in ends)
    return is_out and bids == tuple(each.lowest_bid for each in ends) and made(state, bids[0]) > made(state, bids[1])


def lead_of(seat, scores):
    return scores[seat] - max(score for other, score in enumerate(scores) if other != seat)


@claim(r"If all bid well, it ends on the leader's side, where the gap of (\d+) points? cannot shrink\.")
def leaders_side(state, decision, gap):
    ending = endings(state, decision)[0]
    leads = [lead_of(decision.seat, each) for each in (state.scores, ending.scores_if_made, ending.scores_if_missed)]
    return leads[0] == max(leads) == -gap


@claim(r"If all bid well, it risks the lead of (\d+) points?, which is safe on the nearest rival's side\.")
def risks_the_lead(state, decision, lead):
    ending = endings(state, decision)[0]
    at_worst = min(lead_of(decision.seat, each) for each in (ending.scores_if_made, ending.scores_if_missed))
    return at_worst < lead == lead_of(decision.seat, state.scores)


@claim(r"If all bid well, it leads to (.+), which scores less often than (.+)\.")
def scores_less_often(state, decision, *roles):
    seat = decision.seat
    return compares(state, decision, seat, lambda scores: scores[seat] > state.scores[seat], *roles)


@claim(r"If all bid well, it leads to (.+), which pays less on average than (.+)\.")
def pays_less(state, decision, *roles):
    return compares(state, decision, decision.seat, lambda scores: scores[decision.seat], *roles)


@claim(r"If all bid well, it hands the rival with (\d+) points? (.+), which pays better than (.+)\.")
def helps_a_rival(state, decision, score, *roles):
    rivals = [seat for seat in range(state.seats) if seat != decision.seat and state.scores[seat] == score]
    return any(compares(state, decision, rival, lambda scores, at=rival: -scores[at], *roles) for rival in rivals)


@claim(r"A gap of (\d+) points calls for a risk: making the bid brings (\d+), and betting against only (\d+)\.")
def long_shot(state, decision, gap, *stakes):
    is_out = [decision.seat in each.dropouts for each in endings(state, decision)]
    return (-gap, stakes, is_out) == (lead_of(decision.seat, state.scores), state.stakes, [True, False])


@claim(r"If all bid well, it ends the same, but it leaves the others less room to go wrong\.")
def same_ending(state, decision):
    return len({(each.lowest_bid, each.still_in) for each in endings(state, decision)}) == 1


# Bean Dice


def planted(state, decision):
    return [getattr(each.move, "dice", state.dice_set.empty) for each in (decision.chosen, decision.best)]


@claim(
    r"For (.+) it is better to (take the second try than to give up a die|plant now, and to keep the second try for a "
    r"worse throw)\. That raises the chance from (\S+) to (\S+)\."
)
def second_try(state, decision, aim, advice, chance, at_best):
    worse, better = chances_for(aim, state, planted(state, decision))
    repeats = decision.best if advice.startswith("take") else decision.chosen
    return str(repeats.move) == "repeat" and worse < better and (chance, at_best) == (percent(worse), percent(better))


def gifts(state, decision, rivals):
    orders = tuple(farm.next_order for farm in rivals)
    fields = (state.field + dice for dice in planted(state, decision))
    given = [bean_odds.any_in_one_throw(orders, state.dice_set.missing_from(field)) for field in fields]
    return given[0] > given[1] and tuple(map(percent, given))


def rivals_of(state):
    return [farm for seat, farm in enumerate(state.farms) if seat != state.roller]


_HELPS = r"the next throw helps with (\S+), not (\S+)\."


@claim(rf"The others use every throw too, and the dice that are left suit their orders: {_HELPS}")
def gift_to_all(state, decision, *figures):
    return figures == gifts(state, decision, rivals_of(state))


@claim(rf"The dice that are left suit the order of the rival with (\d+) Taler: {_HELPS}")
def gift_to_one(state, decision, taler, *figures):
    return any(figures == gifts(state, decision, [farm]) for farm in rivals_of(state) if farm.taler == taler)


@claim(r"The extra dice do nothing for the next order, and leave fewer to throw for the orders after it\.")
def extra_dice(state, decision):
    chosen, best = planted(state, decision)
    return len(chosen) > len(best) and decision.chosen.chance <= decision.best.chance


def harvested(state, seat):
    return state.play(f"harvest {seat}").scores[seat]


@claim(r"The game is ending, so this is the last chance to harvest (\d+) Taler\.")
def last_chance(state, decision, taler):
    seat = decision.seat
    return max(state.scores) >= state.rules.target and harvested(state, seat) == state.scores[seat] + taler


@claim(r"A harvest reaches the target of (\d+) Taler, and waiting gives the others time\.")
def reaches_the_target(state, decision, target):
    return harvested(state, decision.seat) >= target == state.rules.target


@claim(r"These dice fit the next card, so a harvest brings (\d+) Taler and a start on that card\.")
def fits_the_next_card(state, decision, taler):
    farm = state.farms[decision.seat]
    return farm.cover[0].met_by(state.checked_dice) and harvested(state, decision.seat) == farm.taler + taler


@claim(r"The card is full, so no throw can help until it is harvested\.")
def is_full(state, decision):
    return state.farms[decision.seat].done == state.edition.orders


@claim(r"This order is harder than the first of the next card: a whole turn meets it with (\S+), not (\S+)\.")
def harder_order(state, decision, *figures):
    farm = state.farms[decision.seat]
    chances = [bean_odds.chance((order,)) for order in (farm.next_order, farm.cover[0])]
    return chances[0] < chances[1] and figures == tuple(map(percent, chances))


@claim(r"It ends the game, and the last harvest brings another player as many Taler or more\.")
def loses_the_last_harvest(state, decision):
    end = state.play(f"harvest {decision.seat}")
    while not end.over:
        end = end.play(f"wait {end.to_move}" if end.due == "answer" else f"card {state.edition.typical_card}")
    rivals = (taler for seat, taler in enumerate(end.scores) if seat != decision.seat)
    return max(rivals) >= harvested(state, decision.seat)


@claim(r"It ends the game while another player can still harvest to catch up\.")
def ends_too_soon(state, decision):
    level = harvested(state, decision.seat)
    return level >= state.rules.target and any(
        state.farms[at].taler_after_a_harvest >= level for at in state.checkers[1:]
    )


@claim(
    r"The card is worth growing: one more order raises it from (\d+) to (\d+) Taler, "
    r"and a whole turn meets that order with (\S+)\."
)
def worth_growing(state, decision, now, then, chance):
    farm = state.farms[decision.seat]
    is_paid_so = now == state.edition.taler_for(farm.done) < then == state.edition.taler_for(farm.done + 1)
    return is_paid_so and chance == percent(bean_odds.chance((farm.next_order,)))
