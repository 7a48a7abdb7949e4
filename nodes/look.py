from nodes.state import ResearchState, Update, watcher


def look(state: ResearchState) -> Update:
    """Make the look-ups that the model asked for. They only read."""
    state["work"].look(watcher())
    return {"transcript": list(state["work"].transcript)}
