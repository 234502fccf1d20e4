"""A game in progress: its record, its dice, undo and the bots’ turns."""
