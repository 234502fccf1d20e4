"""The exact odds and the bots. They may use numpy, and say nothing to a player."""
