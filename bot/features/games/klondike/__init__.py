"""Klondike's screens and commands."""
