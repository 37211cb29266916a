"""Taking a round that an admin has voided out of its night."""

from msgspec.structs import replace

from bot.engine.table import AnyTable
from bot.engine.transaction import Transaction, Voided
from bot.features.night import store
from bot.features.night.night import Night


def void_round(tx: Transaction, voided: Voided) -> None:
    """The night goes on as if the round had not been played. One that is over has a result of its own to void."""
    table = voided.table
    if table is None:
        return
    for night in store.open_nights(tx):
        played = [each.table_id for each in night.rounds]
        if table.id in played:
            index = played.index(table.id)
            del night.rounds[index]
            _take_back_luck(night, table)
            _take_back_bold_calls(night, index + 1)
            store.save_amended(tx, night)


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
