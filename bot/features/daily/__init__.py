"""The daily race: one solitaire deal for the whole server."""
