"""The part of a state that grows with every move, such as the moves that can be undone.

It is a tuple, since states are frozen, so each move copies it. That is nothing in play, but makes the check of
a long game quadratic. `verify` keeps no earlier state, so it swaps in a list, which these functions change in place.
"""

from games.game import Item


def appended(journal: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    journal += (item,)
    return journal


def shortened(journal: tuple[Item, ...], length: int) -> tuple[Item, ...]:
    if isinstance(journal, list):
        del journal[length:]
        return journal
    return journal[:length]
