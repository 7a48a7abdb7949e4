"""The Qdrant index, embeddings, ranking and expansion."""
