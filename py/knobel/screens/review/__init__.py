"""This screen reviews a finished game."""
