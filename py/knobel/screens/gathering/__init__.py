"""People gather here for a game on several phones, and go on from any finished game to the next."""
