"""Choosing the built-in packs of one channel, in place of the server's."""

from bot.base.i18n import Refusal, Translator, out_of_date
from bot.base.markup import lines, small
from bot.engine.transaction import Transaction
from bot.engine.transactions import Transactions
from bot.features.penalties.house_rules import PenaltyRules
from bot.features.penalties.list_screens import packs_screen
from bot.features.penalties.listing import has_entry_for
from bot.features.penalties.packs import PACKS
from bot.transport.authority import log_change, read_as_admin, write_as_admin
from bot.transport.request import Request
from bot.transport.router import Controls
from bot.ui.parts import Button, Menu, Option, Screen, Source, action, row, screen

MOST_CHANNELS = 25

controls = Controls()


def pack_names(t: Translator, packs: tuple[str, ...]) -> str:
    return t.join(t(PACKS[pack].name) for pack in packs) or t("No pack is on")


def overview_screen(t: Translator, rules: PenaltyRules) -> Screen:
    return screen(
        f"### 😈 {t('Packs by channel')}",
        lines(
            *(f"<#{channel}> · {pack_names(t, packs)}" for channel, packs in rules.channel_packs.items()),
            t("Everywhere else: {packs}", packs=pack_names(t, rules.packs)),
            small(t("Your own penalties are drawn in every channel. A thread follows its channel.")),
        ),
        Menu(action("pick pack channel"), t("Choose a channel"), source=Source.CHANNELS),
        row(Button(t("Back"), action("packs"))),
    )


def channel_screen(t: Translator, rules: PenaltyRules, channel_id: int) -> Screen:
    packs = rules.packs_in(channel_id)
    options = tuple(Option(t(pack.name), name, chosen=name in packs) for name, pack in PACKS.items())
    has_own = channel_id in rules.channel_packs
    return screen(
        t("### 😈 Packs in {channel}", channel=f"<#{channel_id}>"),
        Menu(action("use packs in", channel_id, 1), t("No pack is on"), options, 0, len(options)),
        row(
            Button(t("Same as the server"), action("use packs in", channel_id, 0)) if has_own else None,
            Button(t("Back"), action("packs by channel")),
        ),
    )


@controls.handle("packs by channel")
async def show_overview(request: Request) -> None:
    await request.show(
        overview_screen(request.t, await read_as_admin(request, lambda tx: PenaltyRules.of(tx.rules)))
    )


@controls.handle("pick pack channel")
async def show_channel(request: Request) -> None:
    rules = await read_as_admin(request, lambda tx: PenaltyRules.of(tx.rules))
    if not request.value.isdecimal():
        raise out_of_date()
    await request.show(channel_screen(request.t, rules, int(request.value)))


@controls.handle("use packs in")
async def choose(request: Request, channel_id: int, has_own: int) -> None:
    def work(tx: Transaction) -> PenaltyRules:
        chosen = _without(PenaltyRules.of(tx.rules), channel_id)
        if has_own:
            if len(chosen) >= MOST_CHANNELS:
                raise Refusal("At most {count} channels can have packs of their own.", count=MOST_CHANNELS)
            chosen[str(channel_id)] = tuple(name for name in PACKS if name in request.values)
        rules = PenaltyRules.of(tx.amend(channel_packs=chosen))
        log_change(request, tx, "channel packs", " ".join([str(channel_id), *rules.packs_in(channel_id)]))
        return rules

    await request.show(overview_screen(request.t, await write_as_admin(request, work)))


@controls.handle("only our penalties")
async def switch_every_pack_off(request: Request) -> None:
    def work(tx: Transaction) -> Screen:
        log_change(request, tx, "packs", "")
        tx.amend(packs=(), channel_packs={})
        return packs_screen(request.t, (), has_entry_for(tx))

    await request.show(await write_as_admin(request, work))


async def drop_deleted(transactions: Transactions, guild_id: int, channel_id: int) -> None:
    def work(tx: Transaction) -> None:
        if channel_id in PenaltyRules.of(tx.rules).channel_packs:
            tx.amend(channel_packs=_without(PenaltyRules.of(tx.rules), channel_id))

    await transactions.write(guild_id, work)


def _without(rules: PenaltyRules, channel_id: int) -> dict[str, tuple[str, ...]]:
    """Every other channel's packs, with the channels' ids as text, as they are stored."""
    return {str(channel): packs for channel, packs in rules.channel_packs.items() if channel != channel_id}
