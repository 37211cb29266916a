"""Playing a round: dealing each table's hands, and scoring them as they end."""

from bot.base.clock import MINUTE
from bot.engine import lobby, store
from bot.engine.table import AnyTable, Chooser, Person
from bot.engine.transaction import TableEnd, Transaction
from bot.features.games.registry import PRESENTERS
from bot.features.night import forfeits, roster
from bot.features.night.night import FEWEST_PLAYERS, Group, Hand, Night, Round
from bot.features.night.programme import SECONDS_BETWEEN_HANDS, options_for
from bot.features.night.scoring import has_result, round_scores
from bot.features.night.standings import tied_at
from bot.features.tables.notes import SHOWS_ODDS
from bot.ui.names import MARK
from db import tables
from games import highlow
from games.game import Outcome, Verdict
from games.shuffle import derive

SUDDEN_DEATH = highlow.Options(highlow.Mode.SUDDEN_DEATH)
PLAY_OFF = highlow.Options(highlow.Mode.TOGETHER, breaks_ties=False)
MOST_IN_SUDDEN_DEATH = 3
LONGEST_ROUND = 10 * MINUTE
"""No more than this counts towards the night's length, so that an outage does not cut the night short."""


def begin(tx: Transaction, night: Night, played: Round) -> None:
    night.playing, night.next_round_at, played.started_at = played, None, tx.now
    night.table_ids, played.number = [], night.tables_opened
    night.is_paused = False
    for group in played.groups:
        group.next_hand_at = tx.now
    deal_due_hands(tx, night, played)


def deal_due_hands(tx: Transaction, night: Night, played: Round) -> None:
    for group in played.groups:
        if group.next_hand_at is not None and group.next_hand_at <= tx.now:
            group.gone += [each for each in group.staying if not roster.may_play(tx, night.players[each])]
            group.next_hand_at, group.is_done = None, len(group.staying) < FEWEST_PLAYERS
            if not group.is_done:
                _deal(tx, night, played, group)
    night.table_ids = [group.table_id for group in played.groups if group.table_id]
    _end_if_done(tx, night, played)


def _tie_break(night: Night, group: Group) -> highlow.Options:
    """Sudden death finds one loser, so a crowd that is tied for first plays one game that ranks them all."""
    size = len(group.players)
    if size <= MOST_IN_SUDDEN_DEATH or size == night.play_off_size or group.players != tied_at(night, 0):
        return SUDDEN_DEATH
    night.play_off_size = size
    return PLAY_OFF


def _deal(tx: Transaction, night: Night, played: Round, group: Group) -> None:
    players = [night.players[number] for number in group.staying]
    people = [Person(player.user_id or 0, player.name) for player in players]
    options = _tie_break(night, group) if played.is_tie_break else options_for(tx.rules, night, played.game)
    table = lobby.open_in_event(tx, night, PRESENTERS[played.game].game, options, people)
    for seat, number in zip(table.seats, group.staying, strict=True):
        seat.missed = night.players[number].missed
        MARK.put(seat, number + 1)
    table.seed = derive(night.secret, f"table:{night.tables_opened}")
    table.turn_seconds, table.is_recorded = night.plan.clock, not played.is_tie_break
    SHOWS_ODDS.put(table, night.plan.shows_odds)
    earlier = store.load(tx.connection, tx.guild_id, group.table_id) if group.table_id else None
    night.tables_opened, group.dealt, group.table_id = night.tables_opened + 1, group.dealt + 1, table.id
    lobby.deal(tx, table, night.salt, earlier)
    for mark, computer in enumerate(table.seats[len(people) :], len(night.players) + 1):
        MARK.put(computer, mark)
    store.save(tx, table)


def score_hand(tx: Transaction, night: Night, played: Round, end: TableEnd) -> None:
    table, outcome = end.table, end.outcome
    group = played.group_at(table.id)
    seated = [*group.staying, *range(-1, -len(table.seats), -1)][: len(table.seats)]
    gone = roster.note_absences(tx, night, table, group.staying)
    group.gone += gone
    group.is_done = group.dealt >= group.planned or len(group.staying) < FEWEST_PLAYERS
    group.next_hand_at = None if group.is_done else tx.now + SECONDS_BETWEEN_HANDS
    if played.is_tie_break:
        for player, standing in zip(seated, table.standings, strict=False):
            if table.options == PLAY_OFF:
                night.players[player].edge += sum(other.place >= standing.place for other in table.standings)
            else:
                night.players[player].edge += standing.verdict is not Verdict.LOSS
    elif outcome is not None:
        points = {player: standing.points for player, standing in zip(seated, table.standings, strict=True)}
        boldest = _boldest(tx, table, outcome, seated)
        group.hands.append(Hand(table.id, points, table.is_ranked, boldest))
        forfeits.draw_for_round(tx, night, group, end, seated)
    _end_if_done(tx, night, played)


def _boldest(
    tx: Transaction, table: AnyTable, outcome: Outcome, seated: list[int]
) -> tuple[float, int] | None:
    """A call is bold if it was less likely than not, and its player made every move of the hand themselves."""
    calls = [risk for risk in outcome.risks if risk.won and risk.is_call and risk.chance < 0.5]
    if not calls:
        return None
    moves = zip(
        tables.moves_of(tx.connection, table.id), tables.choosers_of(tx.connection, table.id), strict=True
    )
    played_for = {seat for (seat, _), chooser in moves if chooser != Chooser.PERSON}
    return min(
        ((risk.chance, seated[risk.seat]) for risk in calls if risk.seat not in played_for), default=None
    )


def _end_if_done(tx: Transaction, night: Night, played: Round) -> None:
    if night.playing is not played or not all(group.is_done for group in played.groups):
        return
    if has_result(played) and not played.is_tie_break:
        played.scores = round_scores(night, played)
        night.rounds.append(played)
        night.seconds_played += min(tx.now - played.started_at, LONGEST_ROUND)
    night.playing = None
