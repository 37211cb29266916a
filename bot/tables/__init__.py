"""One engine for every game: lobby, moves, deadlines and settlement."""
