"""WhatsApp's "Export chat" files."""
