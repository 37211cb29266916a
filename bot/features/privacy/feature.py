from bot.engine.jobs import in_slices
from bot.features.privacy import commands, removal
from bot.transport.feature import Feature

FEATURE = Feature(
    commands=(commands.forgetme,),
    controls=commands.controls,
    timers={removal.TIMER: removal.erase_if_gone, commands.TIMER: in_slices(commands.go_on_erasing)},
    on_ready=removal.review_servers,
    on_server_joined=removal.came_back,
    on_server_left=removal.removed_from,
    on_used_without_bot=removal.used_without_bot,
    on_channel_deleted=removal.channel_deleted,
)
