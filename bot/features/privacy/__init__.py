"""Erasing a member's data on request, and a server's data after the bot is removed."""
