"""The model of the storage does what the page's own script does. This needs Node, but no browser."""

import json
import subprocess
from pathlib import Path
from random import Random

from tests.screens.store_model import LocalStorage, Store

TABS = 2


def random_steps(rng):
    """A tab that writes twice, or after the other, has not yet heard what the other wrote."""
    for _ in range(40):
        verb, tab = rng.choices(["request", "write", "room"], [5, 5, 1])[0], rng.randrange(TABS)
        may_wait = rng.random() < 0.5
        texts = [rng.choice("aäł") * rng.randint(1, 9) for _ in range(3)] + [None] * (not may_wait)
        writes = {"changes": {key: rng.choice(texts) for key in rng.sample("wxyz", rng.randint(0, 3))}}
        room = [rng.choice([0, 8, 16, 99, 99]), rng.random() < 0.2]
        yield verb, tab, {"request": None, "write": {**writes, "mayWait": may_wait}, "room": room}[verb]


def through_the_model(steps):
    storage = LocalStorage({})
    stores = [Store(storage) for _ in range(TABS)]
    for verb, tab, argument in steps:
        store, result = stores[tab], None
        if verb == "room":
            storage.quota, storage.is_full = argument
        elif verb == "request":
            store.hear_other_tabs()
            result = store.request()
        else:
            result = store.write(argument)
        yield {"result": result, "stored": storage.items, "callsForRefresh": store.has_news}


def test_the_model_and_the_script_agree_on_writes_refusals_and_other_tabs():
    runs = [list(random_steps(Random(seed))) for seed in range(300)]
    given = json.dumps([{"tabs": TABS, "steps": steps} for steps in runs]).encode()
    real = json.loads(subprocess.check_output(["node", Path(__file__).with_name("store_steps.mjs")], input=given))
    for steps, expected in zip(runs, real, strict=True):
        for number, (found, wanted) in enumerate(zip(through_the_model(steps), expected, strict=True)):
            assert found == wanted, steps[: number + 1]
    requests = [step["result"] for run in real for step in run if isinstance(step["result"], dict)]
    assert {request["trouble"] for request in requests} == {"", "refused", "overtaken"}
    assert {(bool(request["space"]["unsaved"]), request["space"]["blocked"]) for request in requests} == {
        (False, False),
        (True, False),
        (True, True),
    }
