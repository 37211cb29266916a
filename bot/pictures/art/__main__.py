"""Draw every sprite into the sheet."""

from PIL import Image

from bot.pictures.art.faces import back, large_face, slot, small_face
from bot.pictures.art.pen import Pen
from bot.pictures.colours import FELT
from bot.pictures.sprites import BACK, CLEAR, NAMES, SHEET, SLOT, Size, on_palette, place_on_sheet
from games.cards import Card


def draw(name: str, size: Size) -> Pen:
    if name == BACK:
        return back()
    if name.startswith(SLOT):
        return slot(name.removeprefix(SLOT))
    return large_face(Card(name)) if size is Size.LARGE else small_face(Card(name))


def main() -> None:
    boxes = {(name, size): place_on_sheet(name, size) for name in NAMES for size in Size}
    extent = (max(box[2] for box in boxes.values()), max(box[3] for box in boxes.values()))
    sheet = on_palette(Image.new("RGB", extent, FELT))
    for (name, size), box in boxes.items():
        art = draw(name, size).image.resize((size.width, size.height), Image.Resampling.BOX)
        sprite = on_palette(Image.alpha_composite(Image.new("RGBA", art.size, FELT), art))
        sprite.paste(CLEAR, mask=art.getchannel("A").point(lambda alpha: 255 * (alpha < 32)))
        sheet.paste(sprite, box)
    sheet.save(SHEET, optimize=True)


if __name__ == "__main__":
    main()
