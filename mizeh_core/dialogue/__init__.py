"""A conversation: what was asked, what must be asked back, and what the thread remembers."""
