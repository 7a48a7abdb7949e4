"""The command that a desktop assistant starts."""


def mcp() -> None:
    """Let a desktop assistant read the archive, by MCP on stdio. What a tool returns goes to that assistant's model."""
    from mizeh.assistant import Assistant
    from mizeh.mcp.server import build_server

    with Assistant.open(shared=True) as assistant:
        build_server(assistant).run()
