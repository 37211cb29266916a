"""`/learn`: a first hand of each game, a rule at a time."""
