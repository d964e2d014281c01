"""The site for a visitor's own assistant, over MCP. Only `tools` needs the SDK, which is an extra."""
