"""Stepping through a finished game with its cards face up, and reviewing how a seat played it."""
