"""The MCP server. Only `mizeh mcp` imports it, since the SDK takes over a second to load."""
