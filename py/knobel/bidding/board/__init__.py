"""Holds all that is drawn or said in Bidding Dice. It is shown before numpy has loaded."""
