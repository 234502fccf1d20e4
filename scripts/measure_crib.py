"""Measures the bot `crib` against `steady` and the expert, and with each rule of its card left out.

Every match is played on the same seeds. Use other seeds while you look for rules, so that these stay a fair test.
"""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from playouts import command_line, each_game, in_points

from knobel.api.decks import cards_for
from knobel.coach.arena import Match, interval
from knobel.coach.bot_game import AnyBot
from knobel.core.crib import CRIB_BOT, CribRule
from knobel.core.state import State
from knobel.games import game_named, games_with

DECKS = Path(__file__).parent.parent / "tests/data"
_THREE_STEADY = ("steady",) * 3


def by_the_card_without(rule: CribRule, state: State) -> str:
    return str(game_named(state.game).crib.choose(state, without=rule))


def share_of_the_first(match: Match, number: int) -> float:
    return match.play(number, forecasts=False).shares[0]


def in_percent(shares: Sequence[float]) -> str:
    share = sum(shares) / len(shares)
    return "{:.1%} ({:.1%} to {:.1%})".format(share, *interval(share, len(shares)))


def worth(with_it: Sequence[float], without_it: Sequence[float], seats: int = 2) -> str:
    """The games of a seed are compared as one, so that the luck which they share drops out."""
    gains = [whole - less for whole, less in zip(with_it, without_it, strict=True)]
    return in_points([gains[first : first + seats] for first in range(0, len(gains), seats)])


def main() -> None:
    parser = command_line(__doc__, games=2000)
    parser.add_argument("game", choices=[game.key for game in games_with("crib")])
    parser.add_argument("--seed", default="proof of the crib", help="default: %(default)s")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    game = game_named(arguments.game)

    def shares(*bots: AnyBot, deck: Sequence[str] = ()) -> list[float]:
        match = Match(game.key, bots, arguments.seed, deck=deck)
        return each_game(partial(share_of_the_first, match), arguments.games, arguments.processes)

    print(f"{game.key}: the share of the wins in {arguments.games} games, with its 95 % interval")
    whole_card = shares(CRIB_BOT, "steady")
    print("against steady:", in_percent(whole_card), flush=True)
    at_four_seats = shares(CRIB_BOT, *_THREE_STEADY)
    print("against three steady:", in_percent(at_four_seats), flush=True)
    print("against the expert:", in_percent(shares(CRIB_BOT, "expert")), flush=True)
    unseen = cards_for(DECKS / f"unseen-{game.key}.txt", game, 2, {})
    print("against steady, on the unseen deck:", in_percent(shares(CRIB_BOT, "steady", deck=unseen)), flush=True)
    for number, rule in enumerate(game.crib.rules, start=1):
        less = shares(partial(by_the_card_without, rule), "steady")
        print(f"without rule {number}, {rule.title}: {in_percent(less)}; worth {worth(whole_card, less)}", flush=True)
        if less == whole_card:  # the rule may be one for a fuller table
            less = shares(partial(by_the_card_without, rule), *_THREE_STEADY)
            print(f"  against three steady: {in_percent(less)}; worth {worth(at_four_seats, less, 4)}", flush=True)


if __name__ == "__main__":
    main()
