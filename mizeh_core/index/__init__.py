"""Passages, vectors and the two Qdrant adapters. It owns the tables that are derived from the record."""
