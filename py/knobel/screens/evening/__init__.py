"""Shows the standings of an evening: as a page, as a line on other screens, and as a picture to share."""
