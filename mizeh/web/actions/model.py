"""Connecting, testing and switching off a model."""
