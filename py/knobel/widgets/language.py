"""Translates texts, and writes numbers and dates in the player's language."""

import gettext
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, date, datetime
from functools import cache, lru_cache, wraps
from io import BytesIO
from typing import ParamSpec, TypeVar

from knobel.core.errors import KnobelError
from knobel.core.package_files import packaged

LANGUAGES = {"en": "English", "de": "Deutsch"}
P = ParamSpec("P")
T = TypeVar("T")

_current = "en"


def use(language: str) -> None:
    global _current
    _current = language


def current() -> str:
    return _current


def best_of(wanted: Iterable[str]) -> str:
    """Picks the first language that we have, from tags such as `de-AT` or `de_DE.UTF-8`."""
    return next((code for tag in wanted if (code := tag[:2].lower()) in LANGUAGES), "en")


def compiled_catalogue(language: str) -> bytes:
    """The site ships the compiled file. Anywhere else it is compiled when needed, so that none can be out of date."""
    try:
        return packaged("knobel.widgets", f"{language}.mo")
    except OSError:
        from babel.messages import mofile, pofile

        catalogue = pofile.read_po(BytesIO(packaged("knobel.widgets", f"{language}.po")))
        catalogue.creation_date = datetime(2026, 1, 1, tzinfo=UTC)  # else each build would differ from the last
        compiled = BytesIO()
        mofile.write_mo(compiled, catalogue)
        return compiled.getvalue()


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    return gettext.GNUTranslations(BytesIO(compiled_catalogue(language)))


def translate(text: str) -> str:
    return _catalogue(_current).gettext(text)


def in_every_language(text: str, /, **facts: object) -> set[str]:
    return {_catalogue(language).gettext(text).format(**facts) for language in LANGUAGES}


def _(text: str, /, **facts: object) -> str:
    return translate(text).format(**facts)


def ngettext(one: str, many: str, n: int, /, **facts: object) -> str:
    return _catalogue(_current).ngettext(one, many, n).format(n=n, **facts)


def pgettext(context: str, text: str, /) -> str:
    return _catalogue(_current).pgettext(context, text)


def said(error: KnobelError) -> str:
    return error.worded(translate)


def per_language(draw: Callable[P, T], kept: int = 512) -> Callable[P, T]:
    """Remembers a fragment for each language: building HTML is the slowest part of a move."""
    remembered: Callable[..., T] = lru_cache(maxsize=kept)(lambda language, *args, **named: draw(*args, **named))

    @wraps(draw)
    def fragment(*args: P.args, **named: P.kwargs) -> T:
        return remembered(_current, *args, **named)

    return fragment


def per_language_briefly(draw: Callable[P, T]) -> Callable[P, T]:
    """Remembers only the last few, for a large fragment that seldom comes back once it has changed."""
    return per_language(draw, kept=32)


def number(value: float, decimals: int = 0) -> str:
    # Translators: the decimal separator.
    return f"{value:z.{decimals}f}".replace(".", _("0.5")[1]).replace("-", "−")


def signed(value: float, decimals: int = 0) -> str:
    return ("+" if round(value, decimals) > 0 else "") + number(value, decimals)


def percent(chance: float, decimals: int = 0) -> str:
    """The figure is never 0 % or 100 % unless it is exactly so."""
    least = 10.0**-decimals
    shown = round(100 * chance, decimals)
    if chance in (0, 1):
        figure = number(shown)
    elif shown < least:
        figure = "<" + number(least, decimals)
    elif shown >= 100:
        figure = ">" + number(100 - least, decimals)
    else:
        figure = number(shown, decimals)
    return _("{figure}%", figure=figure)


def estimate(chance: float, close_to: float = -1) -> str:
    """Writes a percentage that is never certain. It has a decimal if it stands beside one that is close."""
    return percent(min(max(chance, 1e-6), 1 - 1e-6), int(abs(chance - close_to) < 0.015))


def roughly(chance: float, close_to: float = -1) -> str:
    """Writes an estimate for a sentence. One that is only a bound, such as >99 %, needs no "about"."""
    figure = estimate(chance, close_to)
    return figure if figure[0] in "<>" else _("about {chance}", chance=figure)


def listed(items: Sequence[str]) -> str:
    return _("{first} and {last}", first=", ".join(items[:-1]), last=items[-1]) if items[1:] else "".join(items)


def either(items: Sequence[str]) -> str:
    return _("{first} or {last}", first=", ".join(items[:-1]), last=items[-1]) if items[1:] else "".join(items)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def date_in_words(stamp: str) -> str:
    """Reads an ISO time stamp. The result is empty if a record has none, or something else in its place."""
    try:
        day = date.fromisoformat(stamp[:10])
    except ValueError:
        return ""
    month = _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[day.month - 1]
    return _("{day} {month} {year}", day=day.day, month=month, year=day.year)


def day_in_words(day: date, today: date) -> str:
    if near := {-1: _("Yesterday"), 0: _("Today")}.get((day - today).days):
        return near
    weekday = _("Monday Tuesday Wednesday Thursday Friday Saturday Sunday").split()[day.weekday()]
    return f"{weekday}, {date_in_words(str(day))}"
