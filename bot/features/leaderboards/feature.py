from bot.engine.jobs import in_slices
from bot.engine.transaction import Handlers
from bot.features.leaderboards import commands, periods, seasons
from bot.features.leaderboards.fairness import erase_seen, export_seen, note_dealt, withhold_easy_wins
from bot.features.leaderboards.records import erase_results, export_results, record_results
from bot.transport.feature import Feature

FEATURE = Feature(
    commands=(commands.leaderboard, commands.stats),
    admin_commands=(seasons.season,),
    controls=(*commands.controls, *seasons.controls),
    timers={periods.TIMER: in_slices(periods.tend_totals)},
    handlers=Handlers(
        on_table_open=[note_dealt],
        on_table_end=[withhold_easy_wins, record_results],
        erase_member=[erase_results, erase_seen],
        export=[export_results, export_seen],
    ),
)
