"""The graph's state, and one thin file for each step."""
