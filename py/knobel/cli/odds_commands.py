"""`knobel odds`."""

from argparse import ArgumentParser, Namespace

from knobel.api.chances import goals_from, odds
from knobel.cli.common import Command, Output
from knobel.core.errors import N_
from knobel.games import games_with
from knobel.widgets.goal_words import goal_words
from knobel.widgets.language import percent, translate

_FIGURES = {"chance": N_("Chance"), "first_roll": N_("On one throw"), "turn": N_("In a whole turn")}


def _odds_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="one of " + ", ".join(game.key for game in games_with("odds")))
    parser.add_argument("goals", nargs="+", metavar="GOAL", help="a task, or orders that are to be met together")
    parser.add_argument("--attempts", type=int, metavar="N", help="for a task: the attempts that are left")
    parser.add_argument("--dice", help='for a task: the six dice on the table, as in "1 2 2 4 5 6"')


def _odds(arguments: Namespace) -> Output:
    figures = odds(arguments.game, *arguments.goals, attempts=arguments.attempts, dice=arguments.dice)
    goals = goals_from(arguments.game, arguments.goals)
    lines = [f"{translate(_FIGURES[name])}: {percent(chance, 2)}" for name, chance in figures.items()]
    return Output(figures, [*map(goal_words, goals), *lines])


COMMANDS = (Command("odds", "the exact chance of a goal", _odds_arguments, _odds),)
