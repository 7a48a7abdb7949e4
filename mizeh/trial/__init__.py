"""Testing a model on an invented archive, with questions asked from memory. All of it is model-written."""
