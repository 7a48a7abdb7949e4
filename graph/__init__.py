"""The wiring of the workflow."""

from graph.wiring import Graph, build_graph

__all__ = ["Graph", "build_graph"]
