"""This screen sets up a table, once its game is chosen."""
