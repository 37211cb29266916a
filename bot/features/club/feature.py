from bot.engine.transaction import Handlers
from bot.features.club import crown, endings, play_panel, records, routines, setup, weekly_night
from bot.features.club.news import with_news_channel
from bot.transport.feature import Feature

FEATURE = Feature(
    admin_commands=(setup.setup_command,),
    controls=(*setup.controls, *play_panel.controls, *weekly_night.controls),
    timers={
        routines.WEEKLY_NIGHT.timer: with_news_channel(weekly_night.call_players),
        routines.WEEKS_END.timer: with_news_channel(endings.end_week),
        routines.SEASONS_END.timer: with_news_channel(endings.end_month),
        weekly_night.NOTICE_TIMER: with_news_channel(weekly_night.announce),
        crown.TIMER: crown.reconcile,
    },
    handlers=Handlers(
        on_setting_changed=[records.follow_setting],
        on_season_end=[crown.follow_season],
        erase_member=[records.erase_member],
        export=[records.export_club],
    ),
    on_server_joined=setup.greet,
)
