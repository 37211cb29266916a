from bot.engine.transaction import Handlers
from bot.features.games.contests import NIGHT
from bot.features.night import (
    commands,
    finale,
    forfeits,
    host_controls,
    records,
    rounds,
    screens,
    store,
    voiding,
)
from bot.features.tables import feature as tables
from bot.transport.feature import Feature

FEATURE = Feature(
    commands=(commands.night_command,),
    controls=(*commands.controls, *host_controls.controls),
    timers={store.TIMER: finale.end_if_idle},
    handlers=Handlers(
        on_table_end=[rounds.score_table],
        on_contest_changed=[forfeits.show_changes],
        on_series_stopped=[finale.stop],
        on_void=[voiding.void_round],
        erase_member=[records.erase_player],
        export=[records.export_nights],
    ),
    table_screens={
        NIGHT: tables.SCREENS._replace(
            public=screens.public_screen, panel=screens.panel_screen, no_seat=screens.no_seat_screen
        )
    },
    on_ready=finale.show_open_nights,
)
