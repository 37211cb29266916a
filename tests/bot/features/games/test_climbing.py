"""The screens that Pao De Kuai, Big Two and President share with Dou Dizhu."""

import re
from dataclasses import replace

import pytest

from bot.base.clock import MINUTE
from bot.base.i18n import translator
from bot.engine import timing
from bot.pictures.scene import Face
from bot.ui.cards import card_name
from bot.ui.parts import Menu, Row, Style, images
from games.cards import parse_cards
from games.registry import GAMES
from tests.full_tables import lobby, set_state, shots_of
from tests.games.doudizhu.tables import after, playing
from tests.messages import buttons, everything, labels, menu, text
from tests.samples import SAMPLES

CLIMBING = ["doudizhu", "paodekuai", "bigtwo", "president"]
ENGLISH = translator("en")


async def dealt(club, command, *hands, **changes):
    """Alice leads, and the others follow in order. Returns the table, and each player with their panel."""
    players = (club.alice, club.bob, club.carol)[: len(hands)]
    table = await club.start(command, *players)
    stored = club.table(table)
    hands = tuple(stored.view(0).rules.in_order(parse_cards(hand)) for hand in hands)
    state = replace(stored.state, **{"hands": hands, "turn": 0, "must_include": None} | changes)
    [turn] = stored.turns.values()
    turn.forced_after = None
    club.amend(table, state=state, turns={0: turn})
    return table, [(player, await club.press(player, table, "My hand")) for player in players]


def ticked(club, panel):
    return [
        option["value"] for option in menu(club.now(panel), "Or pick")["options"] if option.get("default")
    ]


@pytest.mark.parametrize(("command", "seats"), [("paodekuai", 3), ("bigtwo", 4), ("president", 4)])
async def test_alone_one_gets_a_table_of_computers_and_the_game_can_be_checked_and_replayed(
    club, command, seats
):
    table = await club.start(command, club.alice, level="easy")
    assert len(club.table(table).seats) == seats
    panel = await club.press(club.alice, table, "My hand")
    while 0 not in club.table(table).turns:
        await club.wait(2.1)
    hidden = SAMPLES[command].census(club.table(table).state, 0)[1]
    shown = everything(club.now(panel)) + everything(club.now(table))
    assert not [card for card in hidden if card_name(ENGLISH, card) in shown]
    await club.press(club.alice, panel, "Hint")
    assert "💡 Hint: **" in club.read(panel)
    assert "🧩" in club.read(panel)
    assert "🧩" not in club.read(table)
    [advised] = [each for each in buttons(club.now(panel)) if each["style"] == Style.GO]
    await club.press_id(club.alice, panel, advised["custom_id"])
    assert [turn.seat for turn in club.table(table).state.history if turn.hinted] == [0]
    await club.press(club.alice, panel, "Auto-play")
    await club.wait(10 * MINUTE)

    assert "🏆" in club.read(table)
    assert "🧾" in club.read(panel)
    assert "checks out" in text(await club.press(club.alice, table, "Verify"))
    replay = await club.press(club.alice, table, "Replay")
    await club.press(club.alice, replay, "⏭")
    assert f"Move {club.table(table).moves} of" in club.read(replay)
    assert "Alice's chance to win" in text(await club.press(club.alice, replay, "Review"))


async def test_a_wrong_pick_says_why_and_stays_ticked_across_a_restart(club):
    table, (alice, _) = await dealt(club, "bigtwo", "3D 3S 9H KC", "4D 4C 8S AH")
    await club.pick(*alice, "Or pick", "3D", "9H")
    assert "⚠️ 3♦\ufe0e 9♥\ufe0e is not a play: the cards must all be of one rank." in club.read(alice[1])
    assert ticked(club, alice[1]) == ["3D", "9H"]
    await club.restart()
    panel = await club.press(club.alice, table, "My hand")
    assert ticked(club, panel) == ["3D", "9H"]

    await club.pick(club.alice, panel, "Or pick", "3D", "3S")
    assert "to beat **pair of 3s**" in club.read(table)
    panel = await club.press(club.bob, table, "My hand")
    assert ticked(club, panel) == []
    form = await club.press(club.bob, panel, "Type")
    await club.bob.submit_modal(form, {"move": "4 8"})
    form = await club.press(club.bob, panel, "Type")
    assert form.modal["components"][0]["component"]["value"] == "4 8"
    await club.bob.submit_modal(form, {"move": "44"})
    assert club.table(table).state.history[-1].cards == ("4D", "4C")


async def test_the_buttons_offer_the_lowest_answers_and_the_highest_in_order(club):
    _, (alice, bob, _) = await dealt(
        club, "president", "3D 3S", "4D 4C 5S 6H 7C 8C 9C TC JC QC KC AS 2H", "5D 6D"
    )
    await club.press(*alice, "3")
    offered = [label for label in labels(club.now(bob[1])) if len(label) <= 2]
    assert offered == ["4", "5", "6", "7", "8", "9", "2"]


async def test_pao_de_kuai_tells_each_duty_and_charges_for_a_bomb(club):
    table, (alice, bob) = await dealt(club, "paodekuai", "3D 9S 9H 9C 9D KS", "5S 8S")
    await club.press(*alice, "3")
    assert "You can beat it, so you must." in club.read(bob[1])
    assert "Pass" not in labels(club.now(bob[1]))
    await club.press(*bob, "5")
    assert "A single must be your highest now." in club.read(alice[1])
    await club.press(*alice, "💣 9 9 9 9")
    await club.wait(15)
    assert re.search(r"Alice · \*\*\+10\*\*", club.read(table))
    assert "takes 10 from each player: Alice." in club.read(table)


