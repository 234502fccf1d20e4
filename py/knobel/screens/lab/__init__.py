"""The odds lab gives the chances of any goal and position."""
