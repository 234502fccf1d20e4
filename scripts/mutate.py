"""`make mutate`: runs cosmic-ray on the rules of both games, in copies of the sources, and prints what survives."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).parent.parent
MODULES = {"bidding": ["rules.py"], "beans": ["rules.py", "cards.py"]}
# Swapping an operator for `**` or `<<`, or `==` for `is`, makes no fault that a person would make, and most mutants.
UNLIKELY = [r".*_(Pow|LShift|RShift|BitOr|BitAnd|BitXor|Div|FloorDiv|Mod|Mul|Is|IsNot)$", r".*BitOr_.*", r".*Invert"]


def survivors(game: str) -> list[str]:
    with tempfile.TemporaryDirectory() as scratch:
        for part in ("py", "tests/" + game):
            shutil.copytree(ROOT / part, Path(scratch, part))
        shutil.copy(ROOT / "tests/playing.py", Path(scratch, "tests"))
        tests = f"{sys.executable} -m pytest -xq --tb=no --assert=plain -p no:cacheprovider tests/{game}/test_rules.py"
        Path(scratch, "rules.toml").write_text(
            f"[cosmic-ray]\nmodule-path = {json.dumps([f'py/knobel/{game}/{name}' for name in MODULES[game]])}\n"
            f"timeout = 10.0\ntest-command = {json.dumps(tests)}\n[cosmic-ray.distributor]\nname = 'local'\n"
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
    return [f"{game}: {len(diffs)} of {len(tried)} mutants survive", *changes]


if __name__ == "__main__":
    with ThreadPoolExecutor() as pool:
        for report in pool.map(survivors, MODULES):
            print("\n".join(report))
