"""The help pages, and the greeting when the bot joins a server."""
