"""In this game of one minute, a player calls ten chances and then sees the exact ones."""
