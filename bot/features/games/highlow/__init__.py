"""High-low's screens and commands."""
