import discord
import pytest

from bot.base.i18n import LANGUAGES, translator
from bot.engine.house_rules import house_rules, rules_from
from bot.features.admin.settings_screen import Page, settings_screen
from bot.features.club.play_panel import play_screen
from bot.features.club.setup_screen import setup_screen
from bot.features.penalties.house_rules import PenaltyRules
from bot.transport.registration import invite_link
from tests.browser import CHROMIUM
from tests.messages import buttons, labels, text
from tests.phone import Shot, measure


def rules_of(club):
    return club.query(lambda connection: house_rules(connection, club.guild.id))


async def join(club):
    await club.gateway_event("guild_join", club.bot.get_guild(club.guild.id))
    return club.posts()


async def test_the_bot_greets_once_where_it_may_and_only_admins_can_use_the_card(club):
    assert await join(club) == []
    club.env.backend.edit_guild(club.guild.id, {"system_channel_id": club.channel.id})
    await join(club)
    [card] = await join(club)
    assert "needs the Manage Server" in text(await club.press(club.alice, card, "简体中文"))
    assert "/night" in text(await club.press(club.alice, card, "Help"))
    assert "Set up Cardnight" in club.read(card)


async def test_eight_taps_change_everything_and_deal_a_first_game(club):
    games, admin, t = club.guild.create_text_channel("games"), club.admin, translator("zh-TW")
    club.env.backend.edit_guild(club.guild.id, {"system_channel_id": club.channel.id})
    [card] = await join(club)

    await club.press(admin, card, t.name)  # 1
    await club.pick(admin, card, t("Games in any channel"), games)  # 2 opens the menu, 3 picks
    form = await club.press(admin, card, t("Time zone"))  # 4
    await admin.submit_modal(form, {"zone": "Taipei"})  # 5
    await club.press(admin, card, t("Voice pack"))  # 6
    assert f"/{games.id}" in text(await club.press(admin, card, t("Start a first game")))  # 7
    [table] = club.posts(games)
    await club.press(admin, table, t("Start"))  # 8

    assert club.table(table).status == "running"
    rules = rules_of(club)
    assert (rules.language, rules.channels, rules.time_zone) == ("zh-TW", (games.id,), "Asia/Taipei")
    assert PenaltyRules.of(rules).packs == ("chat", "voice")
    assert f"✓ {t('Voice pack')}" in labels(club.now(card))


async def test_an_unclear_zone_leads_back_to_the_card(club):
    card = await club.slash(club.admin, "admin setup")
    await club.admin.submit_modal(await club.press(club.admin, card, "Time zone"), {"zone": "PST"})
    await club.pick(club.admin, card, "Did you mean", "America/Los_Angeles")
    assert {"Time zone: America/Los_Angeles", "Start a first game"} <= set(labels(club.now(card)))


async def test_a_channel_that_is_closed_to_the_bot_is_refused(club):
    closed = {club.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    rules = club.guild.create_text_channel("rules", overwrites=closed)
    card = await club.slash(club.admin, "admin setup")
    assert "I may not post" in text(await club.pick(club.admin, card, "Games in any", rules))
    assert rules_of(club).channels == ()


async def test_every_button_of_the_play_panel_answers_and_leaves_the_panel_as_it_is(club):
    await club.configure("Every game", "bluff")
    await club.press(club.admin, await club.slash(club.admin, "admin setup"), "Post a Play panel")
    [panel] = club.posts()
    before = labels(panel)
    assert "Bluff" not in before
    await club.restart()
    for label, member in zip(before, club.members(*before), strict=True):
        answer = await club.press(member, panel, label)
        assert answer.response.id != panel.id
        assert buttons(answer) or label == "Penalties"
    assert labels(club.now(panel)) == before


def test_the_usual_invite_asks_to_post_and_to_create_events():
    assert f"permissions={274877959168 | 1 << 44}" in invite_link(1)


@pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium on the PATH")
async def test_the_card_the_panel_and_each_page_of_settings_fit_a_phone():
    rules = rules_from(
        {"time_zone": "America/Argentina/ComodRivadavia", "scheduled_night": (2, 20, 30), "crown_role": 1}
    )
    shots = []
    for t in map(translator, LANGUAGES[:2]):
        shots += [Shot("setup", setup_screen(t, rules)), Shot("play", play_screen(t, rules))]
        shots += [Shot(page, settings_screen(t, rules, t("✅ Saved."), page)) for page in Page]
    assert [str(each) for each in await measure(shots) if each.height > each.room] == []
