"""Pictures of cards, composed from sprites that share one palette."""
