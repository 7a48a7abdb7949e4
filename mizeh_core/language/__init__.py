"""Normalising, Hebrew and English word forms, dates, and reading questions and replies."""
