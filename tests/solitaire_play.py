"""Playing Klondike to a known line, with only the controls that the board offers."""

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
