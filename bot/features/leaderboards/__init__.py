"""Results, streaks and ratings, and the leaderboards and stats that show them."""
