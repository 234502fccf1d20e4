"""Holds all that is drawn or said in Bean Dice. It is shown before numpy has loaded."""
