"""The command that a desktop assistant starts."""

from mizeh.cli.interrupts import exit_at_once_on_interrupt


def mcp() -> None:
    """Let a desktop assistant read the archive, by MCP on stdio. What a tool returns goes to that assistant's model."""
    from mizeh.assistant import Assistant
    from mizeh.mcp.server import build_server

    with Assistant.open(shared=True) as assistant:
        # It only reads, and the SDK would wait for another line of input before it stopped.
        exit_at_once_on_interrupt()
        build_server(assistant).run()
