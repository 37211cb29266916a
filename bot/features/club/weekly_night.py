"""The weekly night: announcing it, **Remind me**, and calling people to it."""

from bot.base.clock import DAY, MINUTE
from bot.base.i18n import Refusal, Translator, translator
from bot.base.markup import lines, relative_time, small
from bot.engine.transaction import Transaction
from bot.engine.transactions import Transactions
from bot.features.club.news import NewsChannel
from bot.features.club.routines import WEEKLY_NIGHT, claim, next_moment
from bot.transport.request import Request
from bot.transport.router import Controls
from bot.ui.parts import Button, Screen, Style, action, row, screen
from db import reminders, totals
from db.timers import Timer

NOTICE_TIMER = "weekly night notice"
NOTICE_DELAY = MINUTE
"""An admin who corrects the time within this long causes only one announcement."""
PINGS_A_MESSAGE = 75
"""So many mentions fit in a message's 2,000 characters."""
MOST_REMINDERS = 10 * PINGS_A_MESSAGE

controls = Controls()


def remind_button(label: str) -> Button:
    return Button(label, action("remind me"), emoji="🔔")


def when_line(t: Translator, moment: float) -> str:
    """Each reader's client shows the time in their own zone."""
    return t(
        "🌙 The next game night is {date}, {when}.", date=f"<t:{round(moment)}:F>", when=relative_time(moment)
    )


@controls.handle("remind me")
async def remind_me(request: Request) -> None:
    def work(tx: Transaction) -> float:
        moment = next_moment(tx, WEEKLY_NIGHT)
        if moment is None:
            raise Refusal("This server has no weekly night now. `/night` starts one at any time.")
        waiting = reminders.waiting(tx.connection, tx.guild_id)
        if len(waiting) >= MOST_REMINDERS and request.person.id not in waiting:
            raise Refusal("The list is full: {count} people will be reminded.", count=MOST_REMINDERS)
        reminders.add(tx.connection, tx.guild_id, request.person.id)
        return moment

    t, moment = request.t, await request.write(work)
    promise = lines(when_line(t, moment), t("🔔 I will ping you once, as it starts."))
    await request.show(screen(promise, row(Button(t("Do not remind me"), action("do not remind me")))))


@controls.handle("do not remind me")
async def do_not_remind_me(request: Request) -> None:
    t = request.t
    await request.write(lambda tx: reminders.remove(tx.connection, tx.guild_id, request.person.id))
    await request.show(screen(t("🔕 I will not ping you."), row(remind_button(t("Remind me")))))


async def announce(transactions: Transactions, news: NewsChannel, timer: Timer) -> None:
    def work(tx: Transaction) -> Screen | None:
        tx.cancel(NOTICE_TIMER)
        t, moment = translator(tx.rules.spoken), next_moment(tx, WEEKLY_NIGHT)
        if moment is None:
            return None
        text = lines(
            when_line(t, moment), small(t("It comes round every week. Only those who ask are pinged."))
        )
        return screen(text, row(remind_button(t("Remind me"))))

    if shown := await transactions.write(timer.guild_id, work):
        await news.post(shown)


async def call_players(transactions: Transactions, news: NewsChannel, timer: Timer) -> None:
    """After a week with no games it stays silent, unless somebody is waiting for a reminder."""
    news = news.for_games(await transactions.read(timer.guild_id, lambda tx: tx.rules))

    def work(tx: Transaction) -> tuple[str, list[int]] | None:
        if not claim(tx, WEEKLY_NIGHT, timer) or not news.is_open:
            return None
        waiting = reminders.waiting(tx.connection, tx.guild_id)
        reminders.clear(tx.connection, tx.guild_id)
        was_lively = (totals.latest_result(tx.connection, tx.guild_id) or 0) >= tx.now - 7 * DAY
        return (tx.rules.spoken, waiting) if waiting or was_lively else None

    call = await transactions.write(timer.guild_id, work)
    if call is None:
        return
    t, waiting = translator(call[0]), call[1]
    if link := await news.post(_call_screen(t)):
        for start in range(0, len(waiting), PINGS_A_MESSAGE):
            await news.post(_ping_screen(t, waiting[start : start + PINGS_A_MESSAGE], link))


def _call_screen(t: Translator) -> Screen:
    return screen(
        lines(f"### 🌙 {t('It is game night!')}", t("Whoever comes first hosts it.")),
        row(Button(t("Join"), action("night new"), Style.GO), remind_button(t("Remind me next week"))),
    )


def _ping_screen(t: Translator, user_ids: list[int], link: str) -> Screen:
    players = " ".join(f"<@{user_id}>" for user_id in user_ids)
    text = t(
        "🔔 [Game night is starting]({link}), as you asked to be told: {players}", link=link, players=players
    )
    return Screen((text,), None, tuple(user_ids))
