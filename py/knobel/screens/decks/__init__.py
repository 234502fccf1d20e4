"""These screens list, edit and send the player's own decks."""
