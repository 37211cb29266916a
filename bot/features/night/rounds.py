"""Dealing a night's next table, and scoring it when it ends."""

from collections.abc import Sequence
from typing import Any

from bot.base.i18n import Refusal
from bot.engine import lobby, store
from bot.engine.lobby import Venue
from bot.engine.table import AnyTable, Chooser, Person
from bot.engine.transaction import TableEnd, Transaction, new_seed
from bot.features.games.opening import chosen_options
from bot.features.games.registry import PRESENTERS
from bot.features.night import forfeits, roster
from bot.features.night.night import MIX, BoldCall, Night, Round, Stage
from bot.features.night.planning import games_on, note_offer
from bot.features.tables.notes import SHOWS_ODDS
from db import tables
from games import highlow
from games.game import Level, Outcome, Verdict
from games.registry import GAMES, AnyGame
from games.shuffle import Stream

FEWEST_PLAYERS = 2
_SCORES = {Verdict.WIN: 1, Verdict.LOSS: -1, Verdict.NEITHER: 0}


def start_round(tx: Transaction, night: Night, salt: int) -> None:
    if len(night.ready) < FEWEST_PLAYERS:
        if night.stage is Stage.LOBBY:
            raise Refusal("A night needs two players. Wait for a friend to press **Join**.")
        raise Refusal(
            "A round needs two players, and only one is in. The score stands: "
            "someone can press **Deal me in**, or the host can press **End night**."
        )
    name = _next_game(tx, night)
    lobby.require_allowed(tx, name, Venue(night.channel_id, night.parent_id, night.language))
    options, level = chosen_options(tx.rules, PRESENTERS[name], PRESENTERS[name].group_options)
    longest_waiting = sorted(night.ready, key=lambda player: _last_played(night, player))
    players = sorted(longest_waiting[: GAMES[name].seats(options)[-1]])
    if night.stage is Stage.LOBBY:
        # The stakes are those that the lobby showed, even if the admins later make a forfeit possible.
        night.stage, night.plan.forfeits = Stage.ROUNDS, night.forfeits
    _deal(tx, night, GAMES[name], options, level, players, salt)


def start_tie_break(tx: Transaction, night: Night, tied: Sequence[int], salt: int) -> None:
    """Those tied for last call high or low in turn, until one of them is wrong."""
    night.stage, options = Stage.TIE_BREAK, highlow.Options(highlow.Mode.SUDDEN_DEATH)
    _deal(tx, night, highlow.GAME, options, Level.NORMAL, tied, salt)


def _next_game(tx: Transaction, night: Night) -> str:
    allowed = games_on(tx.rules)
    if night.plan.game != MIX:
        if night.plan.game not in allowed:
            raise Refusal(
                "An admin has switched this night's game off. The score stands: "
                "the host can choose another game under **Host**, or end the night."
            )
        return night.plan.game
    if not allowed:
        raise Refusal(
            "An admin has switched every game for a night off. The score stands until the night ends."
        )

    def misfit(name: str) -> tuple[bool, bool, bool]:
        """What speaks against the game, worst first: too few or far too many players, a repeat, some must wait."""
        options, _ = chosen_options(tx.rules, PRESENTERS[name], PRESENTERS[name].group_options)
        seats, count = GAMES[name].seats(options), len(night.ready)
        is_repeat = bool(night.rounds) and night.rounds[-1].game == name
        return not seats[0] <= count <= 2 * seats[-1], is_repeat, count not in seats

    misfits = {name: misfit(name) for name in allowed}
    best = [name for name in allowed if misfits[name] == min(misfits.values())]
    return Stream(night.next_seed, "night's game").choice(best)


def _last_played(night: Night, player: int) -> int:
    return max((number for number, each in enumerate(night.rounds, 1) if player in each.scores), default=0)


def _deal(
    tx: Transaction,
    night: Night,
    game: AnyGame,
    options: Any,
    level: Level,
    players: Sequence[int],
    salt: int,
) -> None:
    people = [Person(night.players[number].user_id or 0, night.players[number].name) for number in players]
    table = lobby.open_in_event(tx, night, game, options, people)
    for seat, number in zip(table.seats, players, strict=True):
        seat.missed = night.players[number].missed
    table.seed, night.next_seed = night.next_seed, new_seed()
    table.level, table.turn_seconds = level, night.plan.clock
    SHOWS_ODDS.put(table, night.plan.shows_odds)
    table.is_recorded = night.stage is not Stage.TIE_BREAK
    night.table_ids, night.seated, night.returning = [table.id], list(players), []
    night.tables_opened, night.is_playing = night.tables_opened + 1, True
    if last := next((each for each in reversed(night.rounds) if each.game == game.name), None):
        lobby.follow_on(table, store.load(tx.connection, tx.guild_id, last.table_id))
    lobby.deal(tx, table, salt)
    store.save(tx, table)


def score_table(tx: Transaction, night: Night, end: TableEnd) -> None:
    """Add the table's result to the score, and sit out those who have gone."""
    table, outcome = end.table, end.outcome
    night.is_playing = False
    night.note_activity(tx.now)
    note_offer(tx, night)
    _note_absences(tx, night, table)
    verdicts = {
        player: standing.verdict for player, standing in zip(night.seated, table.standings, strict=False)
    }
    if night.stage is Stage.TIE_BREAK:
        night.last = next((player for player, verdict in verdicts.items() if verdict is Verdict.LOSS), None)
    elif outcome is not None:
        scores = {player: _SCORES[verdict] for player, verdict in verdicts.items()}
        night.rounds.append(Round(table.id, table.game_name, scores, table.is_ranked))
        _note_chances(tx, night, table, outcome)
        forfeits.draw_for_round(tx, night, table, outcome)


def _note_absences(tx: Transaction, night: Night, table: AnyTable) -> None:
    for seat, number in zip(table.seats, night.seated, strict=False):
        player = night.players[number]
        if number not in night.returning:
            player.missed, player.is_in = seat.missed, player.is_in and seat.is_present
        if number == night.host and seat.has_moved and not seat.missed:
            night.host_seen_at = tx.now
    roster.pass_on_host_role(tx, night)


def _note_chances(tx: Transaction, night: Night, table: AnyTable, outcome: Outcome) -> None:
    """For the awards. A call is bold only in a round in which its player made every move themselves."""
    if not outcome.risks:
        return
    moves = zip(
        tables.moves_of(tx.connection, table.id), tables.choosers_of(tx.connection, table.id), strict=True
    )
    played_for = {seat for (seat, _), chooser in moves if chooser != Chooser.PERSON}
    for risk in outcome.risks:
        if risk.seat < len(night.seated):
            player = night.players[night.seated[risk.seat]]
            player.luck += bool(risk.won) - risk.chance
            is_bolder = player.boldest is None or risk.chance < player.boldest.chance
            if risk.won and risk.is_call and is_bolder and risk.seat not in played_for:
                player.boldest = BoldCall(risk.chance, len(night.rounds))
