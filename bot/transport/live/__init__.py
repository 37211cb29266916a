"""Keeping the messages of tables and events up to date.

Everything here is held in memory and may be lost, because the next click on one rebuilds it.
"""
