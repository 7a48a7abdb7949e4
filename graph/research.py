"""The subgraph in which a model researches a question."""

from functools import partial
from typing import Literal

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph

from mizeh_core.workspace import Workspace
from nodes.look import look
from nodes.state import ResearchInput, ResearchOutput, ResearchState
from nodes.think import think


def after_thinking(state: ResearchState) -> Literal["look", "think", "done"]:
    """It thinks again at once when code has sent its answer back, or its server has refused a request."""
    return "done" if state.get("outcome") else "look" if state["work"].wants_to_look else "think"


def build_research(workspace: Workspace) -> CompiledStateGraph[ResearchState, None, ResearchInput, ResearchOutput]:
    builder = StateGraph(ResearchState, input_schema=ResearchInput, output_schema=ResearchOutput)
    builder.add_node("think", partial(think, workspace=workspace))
    builder.add_node(look)
    builder.add_edge(START, "think")
    builder.add_conditional_edges("think", after_thinking, {"look": "look", "think": "think", "done": END})
    builder.add_edge("look", "think")
    return builder.compile(name="research")
