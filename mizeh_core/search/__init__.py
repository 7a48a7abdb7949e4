"""Finding evidence: candidates, ranking and expansion."""
