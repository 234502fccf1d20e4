"""The review of a game, and the arena."""
