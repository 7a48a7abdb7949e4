"""What the nodes call. Knows nothing of LangGraph."""
