"""Connecting a chat model: finding servers, preparing a model in Ollama, a first request, and saving the choice."""
