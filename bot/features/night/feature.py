from bot.engine.transaction import EventKind, Handlers
from bot.features.night import (
    commands,
    finale,
    forfeits,
    host_controls,
    records,
    roster,
    rounds,
    screens,
    voiding,
)
from bot.features.night.night import Night
from bot.features.tables import feature as tables
from bot.transport.feature import Feature

FEATURE = Feature(
    commands=(commands.night_command,),
    controls=(*commands.controls, *host_controls.controls),
    handlers=Handlers(
        event_kinds=[
            EventKind(
                Night,
                on_due=finale.end_if_idle,
                on_table_end=rounds.score_table,
                require_host=roster.require_host,
                erase_member=records.erase_player,
            )
        ],
        on_contest_changed=[forfeits.show_changes],
        on_void=[voiding.void],
        export=[records.export_nights],
    ),
    screens={Night.kind: tables.SCREENS._replace(public=screens.public_screen, panel=screens.panel_screen)},
)
