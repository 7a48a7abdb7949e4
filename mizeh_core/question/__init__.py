"""A question's text into a Question: mentions, period, kind and topic."""
