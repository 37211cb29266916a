"""What reading a file costs, and how soon a hostile one is refused."""
