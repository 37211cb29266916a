"""What every table has, whatever its game: the lobby, the controls, `/table` and `/verify`."""