async def test_an_admin_can_make_passing_free_and_the_command_overrides_that(club):
    await club.configure("Change a default", "paodekuai.must_beat=false")
    assert "free to pass" in club.read(await club.lobby("paodekuai", club.alice))
    assert club.table(await club.lobby("paodekuai", club.bob, must_beat="true")).options.must_beat


async def test_president_scores_every_place_and_its_rematch_begins_with_the_exchange(club):
    table, (alice, bob, carol) = await dealt(club, "president", "3D", "4D", "5D 5S")
    await club.press(*alice, "3")
    assert "You are out." in club.read(alice[1])
    await club.press(*bob, "4")
    points = dict(club.sql("SELECT user_id, points FROM results"))
    assert [points[each[0].id] for each in (alice, bob, carol)] == [2, 0, -2]
    assert club.sql("SELECT user_id FROM debts") == [(club.carol.id,)]
    board = text(await club.slash(club.admin, "leaderboard", game="president", by="rating"))
    assert re.findall(r"\*\*(\d{3,})\*\*", board) == ["1016", "1000", "984"]

    again = (await club.press(club.carol, table, "Rematch")).response
    for player in (club.alice, club.bob):
        await club.press(player, again, "Join")
    await club.press(club.carol, again, "Start")
    panels = [await club.press(player, again, "My hand") for player in (club.alice, club.bob, club.carol)]
    assert "**You** to give 2 cards back" in club.read(panels[0])
    tribute = card_name(ENGLISH, club.table(again).state.gifts[0].cards[0])
    assert [tribute in everything(club.now(each)) for each in (*panels, again)] == [True, False, True, False]
    await club.press(club.alice, panels[0], "Give")
    assert re.search("You gave .* You got", club.read(panels[2]))
    assert "**You** to play anything" in club.read(panels[2])


async def test_the_host_can_add_computers_and_a_rematch_keeps_them(club):
    table = await club.lobby("bigtwo", club.alice, club.bob, level="easy")
    await club.press(club.alice, table, "Add computer")
    await club.press(club.alice, table, "Start")
    assert "Big Two · easy" in club.read(table)
    for player in (club.alice, club.bob):
        await club.press(player, await club.press(player, table, "My hand"), "Auto-play")
    await club.wait(10 * MINUTE)
    assert "Computer" in text(await club.press(club.alice, table, "Rematch"))


@pytest.mark.parametrize("game", CLIMBING)
def test_a_panel_has_the_same_rows_and_the_same_size_of_hand_from_move_to_move(game):
    table = lobby(ENGLISH, game, GAMES[game].options())
    set_state(table, table.game.start(table.options, len(table.seats), table.key))
    shapes = set()
    while table.is_open:
        [_, panel] = shots_of(ENGLISH, table, "")
        [seat] = table.turns
        controls = tuple(type(part) for part in panel.shown.parts if isinstance(part, Row | Menu))
        shapes.add((controls, dict(images(panel.shown.parts))["cards0.png"].scene.height))
        set_state(table, table.game.play(table.state, seat, table.game.legal_moves(table.state, seat)[-1]))
    assert len(shapes) == 1


def test_no_card_hangs_over_the_edge_of_a_picture():
    table = lobby(ENGLISH, "doudizhu", GAMES["doudizhu"].options())
    set_state(table, after(playing("3", "4455667889TTJJQQ", "3334567899KKKAAA2"), "3"))
    games = (shot for game in CLIMBING for shot in SAMPLES[game].largest(ENGLISH, "Ann"))
    for shot in (*shots_of(ENGLISH, table, "sixteen left"), *games):
        for _, picture in images(shot.shown.parts):
            for face in (item for item in picture.scene.items if isinstance(item, Face)):
                assert 0 <= face.x <= picture.scene.width - face.size.width, shot.name
                assert 0 <= face.y <= picture.scene.height - face.size.height, shot.name


async def test_a_hint_says_why_and_shows_how_the_hand_splits(club):
    _, [(alice, panel), _] = await dealt(club, "president", "3S 3H 3C 9S", "4S")
    await club.press(alice, panel, "Hint")
    assert "💡 No opponent can beat it, and it leaves only the single 9." in club.read(panel)
    assert "🧩 9 | 3 3 3" in club.read(panel).replace("\N{NO-BREAK SPACE}", " ")


@pytest.mark.parametrize(("pause", "is_offered"), [(2, False), (5, True)])
async def test_a_forced_pass_gets_its_button_only_if_there_is_time_to_tap_it(
    club, monkeypatch, pause, is_offered
):
    monkeypatch.setattr(timing, "FORCED_PAUSE_SECONDS", (pause, pause))
    table, (alice, bob) = await dealt(club, "paodekuai", "3D 9S 9H 9C 9D KS", "5S 8S")
    await club.press(*alice, "💣 9 9 9 9")
    assert ("You will pass in a moment." in club.read(bob[1])) == is_offered
    assert ("Pass" in labels(club.now(bob[1]))) == is_offered
    await club.wait(pause + 1.2)
    assert "‼️ · passed" in club.read(table)
