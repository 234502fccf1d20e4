"""The screens and the games' boards draw with these widgets."""
