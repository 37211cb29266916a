from bot.engine.transaction import Handlers
from bot.features.daily import commands, race
from bot.transport.feature import Feature

FEATURE = Feature(
    commands=(commands.daily_command,),
    controls=commands.controls,
    timers={race.TIMER: race.close_race},
    handlers=Handlers(
        before_move=[race.refuse_late_move],
        on_table_end=[race.end_attempt],
        on_void=[race.void_attempt],
        erase_member=[race.erase_attempts],
    ),
)
