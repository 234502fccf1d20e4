"""Builds and serves the static site. This package is not shipped to the browser."""
