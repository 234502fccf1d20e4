"""All that is drawn or said. It is shown before numpy has loaded."""
