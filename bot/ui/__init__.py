"""What screens are made of, as plain data, and what a game must provide to be shown."""
