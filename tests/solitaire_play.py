"""Playing Klondike to a known line, with only the controls that the board offers."""

from bot.engine import store
from games import klondike
from tests.messages import buttons, menus


async def play(club, member, board, move):
    shown = club.now(board)
    for button in buttons(shown):
        if button["custom_id"].endswith(f"|{move}"):
            return await member.click(shown, custom_id=button["custom_id"])
    [menu] = [menu for menu in menus(shown) if move in [option["value"] for option in menu["options"]]]
    return await member.select(shown, [move], custom_id=menu["custom_id"])


async def win(club, member, board):
    code = club.table(board).id
    for move in klondike.solve(club.table(code).state.position).moves:
        if not club.table(code).is_open:
            break
        await play(club, member, board, str(move))


async def win_quickly(club, member, board):
    """All but the last move are made behind the table, so the game's transcript will not verify."""
    table = club.table(board)
    for move in map(str, klondike.solve(table.state.position).moves):
        if (after := klondike.GAME.apply(table.state, 0, move)).over:
            break
        table.state = after
    club.query(lambda connection: store.save(club.bot._begin(connection, table.guild_id), table))
    await club.press_id(member, board, f"move|{table.id}|0|{move}")
