"""Big Two's help and command."""
