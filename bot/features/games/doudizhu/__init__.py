"""Dou Dizhu's screens and commands."""
