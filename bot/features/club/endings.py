"""What happens by itself when a week or a month ends."""

from datetime import date

from bot.base.i18n import translator
from bot.engine.transaction import Transaction
from bot.engine.transactions import Transactions
from bot.features.club import crown
from bot.features.club.house_rules import ClubRules
from bot.features.club.recap import read_recap, week_before
from bot.features.club.recap_screen import recap_screen
from bot.features.club.routines import SCHEDULED_NIGHT, SEASONS_END, WEEKS_END, claim, next_moment
from bot.features.games.boards import NIGHT
from bot.features.leaderboards.seasons import end_season, season_news
from bot.transport.announcements import Announcement, Post
from bot.transport.guilds import Guilds
from db import boards
from db.boards import Board, Ranking
from db.timers import Timer
from db.totals import ALL_TIME


async def end_week(transactions: Transactions, guilds: Guilds, timer: Timer) -> None:
    def work(tx: Transaction) -> None:
        if monday := claim(tx, WEEKS_END, timer):
            club, week = ClubRules.of(tx.rules), week_before(tx, monday)
            if not club.monthly_seasons:
                crown.award_for(tx, week.since, week.until)
            if club.weekly_recap:
                RECAP.queue(tx, monday.isoformat())

    await transactions.write(timer.guild_id, work)


def _draw_recap(tx: Transaction, monday: str) -> Post | None:
    recap = read_recap(tx, date.fromisoformat(monday))
    if recap is None:
        return None
    club = ClubRules.of(tx.rules)
    shown = recap_screen(
        translator(tx.rules.spoken),
        recap,
        offers_night=tx.rules.allows_games_in(club.club_channel) and NIGHT not in tx.rules.games_off,
        has_next_night=next_moment(tx, SCHEDULED_NIGHT) is not None,
    )
    return Post(shown, [club.club_channel])


async def end_month(transactions: Transactions, guilds: Guilds, timer: Timer) -> None:
    """A season in which nobody has played another person goes on into the next month."""

    def work(tx: Transaction) -> None:
        if not claim(tx, SEASONS_END, timer):
            return
        last = boards.last_season(tx.connection, tx.guild_id)
        if Ranking(tx.connection, Board(tx.guild_id, since=last.ended_at if last else ALL_TIME)).size():
            SEASON_NEWS.queue(tx, str(end_season(tx).number))

    await transactions.write(timer.guild_id, work)


def _draw_season_news(tx: Transaction, number: str) -> Post | None:
    season = boards.last_season(tx.connection, tx.guild_id)
    if season is None or season.number != int(number):
        return None
    return Post(season_news(tx, translator(tx.rules.spoken), season), [ClubRules.of(tx.rules).club_channel])


RECAP = Announcement("recap post", _draw_recap)
SEASON_NEWS = Announcement("season post", _draw_season_news)
