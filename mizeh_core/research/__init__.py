"""A model's part in a turn: what it is given, the look-ups that it makes, and when it must stop."""
