"""A panel is a piece of a page that several screens draw, such as the log or the editor of a card."""
