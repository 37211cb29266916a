"""How many requests a person's move costs, in every game. Everybody has their own message open, and moves there."""

import pytest

from bot.engine import computers
from bot.engine.timing import deadline
from bot.features.games.registry import PRESENTERS
from bot.transport.live import panel
from bot.transport.live.message import LONGEST_REST_SECONDS
from db.tables import moves_of
from games.bluff import CALL
from games.game import Level
from games.registry import GAMES
from tests.messages import everything, labels
from tests.night_play import make_a_move, start_night, tables_of

AMONG_PEOPLE = [(name, None) for name, game in GAMES.items() if not game.private]
AMONG_PEOPLE += [("highlow", "together"), ("niuniu", "banker")]


async def requests_by_move(club, code, messages, most=45):
    """Play the table on. Each item is what one move cost, together with the computers' replies."""
    costs = []
    while (table := club.table(code)).is_open and len(costs) < most:
        before = len(club.env.http_requests)
        choosing = [
            seat for seat in table.people if seat in table.turns and not table.turns[seat].forced_after
        ]
        if choosing:
            await move(club, table, choosing[0], messages)
        else:
            due = min(deadline(table, seat) for seat in table.turns)
            await club.wait(due - club.env.now().timestamp() + LONGEST_REST_SECONDS + 0.1)
        assert club.table(code).moves > table.moves
        costs.append(len(club.env.http_requests) - before)
    return costs


async def move(club, table, seat, messages):
    game, member, decision = table.game, club.member_at(table, seat), table.turns[seat].decision
    chosen = game.computer and game.computer(table.view(seat), Level.EASY, table.moves)
    message = messages[member.id]
    assert game.pastime or f"|{table.id}|{decision}|" in everything(club.now(message)), "it is stale"
    await club.press_id(
        member, message, f"move|{table.id}|{decision}|{chosen or game.legal_moves(table.state, seat)[0]}"
    )


async def sit_down(club, name, mode, members, rivals=0):
    table = await club.lobby(PRESENTERS[name].command, *members, **{"mode": mode} if mode else {})
    for _ in range(rivals):
        await club.press(members[0], table, "Add computer")
    await club.press(members[0], table, "Start")
    has_panels = PRESENTERS[name].panel is not None
    messages = {
        each.id: await club.press(each, table, "My hand") if has_panels else table for each in members
    }
    return table, messages


@pytest.fixture(autouse=True)
def _all_the_time_in_the_world(monkeypatch):
    """On a slow machine, a drawing would otherwise go out without what it waits for, and a second would follow."""
    for module, name in (
        (computers, "PATIENCE_SECONDS"),
        (computers, "PATIENCE_WHEN_BUSY"),
        (panel, "PATIENCE_SECONDS"),
    ):
        monkeypatch.setattr(module, name, 20)


@pytest.mark.parametrize(("name", "mode"), AMONG_PEOPLE)
async def test_a_move_costs_three_requests_at_most_unless_it_deals_or_ends_the_game(club, name, mode):
    people = min(5, GAMES[name].seats(GAMES[name].options())[-1])
    table, messages = await sit_down(club, name, mode, club.members(*"ABCDE"[:people]))
    costs = await requests_by_move(club, club.table(table).id, messages)

    final = club.table(table)
    deals = len(getattr(final.state, "showdowns", ())) + 2 * (mode == "banker")
    dearer = [cost for cost in costs if cost > 3]
    assert len(dearer) <= deals + (not final.is_open)
    assert max(costs) <= people + 1


@pytest.mark.parametrize(("name", "mode"), [each for each in AMONG_PEOPLE if GAMES[each[0]].computer])
async def test_alone_against_computers_one_message_is_the_whole_game(club, name, mode):
    rivals = 0 if GAMES[name].automation.autoplay else 2
    table, messages = await sit_down(club, name, mode, [club.alice], rivals)
    *costs, last = await requests_by_move(club, club.table(table).id, messages)
    assert set(costs) <= {1}
    assert last <= 2


@pytest.mark.parametrize(("command", "options"), [("solitaire", {"deal": 1}), ("puzzle", {"practice": 1})])
async def test_a_move_on_a_private_board_costs_one_request(club, command, options):
    board = await club.slash(club.alice, command, **options)
    costs = await requests_by_move(club, club.table(board).id, {club.alice.id: board}, most=5)
    assert set(costs) == {1}


@pytest.mark.parametrize(
    ("game", "people", "most"), [("doudizhu", 3, 3), ("doudizhu", 6, 3), ("niuniu", 6, 2), ("highlow", 6, 2)]
)
async def test_in_a_night_a_move_changes_one_message_for_each_seat_at_most(club, game, people, most):
    await start_night(club, *club.members(*"ABCDEF"[:people]), games=(game,))
    costs = await requests_by_move(club, tables_of(club)[0].id, club.panels, most=5)
    assert max(costs) <= most


async def test_start_opens_the_hand_of_someone_alone_and_others_can_watch(club):
    table = await club.lobby("doudizhu", club.alice)
    hand = await club.press(club.alice, table, "Start")
    assert hand.response.ephemeral
    assert "Leave" in labels(club.now(hand))
    assert "**Alice** is playing against the computer" in club.read(table)

    view = await club.press(club.bob, table, "Watch")
    before = club.read(view)
    await requests_by_move(club, club.table(table).id, {club.alice.id: hand}, most=3)
    assert club.read(view) != before


async def test_among_people_a_hard_computer_waits_so_that_no_drawing_gives_a_forced_pass_away(club):
    table = await club.start("doudizhu", club.alice, club.bob, level="hard")
    while 1 not in (stored := club.table(table)).turns:
        await (make_a_move(club, table, stored) if 0 in stored.turns else club.wait(1))
    await make_a_move(club, table, stored)
    assert club.table(table).moves == stored.moves + 1
    assert list(club.table(table).turns) == [2]


async def test_no_claim_is_drawn_together_with_the_call_that_would_hide_it(club):
    table, messages = await sit_down(club, "bluff", None, [club.alice], rivals=4)
    code, calls = club.table(table).id, 0
    while (before := club.table(code)).is_open:
        await requests_by_move(club, code, messages, most=1)
        moves = club.query(lambda connection: moves_of(connection, code))[before.moves :]
        if (by_computers := [move for seat, move in moves if seat]) and CALL in by_computers:
            calls += 1
            assert by_computers == [CALL]
    assert calls
