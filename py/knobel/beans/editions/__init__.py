"""A folder for each edition, with its `Edition` and its data."""
