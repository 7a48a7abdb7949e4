"""Notes that a model writes: what it is shown and asked for, the check of its changes, and reading them back."""
