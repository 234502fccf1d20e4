"""The rules, and all that follows from them with the standard library alone."""
