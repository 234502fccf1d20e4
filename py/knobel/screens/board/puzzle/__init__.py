"""These screens put puzzles on the board."""
