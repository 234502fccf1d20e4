"""Writes a bot for each game, measures both, and plots a deck's odds. Both are about as good as `steady`: beat them.

python examples/own_bots.py --games 400 --plot odds.svg
knobel arena bidding examples/own_bots.py:bidder expert
"""

from argparse import ArgumentParser
from html import escape
from pathlib import Path

import knobel


def likeliest(state: knobel.State) -> str:
    """The dice with the best chance to meet the task, or the next order."""
    return max(knobel.hints(state), key=lambda hint: hint.chance or 0).move


def bidder(state: knobel.State) -> str:
    """Bids the fewest attempts that make the task with 35 % or more."""
    facts, moves = state.facts(), state.legal_moves()
    if facts["due"] == "keep":
        return likeliest(state)
    for attempts in range(1, facts["rules"]["top_bid"] + 1):
        if f"bid {attempts}" in moves and knobel.odds("bidding", facts["task"], attempts=attempts)["chance"] >= 0.35:
            return f"bid {attempts}"
    return moves[-1]  # "out", or the top bid if it must open


def farmer(state: knobel.State) -> str:
    """Lets a card grow to 2 Taler, unless a harvest reaches the target. Until then it places dice as `steady` does."""
    facts = state.facts()
    seat = facts["to_move"]
    pays = facts["players"][seat]["pays"]
    if facts["due"] == "place":  # `steady` would play for the next card as soon as this one is ripe
        return likeliest(state) if pays == 1 else knobel.bot("steady")(state)
    is_enough = pays >= 2 or facts["scores"][seat] + pays >= facts["rules"]["target"]
    return f"harvest {seat}" if is_enough else f"wait {seat}"


def plot(deck: knobel.Deck) -> str:
    """A bar for each task, as SVG: its chance within three attempts."""
    tasks = sorted(((chances[2], card) for card, chances in zip(deck.cards, deck.chances, strict=True)), reverse=True)
    bars = "".join(
        f'<g transform="translate(200 {40 + 24 * row})"><text x="-8" y="14" text-anchor="end">{escape(card)}</text>'
        f'<rect width="{300 * chance:.1f}" height="18" fill="steelblue"/>'
        f'<text x="{300 * chance + 6:.1f}" y="14">{chance:.0%}</text></g>'
        for row, (chance, card) in enumerate(tasks)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="560" height="{48 + 24 * len(tasks)}" font-family="sans-serif">'
        f'<text x="200" y="24" font-weight="bold">Chance within three attempts</text>{bars}</svg>'
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--plot", type=Path, default="odds.svg")
    arguments = parser.parse_args()
    for game, mine in ("bidding", bidder), ("beans", farmer):
        result = knobel.arena(game, [mine, "steady"], games=arguments.games)["bots"][0]
        low, high = result["interval"]
        print(f"{result['bot']} wins {result['share']:.0%} against steady (95% interval: {low:.0%} to {high:.0%})")
    arguments.plot.write_text(plot(knobel.read_deck(game="bidding")), encoding="utf-8")
    print(f"The deck's odds are in {arguments.plot}")


if __name__ == "__main__":
    main()
