"""The Discord bot and its terminal commands."""
