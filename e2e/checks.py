"""The layout and axe checks, for a page that is drawn or live."""

from functools import cache
from pathlib import Path

from knobel.site.sources import WEB

LAYOUT = Path(__file__).with_name("layout.js").read_text(encoding="utf-8")
VIOLATIONS = """axe.run({resultTypes: ['violations'], selectors: false})
    .then((all) => all.violations.map((each) => `${each.id}: ${each.nodes[0].html.slice(0, 120)}`))"""


@cache
def _axe():
    return (WEB / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")


def axe_violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {_axe()} }}")
    return page.evaluate(VIOLATIONS)


def live_faults(page):
    return [*page.evaluate(f"() => {{ {LAYOUT}; return layoutFaults([]) }}"), *axe_violations(page)]
