"""`make mutate`: runs cosmic-ray on the rules and the gate, or the parts named, and prints the faults that survive."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).parent.parent
# The modules of each part, and its tests, the quickest first.
PARTS = {
    "bidding": (["bidding/rules/state.py"], "tests/bidding/test_rules.py"),
    "beans": (["beans/rules/state.py", "beans/rules/cards.py"], "tests/beans/test_rules.py"),
    "gate": (
        ["table/table.py", "table/undo.py"],
        "tests/table/test_table.py tests/screens/test_order_by_order.py tests/table/test_gate.py",
    ),
}
# Swapping an operator for `**` or `<<`, or `==` for `is` and back, makes no fault that a person would make.
UNLIKELY = [
    r".*_(Pow|LShift|RShift|BitOr|BitAnd|BitXor|Div|FloorDiv|Mod|Mul|Is|IsNot)$",
    r".*BitOr_.*",
    r".*Invert",
    r".*_Is(Not)?_(Eq|Lt|LtE|Gt|GtE)$",
]


def survivors(part: str) -> list[str]:
    modules, test_files = PARTS[part]
    with tempfile.TemporaryDirectory() as scratch:
        for folder in ("py", "tests"):
            shutil.copytree(ROOT / folder, Path(scratch, folder), ignore=shutil.ignore_patterns("conftest.py"))
        tests = f"{sys.executable} -m pytest -xq --tb=no --assert=plain -p no:cacheprovider {test_files}"
        Path(scratch, "rules.toml").write_text(
            f"[cosmic-ray]\nmodule-path = {json.dumps([f'py/knobel/{name}' for name in modules])}\n"
            f"timeout = 30.0\ntest-command = {json.dumps(tests)}\n[cosmic-ray.distributor]\nname = 'local'\n"
            f"[cosmic-ray.filters.operators-filter]\nexclude-operators = {json.dumps(UNLIKELY)}\n"
        )
        environment = {**os.environ, "PYTHONPATH": "py", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}

        def run(tool: str, *arguments: str) -> str:
            command = [str(Path(sys.executable).with_name(tool)), *arguments]
            return subprocess.run(
                command, cwd=scratch, env=environment, check=True, capture_output=True, text=True
            ).stdout

        run("cosmic-ray", "baseline", "rules.toml")
        run("cosmic-ray", "init", "rules.toml", "mutants.sqlite")
        run("cr-filter-operators", "mutants.sqlite", "rules.toml")
        run("cosmic-ray", "exec", "rules.toml", "mutants.sqlite")
        results = [json.loads(line)[1] for line in run("cosmic-ray", "dump", "mutants.sqlite").splitlines()]
    tried = [result for result in results if result["test_outcome"]]
    diffs = [result["diff"] for result in tried if result["test_outcome"] == "survived"]
    changes = [line for diff in diffs for line in diff.splitlines() if line.startswith("+") and line[:3] != "+++"]
    return [f"{part}: {len(diffs)} of {len(tried)} mutants survive", *changes]


if __name__ == "__main__":
    with ThreadPoolExecutor() as pool:
        for report in pool.map(survivors, sys.argv[1:] or PARTS):
            print("\n".join(report))
