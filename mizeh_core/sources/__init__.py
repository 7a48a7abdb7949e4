"""One reader per source, each yielding plain records."""
