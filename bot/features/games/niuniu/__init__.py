"""Niu-Niu's screens and commands."""
