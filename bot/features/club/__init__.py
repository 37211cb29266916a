"""Setting a server up, and what brings its members back: a weekly night, a recap, seasons and a crown."""
