"""Talking to Discord: answering interactions, sending messages, and keeping within its limits."""
