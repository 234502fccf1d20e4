"""Refusals. Each carries its reason as a template, so that a screen can say it in the player's language."""

from collections.abc import Callable

_LONGEST_QUOTE = 60
_NO_BREAK_SPACES = "\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}"  # German has one before %


def N_(text: str) -> str:
    """Marks a text for the translation catalogue. Whoever shows it translates it."""
    return text


def NP_(context: str, text: str) -> tuple[str, str]:
    """Marks a text for `pgettext`. The context tells apart texts that are alike only in English."""
    return context, text


def NN_(one: str, many: str) -> tuple[str, str]:
    """Marks a singular and a plural for `ngettext`."""
    return one, many


def printable(text: str) -> str:
    """Writes everything in the text that could steer a terminal as an escape."""
    return "".join(sign if sign.isprintable() or sign in _NO_BREAK_SPACES else ascii(sign)[1:-1] for sign in text)


class KnobelError(ValueError):
    """Bad input of any kind."""

    def __init__(self, reason: str, **facts: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts

    def __str__(self) -> str:
        return self.worded(str)

    def worded(self, translate: Callable[[str], str]) -> str:
        """Returns one line that names the cause."""
        facts = {
            name: fact.worded(translate) if isinstance(fact, KnobelError) else _quote(str(fact))
            for name, fact in self.facts.items()
        }
        return translate(self.reason).format(**facts)


class MalformedMove(KnobelError):
    """The text is no move of this game in any position."""


class IllegalMove(KnobelError):
    """The text is a move of this game, but not one that is allowed now."""


class MalformedGoal(MalformedMove):
    """The text is no goal. `span` is where the fault lies in it."""

    def __init__(self, reason: str, span: tuple[int, int] = (0, 0), **facts: object) -> None:
        super().__init__(reason, **facts)
        self.span = span


def _quote(text: str) -> str:
    return printable(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…")
