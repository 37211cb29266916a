"""The daily races: one solitaire deal, and one Dou Dizhu puzzle, for the whole server."""
