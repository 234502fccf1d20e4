"""The odds in the Python and the cut-down numpy of the built site, which are not those of the other tests."""

import ast
import csv
import gzip
import json
import subprocess
from pathlib import Path

import pytest

from knobel.site.python_code import shipped_files
from knobel.site.runtime import runtime
from tests import plain_solver
from tests.beans.positions import card
from tests.playing import DATA, record_json

PROGRAM = """
import json
import numpy
from knobel.core.goal_parser import parse_goals
from knobel.games import game_named
from knobel.table.record_json import record_from
from knobel.table.table import Table

def reported(row):
    game = game_named(row["game"])
    dice = game.rules.DICE
    goals = parse_goals(row["goal"], dice)
    if row["attempts"].isdigit():
        return game.odds.report(goals, int(row["attempts"]), dice.read(row["dice"]))["chance"]
    return game.odds.report(goals, None, None)[row["attempts"]]

def hinted(record):
    table = Table(record_from(record))
    return {str(hint.move): hint.chance for hint in table.game.hints(table.state)}

rows, records = json.loads(GIVEN)
json.dumps([numpy.__file__, list(map(reported, rows)), list(map(hinted, records))])
"""
WHAT_IS_MISSING = """
import json, pkgutil

def is_missing(name):
    try:
        pkgutil.resolve_name(name)
    except (AttributeError, ImportError):
        return True

json.dumps(list(filter(is_missing, NAMES)))
"""
TASK, ORDER = "6 6, no 1 or 1 1 1", "no blue/red"
THROW = "roll black blue red yellow | blue green purple"


def in_the_shipped_python(site, folder, program):
    zips = [folder / f"{name}.zip" for name in ("python_stdlib", "knobel", "numpy")]
    for unpacked in zips:
        [pack] = site.rglob(f"{unpacked.stem}*.pack")
        unpacked.write_bytes(gzip.decompress(pack.read_bytes()))
    pyodide = (runtime().packages / "pyodide/pyodide.mjs").as_uri()
    command = ["node", Path(__file__).with_name("shipped_python.mjs"), pyodide, *zips]
    return json.loads(subprocess.check_output(command, input=program.encode()))


def test_the_reference_odds_and_the_plain_solvers_hints_hold_in_what_is_shipped(site, tmp_path):
    rows = list(csv.DictReader((DATA / "odds.tsv").read_text().splitlines(), delimiter="\t"))
    records = [
        record_json("bidding", f"card {TASK}", "bid 4"),
        record_json("bidding", f"card {TASK}", "bid 4", "out", "roll 1 2 2 4 5 6"),
        record_json("beans", card(ORDER), card(), card(), card(), THROW),
    ]
    program = f"GIVEN = {json.dumps([rows, records])!r}{PROGRAM}"
    numpy_file, chances, (bids, keeps, placements) = in_the_shipped_python(site, tmp_path, program)

    assert numpy_file.endswith(".pyc")
    assert (len(chances), len(keeps)) == (66, 2**4 * 3 - 1)
    assert chances == pytest.approx([float(row["chance"]) for row in rows], abs=1e-9)
    task, order = plain_solver.task_solver(TASK), plain_solver.order_solver(ORDER)
    expected = {f"bid {bid}": task((), bid) for bid in range(1, 5)} | {"out": 1 - task((), 4)}
    assert bids == pytest.approx(expected, abs=1e-12)
    assert keeps == pytest.approx({move: task(tuple(move.split()[1:]), 3) for move in keeps}, abs=1e-12)
    placed = {move: [tuple(part.split()) for part in move.removeprefix("place ").split("|")] for move in placements}
    assert len(placed) == 2**7 - 1
    assert placements == pytest.approx({move: order(*dice) for move, dice in placed.items()}, abs=1e-12)


def names_from_numpy(source):
    """Each in full, such as `numpy.add.reduce`, however it was imported."""
    nodes, imported = list(ast.walk(ast.parse(source))), {}
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            home = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            imported |= {alias.asname or alias.name: home + alias.name for alias in node.names}
    chains = (ast.unparse(node).partition(".") for node in nodes if isinstance(node, ast.Attribute))
    used = (f"{imported[first]}.{rest}" for first, _, rest in chains if first in imported and "(" not in rest)
    return {name for name in (*imported.values(), *used) if name.partition(".")[0] == "numpy"}


def test_the_shipped_numpy_has_all_that_our_code_takes_from_it(site, tmp_path):
    ours = {name for file, text in shipped_files() if file.endswith(".py") for name in names_from_numpy(text)}
    cut = names_from_numpy("import numpy as n\nfrom numpy.linalg import norm\nn.bincount(n.ones(2))")
    program = f"NAMES = {sorted(ours | cut)}{WHAT_IS_MISSING}"
    assert ("numpy.float64" in ours, ours & {"numpy.bincount", "numpy.linalg.norm"}) == (True, set())
    assert in_the_shipped_python(site, tmp_path, program) == ["numpy.bincount", "numpy.linalg.norm"]
