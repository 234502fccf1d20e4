"""Names the relay in a built site: in its page, and in the policy that allows no other origin."""

import re
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import unquote

import htpy as h

from knobel.site.sources import SiteError, fingerprint

HEADERS_FILE = "_headers"
# The relay of `knobel serve` answers on the site's own port.
OWN_RELAY = "/mqtt"
# PyScript needs 'unsafe-eval', and starts its worker from a blob.
_POLICY = (
    "default-src 'self'; script-src 'self' 'unsafe-eval' 'wasm-unsafe-eval' blob:; worker-src 'self' blob:; "
    "style-src 'self'; img-src 'self' blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# The login has only such signs as every browser reads alike. The rest is no more than a policy can name, which has no
# way to write a query or an IPv6 address.
_URL = re.compile(
    r"(?P<scheme>wss?://)((?P<login>(?!:)([\w.~!$&'()*+,;=:@^|-]|%[0-9a-f]{2})+)@)?"
    r"(?P<host>[a-z0-9-]+(\.[a-z0-9-]+)*(:(?P<port>\d{1,5}))?)(?P<path>(/[\w./~-]*)?)",
    re.ASCII | re.IGNORECASE,
)
_HIGHEST_PORT = 65535


def relays_in(setting: str) -> list[str]:
    """Splits a list of addresses at spaces and commas, but not at a comma in a password."""
    return [url for url in re.split(r",*(?:\s+,*|$)|,+(?=wss?://)", setting) if url]


def checked_relay(url: str) -> str:
    _parts(url)
    return url


def without_login(url: str) -> str:
    return _parts(url).expand(r"\g<scheme>\g<host>\g<path>")


def _origin(url: str) -> str:
    return _parts(url).expand(r"\g<scheme>\g<host>")


def _parts(url: str) -> re.Match[str]:
    match = _URL.fullmatch(url)
    if not match or not 0 < int(match["port"] or 1) <= _HIGHEST_PORT or "\ufffd" in unquote(match["login"] or ""):
        advice = " In a login, percent-encode special signs: %2F for /, %23 for #, %25 for %." if "@" in url else ""
        raise SiteError(
            f"“{url}” is not the address of a relay. "
            f"Write wss://[USER:PASSWORD@]HOST[:PORT][/PATH], or ws://… without TLS.{advice}"
        )
    return match


def headers_text(relays: Sequence[str] = ()) -> str:
    """Writes the site's headers in Netlify's format."""
    origins = dict.fromkeys(_origin(url) for url in relays if url != OWN_RELAY)
    allowed = f"; connect-src 'self' {' '.join(origins)}" if origins else ""
    return f"/*\n  Content-Security-Policy: {_POLICY}{allowed}\n"


def name_relays(site: Path, relays: Sequence[str]) -> None:
    """Writes the relays into a fresh copy of the built site."""
    if not relays:
        return
    page, worker = site / "index.html", site / "sw.js"
    plain = page.read_bytes()
    named = plain.replace(b"<title>", f"{h.meta(name='relay', content=' '.join(relays))}<title>".encode(), 1)
    page.write_bytes(named)
    # The service worker knows the page by this, so a new relay reaches players as any new version does.
    worker.write_bytes(worker.read_bytes().replace(fingerprint([plain]).encode(), fingerprint([named]).encode()))
    (site / HEADERS_FILE).write_text(headers_text(relays), encoding="utf-8")
