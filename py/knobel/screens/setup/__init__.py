"""This package sets up a table and begins its game, from the set-up screen, a link or any other screen."""
