"""Tools that need no table: judging a record of games, and the odds of a position."""
