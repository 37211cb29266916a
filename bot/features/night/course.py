"""The course of a night: it goes on by itself from round to round, through the final, to its end."""

from bot.base.clock import MINUTE
from bot.base.i18n import Refusal
from bot.engine.transaction import TableEnd, Transaction
from bot.features.night import finale, programme, rounds
from bot.features.night.night import FEWEST_PLAYERS, Group, Night, Round, Stage
from bot.features.night.planning import note_offer
from bot.features.night.programme import BREAK_SECONDS

IDLE_SECONDS = 30 * MINUTE
"""A lobby or a paused night that nobody touches ends after this long."""
WAITING_SECONDS = 10 * MINUTE
"""A scheduled night waits this long past its time for enough players."""
GRACE_SECONDS = 5 * MINUTE
"""After downtime, a night that was due to end stays open for this long."""
SECONDS_BEFORE_THE_FINALE = 8
"""Long enough to see how the last hand ended."""


def start(tx: Transaction, night: Night, salt: int) -> None:
    if len(night.ready) < FEWEST_PLAYERS:
        raise Refusal("A night needs two players. Wait for a friend to press **Join**.")
    # The stakes are those that the lobby showed, even if the admins later make a forfeit possible.
    night.stage, night.salt, night.plan.forfeits = Stage.ROUNDS, salt, night.forfeits
    night.counts_points = len(night.plan.games) == 1
    go_on(tx, night)


def obstacle(night: Night) -> Refusal | None:
    """Why the night cannot go on just now, if it cannot."""
    if night.is_complete or night.is_ending:
        return None
    if programme.next_game(night) is None:
        return Refusal(
            "An admin has switched this night's games off. The score stands, and the host can press **End night**."
        )
    if len(night.ready) < FEWEST_PLAYERS:
        return Refusal(
            "A round needs two players. The score stands: "
            "someone can press **Deal me in**, or the host can press **End night**."
        )
    return None


def go_on(tx: Transaction, night: Night) -> None:
    """Between rounds: begin the next, or a tie-break, or else finish the night."""
    if refusal := obstacle(night):
        raise refusal
    waited = BREAK_SECONDS - max((night.next_round_at or 0) - tx.now, 0) if night.rounds else 0
    game, absent = programme.next_game(night), programme.absent(night)
    if night.is_complete or game is None:
        finale.wind_up(tx, night)
    elif len(night.ready) >= FEWEST_PLAYERS:
        rounds.begin(tx, night, programme.next_round(night, game))
        night.seconds_played += waited  # only now, so that the round is the one that was announced
    elif (
        night.ready and absent
    ):  # whoever skips the final comes last in it, even if that leaves nobody to play
        walkover = Group([*night.ready, *absent], gone=absent)
        rounds.begin(tx, night, Round(game, [walkover], weight=programme.next_weight(night)))
        finale.wind_up(tx, night)
    else:
        finale.wind_up(tx, night)


def on_table_end(tx: Transaction, night: Night, end: TableEnd) -> None:
    if night.playing is not None and end.table.id in night.table_ids:
        note_offer(tx, night)
        rounds.score_hand(tx, night, night.playing, end)
        night.active_at = tx.now
        set_clock(night, tx.now)


def on_due(tx: Transaction, night: Night, back_since: float) -> None:
    note_offer(tx, night)
    night.active_at = max(night.active_at, back_since + GRACE_SECONDS - IDLE_SECONDS)
    if night.starts_at and night.stage is Stage.LOBBY:
        if tx.now >= night.starts_at + WAITING_SECONDS:
            finale.finish(tx, night)
        elif tx.now >= night.starts_at and _can_start(night):
            start(tx, night, night.salt)
    elif night.playing is not None:
        rounds.deal_due_hands(tx, night, night.playing)
    elif night.next_round_at is None:
        if tx.now >= night.active_at + IDLE_SECONDS:
            finale.finish(tx, night)
    elif tx.now >= night.next_round_at:
        # After downtime the players may no longer be there, so one of them has to say so.
        night.is_paused |= back_since > night.next_round_at + MINUTE
        if _may_go_on(night):
            go_on(tx, night)
    set_clock(night, tx.now)


def _can_start(night: Night) -> bool:
    return len(night.ready) >= night.fewest and obstacle(night) is None


def _may_go_on(night: Night) -> bool:
    is_waiting = night.is_held or (night.is_paused and not night.is_complete)
    return night.stage is Stage.ROUNDS and night.playing is None and not (is_waiting or obstacle(night))


def set_clock(night: Night, now: float) -> None:
    """Call it after any change. Between rounds, the countdown runs whenever nothing stands in the way."""
    wait = SECONDS_BEFORE_THE_FINALE if night.is_complete else BREAK_SECONDS
    night.next_round_at = (night.next_round_at or now + wait) if _may_go_on(night) else None
    if night.starts_at and night.stage is Stage.LOBBY:
        night.due_at = night.starts_at + (0 if _can_start(night) else WAITING_SECONDS)
    elif night.playing is None:
        night.due_at = night.next_round_at or night.active_at + IDLE_SECONDS
    else:
        night.due_at = min(filter(None, (group.next_hand_at for group in night.playing.groups)), default=None)
