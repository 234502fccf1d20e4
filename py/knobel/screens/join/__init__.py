"""These screens take an invitation to a table on several phones."""
