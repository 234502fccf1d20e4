"""Stargazing: a third game, which the tests register to show that a game is one folder."""

from knobel.core.game import Game, module

_PARTS = {name: module(f"knobel.sky.{name}") for name in ("rules", "events", "strategy", "view", "words", "guide")}
STARGAZING = Game("sky", "Stargazing", "knobel.sky", _PARTS)
