"""President's help and command."""
