"""What happens by itself when a week or a month ends."""

from bot.base.i18n import translator
from bot.engine.pacing import JOBS
from bot.engine.transaction import Transaction
from bot.engine.transactions import Transactions
from bot.features.club import crown
from bot.features.club.news import NewsChannel
from bot.features.club.recap import Recap, read_recap
from bot.features.club.recap_screen import recap_screen
from bot.features.club.routines import SEASONS_END, WEEKLY_NIGHT, WEEKS_END, claim, next_moment, occasion
from bot.features.games.contests import NIGHT
from bot.features.leaderboards.board_screens import season_screen
from bot.features.leaderboards.seasons import end_season
from bot.ui.parts import Screen
from db import boards, servers
from db.boards import Board, Ranking
from db.timers import Timer
from db.totals import ALL_TIME


async def end_week(transactions: Transactions, news: NewsChannel, timer: Timer) -> None:
    def look(tx: Transaction) -> Recap | None:
        monday = occasion(tx, WEEKS_END, timer)
        return read_recap(tx, monday) if monday else None

    def work(tx: Transaction) -> Screen | None:
        if not claim(tx, WEEKS_END, timer) or recap is None:
            return None
        if not tx.rules.monthly_seasons:
            crown.pass_to(tx, [place.user_id for place in recap.champions])
        if not tx.rules.weekly_recap:
            return None
        has_night = next_moment(tx, WEEKLY_NIGHT) is not None
        offers_night = news.allows_games(tx.rules) and NIGHT not in tx.rules.games_off
        t = translator(tx.rules.spoken)
        return recap_screen(t, recap, offers_night=offers_night, has_weekly_night=has_night)

    # Every server of a time zone is due at once, so they take turns.
    async with transactions.pacer.turn(JOBS):
        recap = await transactions.read(timer.guild_id, look)
    if shown := await transactions.write(timer.guild_id, work):
        await news.post(shown)


async def end_month(transactions: Transactions, news: NewsChannel, timer: Timer) -> None:
    """A season in which nobody has played another person goes on into the next month."""

    def work(tx: Transaction) -> Screen | None:
        if not claim(tx, SEASONS_END, timer):
            return None
        last = boards.last_season(tx.connection, tx.guild_id)
        if not Ranking(tx.connection, Board(tx.guild_id, since=last.ended_at if last else ALL_TIME)).size():
            return None
        season, champions = end_season(tx)
        names = servers.names(tx.connection, tx.guild_id, (place.user_id for place in champions))
        return season_screen(translator(tx.rules.spoken), season.number, champions, names)

    if shown := await transactions.write(timer.guild_id, work):
        await news.post(shown)
