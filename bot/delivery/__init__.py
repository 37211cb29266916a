"""Keeping each table's messages up to date. All that is held here can be lost: the next click rebuilds it."""
