"""Every screen sits in this frame: its address, the visit, the page around it, and the actions that all share."""
