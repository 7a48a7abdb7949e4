"""The WhatsApp bot, and the HTTP routes of `mizeh serve`."""
