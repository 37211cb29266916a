from bot.engine.transaction import EventKind, Handlers
from bot.features.daily import commands, racing
from bot.features.daily.race import Race
from bot.transport.feature import Feature

FEATURE = Feature(
    commands=(commands.daily_command,),
    controls=commands.controls,
    timers={racing.RESULT.timer: racing.RESULT.post},
    handlers=Handlers(
        event_kinds=[EventKind(Race, on_due=racing.close_race, on_table_end=racing.end_attempt)],
        on_void=[racing.void_attempt],
        erase_member=[racing.erase_attempts],
    ),
)
