"""Several screens use each of these parts, since no screen may import from another."""
