"""Works out, from the stored games, which of them make an evening and how its people stand."""
