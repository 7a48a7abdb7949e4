"""Reading the archive with no conversation. `table.py` lists the look-ups."""
