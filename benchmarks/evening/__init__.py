"""What a night is like for its players."""
