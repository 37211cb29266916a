"""Computer players. They know only what one seat knows: see docs/doudizhu-computers.md."""
