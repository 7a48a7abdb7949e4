"""The chat model and the local models: fetching, converting and running them."""
