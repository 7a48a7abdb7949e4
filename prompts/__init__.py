"""Model prompts, and the fixed Hebrew and English wording."""
