"""What a void does to a night."""

from bot.engine import events
from bot.engine.transaction import Transaction, Voided
from bot.features.leaderboards.voiding import void_tables
from bot.features.night import predictions
from bot.features.night.night import Night
from bot.features.night.scoring import round_scores


def void(tx: Transaction, voided: Voided) -> None:
    """A voided night takes its hands and predictions with it.

    An open night goes on as if a voided hand had not been played.
    """
    table = voided.table
    night = events.find(tx, voided.contest if table is None else table.event_id or "")
    if not isinstance(night, Night):
        return
    if table is None:
        void_tables(tx, [*night.table_codes, predictions.contest_of(night)])
        return
    for played in filter(None, (*night.rounds, night.playing) if night.is_open else ()):
        for group in played.groups:
            if table.id in (hand.table_id for hand in group.hands):
                group.hands = [hand for hand in group.hands if hand.table_id != table.id]
                played.scores = played.scores and round_scores(night, played)
                night.rounds = [each for each in night.rounds if each is not played or played.hands]
                events.save(tx, night)
