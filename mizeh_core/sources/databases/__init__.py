"""WhatsApp's own databases. Their layouts are unofficial, so any column but the essential ones may be missing."""
