import htpy as h
from knobel.sky import words
from knobel.sky.players_row import players_row
from knobel.sky.rules import DICE

from knobel.core.moves import DRAW_THROW
from knobel.widgets.controls import move_control
from knobel.widgets.dice import hand_picture


def title(scene):
    return f"First to {words.score(scene.state.target)}"


def table(scene):
    return h.div(".sky")[players_row(scene, words.score), scene.keys or hand_picture(DICE, scene.state.dice)]


def seat_sheet(scene, seat):
    return title(scene)


def controls(scene):
    choices = [move_control(words.move_name(scene.state, move), scene.viewer, move) for move in scene.state.choices()]
    return tuple(choices) or (move_control("Throw", scene.viewer, DRAW_THROW), None)
