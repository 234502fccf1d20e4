"""Tries whether a broker can serve as the relay."""

import json
from dataclasses import dataclass

from knobel.site.runtime import runtime
from knobel.site.sources import WEB, SiteError


@dataclass(frozen=True)
class RelayCheck:
    passed: list[str]
    cause: str | None  # of the first trial that failed


def check_relay(url: str) -> RelayCheck:
    with runtime().start(WEB / "relay" / "check.mjs", url) as script:
        answer = script.communicate()[0]
    if script.returncode:
        raise SiteError("The check broke off.")
    return RelayCheck(**json.loads(answer))
