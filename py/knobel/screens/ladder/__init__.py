"""These screens show the ladder of opponents, and a friend's challenge."""
