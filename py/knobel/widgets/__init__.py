"""What both boards draw with."""
