"""Spreads the games of a match over the cores."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from knobel.coach.arena import Match, Outcome
from knobel.coach.bot_game import name_of

# A forked process has every function of this one, a lambda too. Only on Linux is it safe to fork.
CAN_FORK = sys.platform == "linux"
_SECONDS_TO_END = 5


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def usual_cores() -> int:
    """Returns all cores, or 1 where a new process would run the main script again, and with it the match."""
    return all_cores() if CAN_FORK or not hasattr(sys.modules["__main__"], "__file__") else 1


@contextmanager
def outcomes_of(match: Match, games: int, cores: int) -> Iterator[Iterator[Outcome]]:
    """Gives the outcomes in the order of the games. If the bots cannot be sent to workers, this process plays."""
    cores = min(cores, games)
    if cores == 1 or multiprocessing.current_process().daemon or not (CAN_FORK or _can_be_sent(match)):
        yield map(match.play, range(games))
        return
    context = multiprocessing.get_context("fork") if CAN_FORK else multiprocessing.get_context("spawn")
    with ExitStack() as running:
        workers: list[tuple[BaseProcess, Connection]] = []
        with _ctrl_c_ignored():
            for first in range(cores):
                reading, writing = context.Pipe(duplex=False)
                process = context.Process(
                    target=_work, args=(match, range(first, games, cores), reading, writing), daemon=True
                )
                process.start()
                writing.close()  # so that the pipe ends when its worker does
                for last_to_first in (reading.close, process.join, process.kill):
                    running.callback(last_to_first)
                workers.append((process, reading))
        yield (_outcome(match, number, *workers[number % cores]) for number in range(games))


def _outcome(match: Match, number: int, process: BaseProcess, pipe: Connection) -> Outcome:
    """Each worker has a pipe of its own, since a `Pool` would wait for ever for one that has died."""
    try:
        answer: Outcome | Exception = pipe.recv()
    except (EOFError, OSError):
        process.join(_SECONDS_TO_END)
        status = process.exitcode or 0
        end = (
            f"was killed by signal {-status} ({signal.strsignal(-status)})"
            if status < 0
            else f"exited with status {status}"
        )
        game = f"game {number + 1} (seed “{match.seed_of(number)}”; {', '.join(map(name_of, match.bots))})"
        raise ChildProcessError(f"The process that played {game} {end}.") from None
    if isinstance(answer, Exception):
        raise answer
    return answer


def _can_be_sent(match: Match) -> bool:
    """A function travels as its name, which means nothing elsewhere if it is a notebook's."""
    try:
        return b"__main__" not in pickle.dumps(match)
    except (pickle.PicklingError, AttributeError, TypeError):
        return False


@contextmanager
def _ctrl_c_ignored() -> Iterator[None]:
    """Ctrl+C reaches every process. The workers ignore it from their start, and this one stops them."""
    with ExitStack() as afterwards:
        if threading.current_thread() is threading.main_thread():
            afterwards.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.SIG_IGN))
        yield


def _work(match: Match, numbers: range, reading: Connection, writing: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    reading.close()  # so that a worker ends when nobody listens any more
    with suppress(BrokenPipeError):
        try:
            for number in numbers:
                outcome = match.play(number)
                sys.stdout.flush()  # what a bot printed, since its worker is killed in the end
                writing.send(outcome)
        except Exception as error:
            error.add_note(traceback.format_exc())  # a traceback cannot be sent
            writing.send(error)
