"""Opening a table in answer to a game's command."""

from collections.abc import Mapping
from typing import Any

import msgspec

from bot.engine import lobby, store
from bot.engine.house_rules import HouseRules
from bot.engine.table import AnyTable
from bot.engine.transaction import Transaction
from bot.features.games.house_rules import GameRules
from bot.transport.request import Request
from bot.ui.presenter import AnyPresenter
from games.game import Level


async def open_table(
    request: Request, presenter: AnyPresenter, *, is_recorded: bool = True, **given: object
) -> None:
    """Open a lobby, or deal at once if the game needs none. Options left out take the server's defaults."""
    game = presenter.game

    def set_up(tx: Transaction) -> AnyTable:
        options, level = chosen_options(tx.rules, presenter, given)
        table = lobby.open_table(tx, game, options, request.person, request.venue, level=level)
        table.is_recorded = is_recorded
        if not presenter.needs_lobby(options):
            lobby.start(tx, table, request.person, request.interaction.id)
        return store.save(tx, table)

    await request.messages.post(request, await request.write(set_up))


def chosen_options(
    rules: HouseRules, presenter: AnyPresenter, given: Mapping[str, object]
) -> tuple[Any, Level]:
    """The game's options and its computers' level. What is not given takes the server's default."""
    chosen = _server_defaults(rules, presenter) | {
        name: value for name, value in given.items() if value is not None
    }
    level = Level(str(chosen.pop("level", Level.NORMAL)))
    return msgspec.convert(chosen, presenter.game.options, strict=False), level


def _server_defaults(rules: HouseRules, presenter: AnyPresenter) -> dict[str, str]:
    return {
        name: GameRules.of(rules).defaults.get(f"{presenter.game.name}.{name}", default.usual)
        for name, default in presenter.defaults.items()
    }
