"""The directory: who is who, across sources."""
