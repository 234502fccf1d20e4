"""The page’s screens: state in, HTML out."""
