"""This package keeps games, decks and settings in the browser's storage."""
