"""Keeping each table's messages up to date.

Everything here is held in memory and may be lost, because the next click on a table rebuilds it.
"""
