"""Builds and serves the static site. Not shipped to the browser."""
