"""Tables for every game: lobby, moves, deadlines and endings. It knows neither Discord nor any feature."""
