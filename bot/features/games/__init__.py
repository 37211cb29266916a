"""Each game's screens and its slash command, one file for each game."""
