"""This screen lists the stored games, and the results by player."""
