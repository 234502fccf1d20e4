"""Reasons and puzzles: the solver's figures, put into words."""
