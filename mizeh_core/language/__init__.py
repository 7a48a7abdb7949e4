"""Normalising, Hebrew and English word forms, dates, and laying out mixed-direction text."""
