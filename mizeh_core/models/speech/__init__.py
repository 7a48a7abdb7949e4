"""Speech into text: a local Whisper, or a server."""
