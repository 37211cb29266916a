"""`/night`: an evening of rounds in one message, with one roster, one score and one ending."""
