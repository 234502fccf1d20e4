"""This screen shows a game in progress, and then its result."""
