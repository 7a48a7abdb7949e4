from langchain_core.messages import HumanMessage
from langgraph.types import interrupt

from nodes.state import State, Update, last_text


def wait_for_reply(state: State) -> Update:
    """Pause until the person replies. A resume runs this again from its first line, so it does nothing else."""
    value = interrupt(state.get("reply") or last_text(state))
    # A client may send a number, or an object with the text in it.
    text = value.get("text", value.get("content", "")) if isinstance(value, dict) else value
    return {"messages": [HumanMessage(str(text))]}
