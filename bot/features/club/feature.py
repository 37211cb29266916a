from bot.engine.transaction import Handlers
from bot.features.club import (
    crown,
    endings,
    pings,
    play_panel,
    records,
    routines,
    scheduled_night,
    scheduling,
    server_event,
    setup,
    signing_up,
)
from bot.transport.feature import Feature

_ANNOUNCEMENTS = (scheduled_night.NOTICE, pings.PINGS, endings.RECAP, endings.SEASON_NEWS)

FEATURE = Feature(
    admin_commands=(setup.setup_command, scheduling.schedule_command),
    controls=(*setup.controls, *play_panel.controls, *scheduling.controls, *signing_up.controls),
    timers={
        routines.SCHEDULED_NIGHT.timer: scheduled_night.open_lobby,
        routines.WEEKS_END.timer: endings.end_week,
        routines.SEASONS_END.timer: endings.end_month,
        scheduled_night.NOTICE_TIMER: scheduled_night.announce,
        pings.TIMER: pings.ping_once_shown,
        server_event.TIMER: server_event.reconcile,
        crown.CHOOSING_TIMER: crown.choose,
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
