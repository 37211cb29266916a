"""Penalties: a server's list, the draw, and what becomes of a debt."""
