from bot.engine.transaction import Handlers
from bot.features.penalties import (
    channel_packs,
    consent,
    debt_commands,
    file_commands,
    holding,
    list_commands,
    prompts,
    roles,
)
from bot.features.penalties.records import (
    erase_debts,
    export_penalties,
    forgive_voided,
    penalise_losers,
    set_stakes,
)
from bot.transport.feature import Feature

FEATURE = Feature(
    commands=(debt_commands.penalties,),
    admin_commands=(list_commands.penalty, debt_commands.forgive),
    controls=(
        *debt_commands.controls,
        *list_commands.controls,
        *file_commands.controls,
        *consent.controls,
        *channel_packs.controls,
    ),
    timers={roles.TIMER: roles.reconcile, holding.TIMER: holding.expire, prompts.TIMER: prompts.take_down},
    on_channel_deleted=channel_packs.drop_deleted,
    handlers=Handlers(
        on_table_open=[set_stakes],
        on_seated=[consent.mark_exempt],
        on_table_end=[penalise_losers],
        on_void=[forgive_voided],
        erase_member=[erase_debts],
        export=[export_penalties, consent.export_opt_outs],
    ),
)
