"""Talking to Discord: messages out, interactions in."""
