"""The score pad keeps the score beside a real box."""
