"""The screens turn the state of things into the page's HTML."""
