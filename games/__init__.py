"""Rules and odds of card games, with no Discord, database, clock, file or global randomness."""
