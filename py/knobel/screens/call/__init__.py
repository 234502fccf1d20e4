"""A game of one minute: call ten chances, and see the exact ones."""
