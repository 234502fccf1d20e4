"""What the coach does for any game: reviews, grades, puzzles, the check of the dice, and the arena."""
