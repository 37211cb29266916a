"""What any part of the bot may use: translation, markup, the calendar, logs, workers and reading files."""
