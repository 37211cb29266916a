"""A deal's screens and commands."""
