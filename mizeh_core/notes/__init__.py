"""What a message means, decided once. `record.py` has the note, and `matcher.py` the cue words that rules read."""
