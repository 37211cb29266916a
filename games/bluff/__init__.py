"""Bluff: raise a claim about all the hidden cards together, or call the one before."""

from games.bluff.counting import chance, chances
from games.bluff.ladder import Claim, Kind, claims, read_claim
from games.bluff.players import suggest
from games.bluff.rules import GAME
from games.bluff.state import CALL, Bid, Options, Showdown, View

__all__ = [
    "CALL",
    "GAME",
    "Bid",
    "Claim",
    "Kind",
    "Options",
    "Showdown",
    "View",
    "chance",
    "chances",
    "claims",
    "read_claim",
    "suggest",
]
