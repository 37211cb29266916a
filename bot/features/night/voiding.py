"""What a void does to a night."""

from msgspec.structs import replace

from bot.engine import events
from bot.engine.table import AnyTable
from bot.engine.transaction import Transaction, Voided
from bot.features.leaderboards.voiding import void_tables
from bot.features.night.night import Night


def void(tx: Transaction, voided: Voided) -> None:
    """A voided night takes its rounds with it. An open night goes on as if a voided round had not been played."""
    table = voided.table
    night = events.find(tx, voided.contest if table is None else table.event_id or "")
    if not isinstance(night, Night):
        return
    played = [each.table_id for each in night.rounds]
    if table is None:
        void_tables(tx, played)
    elif night.is_open and table.id in played:
        index = played.index(table.id)
        del night.rounds[index]
        _take_back_luck(night, table)
        _take_back_bold_calls(night, index + 1)
        events.save(tx, night)


def _take_back_luck(night: Night, table: AnyTable) -> None:
    outcome = table.game.outcome(table.state)
    for risk in outcome.risks if outcome else ():
        user_id = table.seats[risk.seat].user_id
        if user_id is not None and (player := night.number_of(user_id)) is not None:
            night.players[player].luck -= bool(risk.won) - risk.chance


def _take_back_bold_calls(night: Night, round_number: int) -> None:
    """Those of that round are forgotten, and those of later rounds follow their rounds' new numbers."""
    for player in night.players:
        call = player.boldest
        if call is not None and call.round >= round_number:
            player.boldest = None if call.round == round_number else replace(call, round=call.round - 1)
