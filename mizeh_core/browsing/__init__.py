"""Reading the archive with no conversation: search hits, the messages around one, and documents."""
