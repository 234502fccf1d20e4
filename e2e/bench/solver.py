"""The numpy solvers beside the plain ones of the tests, each from scratch."""

from statistics import median
from timeit import repeat

from knobel.beans.editions.bean_dice import DICE as BEANS
from knobel.beans.solver.turn import solver_for
from knobel.bidding.rules.state import DICE as PIPS
from knobel.bidding.solver.odds import TaskSolver
from knobel.core.goal_parser import parse_goal
from tests import plain_solver

TASK, ORDER = "a a a b b b", "blue blue blue orange orange"


def numpy_task():
    TaskSolver([parse_goal.__wrapped__(TASK, PIPS)]).miss(PIPS.empty, 12)


def numpy_turn():
    turn = solver_for(BEANS)
    turn.met_by_tally.cache_clear()
    turn.solve(turn.met(parse_goal.__wrapped__(ORDER, BEANS))[turn.full].astype("float64"))


def against_the_plain_one(browsers):
    pairs = {
        "a task with 12 attempts": (numpy_task, lambda: plain_solver.task_solver(TASK)((), 12)),
        "a bean turn": (numpy_turn, lambda: plain_solver.order_solver(ORDER)((), ())),
    }
    for name, solvers in pairs.items():
        fast, plain = (1000 * median(repeat(solver, number=1, repeat=7)) for solver in solvers)
        yield f"Solving {name}", f"{fast:.1f} ms; plain {plain:.0f} ms; {plain / fast:.0f} times as fast"
