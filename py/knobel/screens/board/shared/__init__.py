"""This source and this viewer make a board one phone's view of a table on several phones."""
