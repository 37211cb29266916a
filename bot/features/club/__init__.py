"""Setting a server up, and what brings its members back: a scheduled night, a recap, seasons and a crown."""
