"""What was spent: the bills on a subject, each counted once."""
