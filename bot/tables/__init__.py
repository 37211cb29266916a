"""One engine for every game: lobby, moves, deadlines, settlement and delivery."""
