"""A bot that is named as `mybot.py:choose`."""

import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from pathlib import Path
from types import ModuleType

from knobel.coach.bot_game import AnyBot, Chooser
from knobel.core.errors import N_, KnobelError
from knobel.core.state import State

_modules_by_folder: defaultdict[Path, dict[str, ModuleType]] = defaultdict(dict)


class BotInFile:
    """This bot holds only names, so that it can be sent to another process. What it prints goes to standard error."""

    def __init__(self, file: Path, function: str) -> None:
        self._file, self._function = file, function
        self.__name__ = f"{file}:{function}"
        self._folder = file.resolve().parent
        with redirect_stdout(sys.stderr), _importing_from(self._folder):
            _loaded(file, function)

    def __call__(self, state: State) -> str:
        with redirect_stdout(sys.stderr), _importing_from(self._folder):
            return _loaded(self._file, self._function)(state)


def player_named(text: str) -> AnyBot:
    file, colon, function = text.rpartition(":")
    if text.endswith(".py"):
        raise KnobelError(N_("Name the function too, as in “{file}:choose”."), file=text)
    if colon and not Path(file).exists() and Path(f"{file}.py").exists():
        raise KnobelError(N_("Name the file with its ending, as in “{bot}”."), bot=f"{file}.py:{function}")
    return BotInFile(Path(file), function) if colon else text


@contextmanager
def _importing_from(folder: Path) -> Iterator[None]:
    """As a script would, a bot can import the files beside it. Another bot may have its own of the same names."""
    own, before = _modules_by_folder[folder], set(sys.modules)
    sys.modules.update(own)
    sys.path.append(str(folder))
    try:
        yield
    finally:
        sys.path.remove(str(folder))
        for name in sys.modules.keys() - before:
            top = name.partition(".")[0]
            if top not in before and any((folder / each).exists() for each in (top, f"{top}.py")):
                own[name] = sys.modules.pop(name)


def _loaded(file: Path, function: str) -> Chooser:
    found: Chooser | None = getattr(_module(file), function, None)
    if not callable(found):
        raise KnobelError(N_("{file} has no function “{function}”."), file=file, function=function)
    return found


@cache
def _module(file: Path) -> ModuleType:
    module = ModuleType(f"knobel_bot_{len(sys.modules)}")
    module.__file__ = str(file)
    source = file.read_bytes()
    sys.modules[module.__name__] = module
    try:
        exec(compile(source, file, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        reason = N_("{file} could not be loaded. {kind}: {cause}")
        raise KnobelError(reason, file=file, kind=type(error).__name__, cause=error) from None
    return module
