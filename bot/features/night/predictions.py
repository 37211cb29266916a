"""Predicting who will come first at their table. It has standings of its own, and nothing is staked."""

from collections import Counter
from math import inf

from bot.base.export_cells import member_cells, time_cell
from bot.base.i18n import Refusal
from bot.engine.table import Person
from bot.engine.transaction import Sheet, Transaction
from bot.features.games.boards import PREDICTIONS
from bot.features.leaderboards.records import record_event
from bot.features.night.night import Night
from bot.features.night.scoring import first_at
from bot.features.night.standings import places
from db import events, predictions, servers
from db.predictions import Prediction
from db.timelines import AnyRow, Window
from games.game import Standing, Verdict

FOR_THE_LEADER, FOR_THE_LAST = 2, 10
"""What naming them pays, if they win. The prizes for the players between them rise evenly."""


def prizes(night: Night, user_id: int) -> dict[int, int]:
    """Whom the member may name, best placed first, and what each would pay.

    A player may name only themselves, at the least prize, so that losing can never earn them anything.
    """
    if (own := night.number_of(user_id)) is not None and own in night.ready:
        return {own: FOR_THE_LEADER}
    ranks = {place.player: place.rank for place in places(night)}
    step = (FOR_THE_LAST - FOR_THE_LEADER) / max(len(ranks) - 1, 1)
    ready = sorted(night.ready, key=lambda player: ranks.get(player, inf))
    return {player: FOR_THE_LEADER + round(step * (ranks.get(player, 1) - 1)) for player in ready}


def are_open(night: Night) -> bool:
    return night.is_open and not night.is_complete and night.playing is None


def predict(tx: Transaction, night: Night, person: Person, round_number: int, pick: int) -> None:
    """A later prediction for the same round replaces an earlier one."""
    tx.require_welcome(person.id)
    if not are_open(night) or round_number != night.tables_opened:
        raise Refusal("The cards are dealt, so it is too late. You can predict between rounds.")
    prize = prizes(night, person.id).get(pick)
    if prize is None:
        raise Refusal("You cannot name that player. Whoever is playing can name only themselves.")
    servers.remember_name(tx.connection, tx.guild_id, *person)
    predictions.save(
        tx.connection, Prediction(tx.guild_id, night.id, round_number, person.id, pick, prize, tx.now)
    )


def totals(night: Night, made: list[Prediction]) -> dict[int, int]:
    """Each member's points, most first. A prediction does not count if they then joined, and played against it."""
    rounds, points = {each.number: each for each in night.rounds}, Counter[int]()
    for each in made:
        played, own = rounds.get(each.round), night.number_of(each.user_id)
        if played is not None and (own == each.pick or played.group_of(own) is None):
            group = played.group_of(each.pick)
            points[each.user_id] += each.prize * (group is not None and each.pick in first_at(group))
    return dict(points.most_common())


def contest_of(night: Night) -> str:
    """The code that the night's predictions are filed under on their board."""
    return f"{night.id}P"


def record(tx: Transaction, night: Night) -> None:
    """Call it as the night ends."""
    points = totals(night, predictions.of_event(tx.connection, tx.guild_id, night.id))
    best = [user_id for user_id, earned in points.items() if earned and earned == max(points.values())]
    standings = {
        user: Standing(Verdict.WIN if user in best else Verdict.NEITHER, n) for user, n in points.items()
    }
    record_event(tx, PREDICTIONS, contest_of(night), standings, ranked=night.is_ranked)
    night.best_predictors = [Person(*each) for each in tx.names(best).items()]
    for user_id in best:
        events.add_member(tx.connection, tx.guild_id, night.id, user_id)


def erase(tx: Transaction, user_id: int) -> bool:
    return predictions.erase_member(tx.connection, tx.guild_id, user_id)


def export(tx: Transaction) -> dict[str, Sheet]:
    """A server where nobody has predicted gets no file."""
    if not predictions.TIMELINE.count(tx.connection, tx.guild_id, Window(0, inf)):
        return {}
    names = tx.names()

    def cells(row: AnyRow) -> tuple[object, ...]:
        return time_cell(row.at), row.event_id, *member_cells(names, row.user_id), row.pick + 1, row.prize

    header = ("time", "night", "member", "name", "player named", "points if right")
    return {"predictions.csv": Sheet(header, predictions.TIMELINE, cells)}
