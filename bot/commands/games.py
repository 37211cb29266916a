"""The commands that start a game."""

import msgspec
from discord.app_commands import Choice, Range, command, describe, rename
from discord.app_commands import choices as offer

from bot.commands.options import choices
from bot.screens import highlow as highlow_screens
from bot.screens import niuniu as niuniu_screens
from bot.screens.looks import server_defaults
from bot.screens.sight import LEVEL_NAMES
from bot.tables import lobby, store
from bot.tables.table import AnyTable
from bot.transaction import Transaction, new_seed
from bot.wire.request import Request
from bot.wire.router import answered, control
from bot.words import N_
from games import klondike
from games.deal import plan
from games.game import Level
from games.registry import GAMES


@command(description=N_("Guess whether the next card is higher or lower"))
@describe(mode=N_("One turn each, or round and round until a wrong call"))
@offer(mode=choices(highlow_screens.MODE_NAMES))
@answered(public=True)
async def highlow(request: Request, mode: str | None = None) -> None:
    await open_table(request, "highlow", mode=mode)


@command(description=N_("Niu-Niu for 2 to 10: three cards make the bull, two score"))
@describe(
    mode=N_("A plain showdown, or bids and bets against a banker"),
    rules=N_("Special adds three rare top hands"),
)
@offer(mode=choices(niuniu_screens.MODE_NAMES), rules=choices(niuniu_screens.RULES_NAMES))
@answered(public=True)
async def niuniu(request: Request, mode: str | None = None, rules: str | None = None) -> None:
    await open_table(request, "niuniu", mode=mode, rules=rules)


@command(description=N_("Dou Dizhu: a landlord against two peasants. Computers take empty seats"))
@describe(level=N_("How well the computers play"))
@offer(level=choices(LEVEL_NAMES))
@answered(public=True)
async def doudizhu(request: Request, level: str | None = None) -> None:
    await open_table(request, "doudizhu", level=level)


@command(description=N_("Deal hands for a game of your own"))
@describe(
    players=N_("How many hands (3 if left out)"),
    cards=N_("Cards in each hand (17, or as many as go round)"),
    jokers=N_("Whether the two jokers are in (yes if left out)"),
    face_up=N_("Deal everything face up, at once"),
)
@rename(face_up="open")
@answered(public=True)
async def deal(
    request: Request, players: int = 3, cards: int | None = None, jokers: bool = True, face_up: bool = False
) -> None:
    options = plan(players, cards, jokers, face_up)
    await open_table(request, "deal", at_once=face_up, **msgspec.to_builtins(options))


@command(description=N_("Klondike solitaire on a private board"))
@describe(
    draw=N_("Cards turned over at a time (1 if left out)"),
    deal=N_("The number of a deal that a friend shared"),
)
@offer(draw=[Choice(name="1", value=1), Choice(name="3", value=3)])
@answered()
async def solitaire(request: Request, draw: int = 1, deal: Range[int, 1, 999_999_999] | None = None) -> None:
    await (new_solitaire(request, draw) if deal is None else numbered_solitaire(request, draw, deal))


@control("solitaire")
async def new_solitaire(request: Request, draw: int) -> None:
    await numbered_solitaire(
        request, draw, await request.think_briefly(klondike.winnable_number, draw, new_seed())
    )


@control("numbered")
async def numbered_solitaire(request: Request, draw: int, number: int) -> None:
    await open_table(request, "klondike", at_once=True, draw=draw, number=number)


@control("new")
async def with_defaults(request: Request, name: str) -> None:
    await open_table(request, name)


async def open_table(request: Request, name: str, *, at_once: bool = False, **given: object) -> None:
    """Open a lobby, or with `at_once` deal straight away. Options left out take the server's defaults."""
    game = GAMES[name]

    def set_up(tx: Transaction) -> AnyTable:
        chosen = server_defaults(tx.rules, name) | {
            option: value for option, value in given.items() if value is not None
        }
        level = Level(str(chosen.pop("level", Level.NORMAL)))
        options = msgspec.convert(chosen, game.options)
        table = lobby.open_table(tx, game, options, request.person, request.venue, level=level)
        if at_once:
            lobby.start(tx, table, request.person, request.interaction.id)
        return store.save(tx, table)

    await request.bot.courier.post(request, await request.write(set_up))
