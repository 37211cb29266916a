from bot.engine.transaction import Handlers
from bot.features.admin import barring, channels, commands, export, settings, voiding
from bot.transport.feature import Feature

FEATURE = Feature(
    admin_commands=(
        settings.settings,
        commands.stop,
        voiding.void,
        barring.bar,
        barring.unbar,
        export.export,
    ),
    controls=(*settings.controls, *voiding.controls),
    on_ready=channels.review_servers,
    on_server_joined=channels.review_server,
    on_channel_deleted=channels.drop_deleted,
    timers={export.TIMER: export.send_export},
    handlers=Handlers(
        before_joining=[barring.refuse_if_barred],
        erase_member=[barring.erase_barred],
        export=[export.export_changes, barring.export_bars],
    ),
)
