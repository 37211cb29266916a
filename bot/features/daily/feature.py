from bot.engine.transaction import EventKind, Handlers
from bot.features.daily import commands, racing
from bot.features.daily.race import KINDS
from bot.transport.feature import Feature

FEATURE = Feature(
    commands=(commands.daily_command, commands.puzzle_command),
    controls=commands.controls,
    timers={racing.RESULT.timer: racing.RESULT.post},
    handlers=Handlers(
        event_kinds=[
            EventKind(kind, on_due=racing.close_race, on_table_end=racing.end_attempt) for kind in KINDS
        ],
        on_void=[racing.void_attempt],
        erase_member=[racing.erase_attempts],
    ),
)
