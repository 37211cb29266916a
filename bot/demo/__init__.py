"""The same bot in a simulated server, played in the browser."""
