from bot.engine.transaction import Handlers
from bot.features.club import crown, endings, play_panel, records, routines, setup, weekly_night
from bot.transport.feature import Feature

_ANNOUNCEMENTS = (
    weekly_night.NOTICE,
    weekly_night.INVITATION,
    weekly_night.PINGS,
    endings.RECAP,
    endings.SEASON_NEWS,
)

FEATURE = Feature(
    admin_commands=(setup.setup_command,),
    controls=(*setup.controls, *play_panel.controls, *weekly_night.controls),
    timers={
        routines.WEEKLY_NIGHT.timer: weekly_night.call_players,
        routines.WEEKS_END.timer: endings.end_week,
        routines.SEASONS_END.timer: endings.end_month,
        weekly_night.NOTICE_TIMER: weekly_night.announce,
        crown.TIMER: crown.reconcile,
        **{each.timer: each.post for each in _ANNOUNCEMENTS},
    },
    handlers=Handlers(
        on_setting_changed=[records.follow_setting],
        on_season_end=[crown.follow_season],
        erase_member=[records.erase_member],
        export=[records.export_club],
    ),
    on_server_joined=setup.greet,
)
