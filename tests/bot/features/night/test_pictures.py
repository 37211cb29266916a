from io import BytesIO

import pytest
from PIL import Image

from bot.features.night.pictures import Award, Finisher, finale
from bot.pictures.render import render
from bot.pictures.scene import Tag
from bot.ui.names import roster


@pytest.mark.parametrize(
    ("ranks", "rounds"),
    [([1], 0), ([1, 2], 1), ([1, 2, 2, 2, 2, 6], 4), ([1] * 9, 10), (range(1, 65), 50)],
)
def test_the_finale_names_the_first_and_the_last_and_no_name_covers_another(ranks, rounds):
    players = roster([f"{number}{'龘' * 30}" for number in range(len(ranks))])
    finishers = [
        Finisher(player, rank, [(9 - rank) * number for number in range(rounds)])
        for player, rank in zip(players, ranks, strict=True)
    ]
    scene = finale("Night", finishers, players[-1], [Award("Best comeback", players[0], "Up 5 places")] * 3)

    tags = [item for item in scene.items if isinstance(item, Tag)]
    assert {players[0].name, players[-1].name} <= {tag.name for tag in tags}
    taken = Image.new("1", (scene.width, scene.height))
    for tag in tags:
        left, top = tag.x - tag.room * tag.align // 2, tag.y - tag.height // 2
        box = left, top, left + tag.room, top + tag.height
        assert 0 <= left < box[2] <= scene.width
        assert 0 <= top < box[3] <= scene.height
        assert taken.crop(box).getbbox() is None
        taken.paste(1, box)
    assert Image.open(BytesIO(render(scene))).size == taken.size
