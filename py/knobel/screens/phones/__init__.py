"""These modules keep the tables on several phones going, and invite to them, whichever screen is open."""
