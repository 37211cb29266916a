"""Bluff's screens and commands."""
