"""The host's choices, and agreeing to them."""

from bot.base.clock import MINUTE
from bot.features.tables.notes import SHOWS_ODDS
from tests.messages import menu, text
from tests.night_play import night_of, open_night, play_round, start_night, table_of


async def test_the_hosts_choices_reach_the_tables_and_nobody_else_may_make_them(club):
    message = await club.lobby("night", club.alice, club.bob)
    assert "Only the host" in text(await club.pick(club.bob, message, "Games", "highlow"))
    await club.pick(club.alice, message, "Games", "mix", "niuniu")
    await club.pick(club.alice, message, "Length", "60 minutes")
    await club.press(club.alice, message, "30 s a move")
    await club.press(club.alice, message, "Odds shown")
    rules = await club.press(club.alice, message, "Host")
    await club.press(club.alice, rules, "Rules of each game")
    await club.press_id(club.alice, rules, f"night choose|{night_of(club).id}|niuniu.rules", ["gnau"])
    await club.press(club.alice, message, "Start")

    table = table_of(club)
    assert (table.game_name, table.turn_seconds, SHOWS_ODDS.of(table)) == ("niuniu", 60, False)
    assert (table.options.mode, table.options.rules, night_of(club).plan.minutes) == ("banker", "gnau", 60)


async def test_an_admin_saves_a_nights_choices_as_the_servers_own(club):
    message = await open_night(club, club.alice, games=("bluff", "highlow"), rounds=4)
    await club.pick(club.alice, message, "Forfeit", "voice")
    save = f"night save|{night_of(club).id}"
    assert "Manage Server" in text(await club.press_id(club.alice, message, save))
    await club.press_id(club.admin, message, save)
    saved = night_of(club).plan
    await club.press(club.alice, message, "Leave")

    await club.wait(1)
    await club.slash(club.bob, "night")
    assert night_of(club).is_open
    assert night_of(club).plan == saved


async def test_a_pack_that_admins_left_out_is_not_offered(club):
    await club.pick(club.admin, await club.slash(club.admin, "admin penalty pack"), "No pack", "chat", "room")
    message = await club.lobby("night", club.alice)
    assert [each["value"] for each in menu(club.now(message), "Forfeit")["options"]] == [
        "list",
        "chat",
        "room",
        "typed",
    ]


async def test_a_lobby_whose_host_has_gone_quiet_can_be_started_by_another(club):
    message = await club.lobby("night", club.alice, club.bob)
    assert "take over" in text(await club.press(club.bob, message, "Start"))
    await club.wait(2 * MINUTE)
    await club.press(club.bob, message, "Start")
    assert table_of(club).is_open


async def type_forfeit(club, message, words):
    await club.alice.submit_modal(await club.pick(club.alice, message, "Forfeit", "typed"), {"text": words})


async def test_every_change_of_stakes_needs_agreeing_to_except_dropping_them(club):
    message = await club.lobby("night", club.alice, club.bob)
    for control, value, must_agree in (
        ("Who owes", "final", False),
        ("Who owes", "each", True),
        ("Forfeit", "chat", True),
        ("Forfeit", "chat", False),
        ("Length", "5", False),
        ("Forfeit", "list", True),
        ("Who owes", "none", False),
        ("Who owes", "strikes", True),
    ):
        await club.pick(club.alice, message, control, value)
        assert ("Bob" not in club.read(message)) == must_agree, (control, value)
        await club.press(club.bob, message, "Join")


async def test_a_button_elsewhere_does_not_join_a_night_whose_pack_was_changed(club):
    message = await club.lobby("night", club.alice)
    await club.pick(club.alice, message, "Forfeit", "chat")
    assert "Join it there" in text(await club.press_id(club.bob, message, "night new"))
    assert "Bob" not in club.read(message)


async def test_a_forfeit_that_is_too_long_is_refused_and_given_back(club):
    message = await club.lobby("night", club.alice, club.bob)
    asked = await club.pick(club.alice, message, "Forfeit", "typed")
    refusal = text(await club.alice.submit_modal(asked, {"text": "la " * 80 + "end"}))
    assert "243 characters; the limit is 200" in refusal
    assert refusal.endswith("la end")
    assert "Bob" in club.read(message)


async def test_a_lobby_promises_no_forfeit_when_the_server_has_none_to_draw(club):
    await club.pick(club.admin, await club.slash(club.admin, "admin penalty pack"), "No pack")
    message = await club.lobby("night", club.alice)
    assert "No forfeits tonight" in club.read(message)
    await type_forfeit(club, message, "Bow")
    assert "Forfeit for last place: **Bow**" in club.read(message)


async def test_a_typed_forfeit_is_plain_text_that_everyone_sees_before_they_are_in(club):
    message = await open_night(club, club.alice, club.bob, rounds=1)
    await type_forfeit(club, message, "Buy @everyone a *tea*")
    assert "Buy @\u200beveryone a \\*tea\\*" in club.read(message)
    assert "Bob" not in club.read(message)
    assert "needs two players" in text(await club.press(club.alice, message, "Start"))

    await club.press(club.bob, message, "Join")
    await club.press(club.alice, message, "Start")
    await play_round(club, message)
    await club.press(club.alice, message, "See the podium")
    assert club.sql("SELECT text FROM debts") == [("Buy @everyone a *tea*",)]


async def test_admins_can_forbid_typed_forfeits_even_in_mid_night(club):
    message = await open_night(club, club.alice, rounds=1)
    await type_forfeit(club, message, "Something unkind")
    await club.press(club.bob, message, "Join")
    await club.press(club.alice, message, "Start")
    await club.press_id(club.admin, await club.slash(club.admin, "help"), "switch|typed_forfeits|0")
    await play_round(club, message)
    assert "unkind" not in club.read(message)
    await club.press(club.alice, message, "See the podium")
    [(entry,)] = club.sql("SELECT entry FROM debts")
    assert entry.startswith("chat.")

    again = (await club.press(club.alice, message, "Another night")).response
    source = menu(club.now(again), "Forfeit")
    assert "typed" not in [option["value"] for option in source["options"]]
    assert "do not allow" in text(await club.press_id(club.alice, again, source["custom_id"], ["typed"]))


async def test_a_night_that_began_with_no_forfeit_gains_none_when_the_list_is_filled(club):
    await club.pick(club.admin, await club.slash(club.admin, "admin penalty pack"), "No pack")
    message = await start_night(club, club.alice, club.bob, rounds=1)
    await club.slash(club.admin, "admin penalty add", text="Bow")
    await play_round(club, message)
    await club.press(club.alice, message, "See the podium")
    assert club.sql("SELECT * FROM debts") == []


async def test_a_finished_table_becomes_a_night_that_the_others_join_with_the_same_button(club):
    table = await club.start("niuniu", club.alice, club.bob)
    for member in (club.alice, club.bob):
        await club.press(member, table, "Reveal")
    lobby = (await club.press(club.bob, table, "Make it a night")).response
    await club.press(club.alice, table, "Make it a night")
    assert "Bob (host) and Alice" in club.read(lobby)
    assert "going on" in text(await club.slash(club.carol, "night"))
