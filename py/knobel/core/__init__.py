"""Dice, the goal language, what a game must offer, and errors."""
