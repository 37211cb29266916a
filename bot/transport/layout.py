"""Screens as the JSON of Components V2. No view of discord.py's is stored, and no callback lives in one."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from bot.base.markup import MESSAGE_SIZE, clip, size
from bot.pictures.render import render
from bot.ui.parts import (
    Beside,
    Button,
    Download,
    Link,
    Menu,
    Modal,
    Option,
    Part,
    Picture,
    Row,
    Screen,
    Source,
    TextInput,
    images,
)

Json = dict[str, Any]

EPHEMERAL = 1 << 6
_NO_LINK_PREVIEWS = 1 << 2
_COMPONENTS_V2 = 1 << 15
_ROW, _BUTTON, _TEXT_INPUT, _SECTION, _TEXT, _GALLERY, _FILE, _SEPARATOR = 1, 2, 4, 9, 10, 12, 13, 14
_CONTAINER, _LABEL = 17, 18
_LINK_STYLE = 5
_ONE_LINE, _PARAGRAPH = 1, 2
_TEXT_CHANNELS = [0, 2, 5]
"""The kinds of channel that a menu offers: text, voice and announcement."""
_FORUM = 15
_CUT = "\n…"


class Payload(NamedTuple):
    json: Json
    files: Sequence[Download] = ()


class _Attachments:
    """Gathers a message's files while its components are laid out."""

    def __init__(self, screen: Screen, kept: Mapping[str, int]) -> None:
        self.listed: list[Json] = []
        self.uploads: list[Download] = []
        self._kept = kept
        self._names = (name for name, _ in images(screen.parts))

    def picture(self, picture: Picture) -> Json:
        name = next(self._names)
        if name in self._kept:
            return self._list(str(self._kept[name]), name)
        return self.upload(Download(name, render(picture.scene)))

    def upload(self, file: Download) -> Json:
        self.uploads.append(file)
        return self._list(len(self.uploads) - 1, file.name)

    def _list(self, attachment_id: int | str, name: str) -> Json:
        # A kept file needs its name too, or the component's reference does not find it.
        self.listed.append({"id": attachment_id, "filename": name})
        return {"url": f"attachment://{name}"}


def message(screen: Screen, *, private: bool = False, kept: Mapping[str, int] | None = None) -> Payload:
    """The body of a new message or an edit. Mentions are stated every time, since an edit does not inherit them.

    `kept` gives the attachment's id for each picture that is on the message already, by its file name.
    """
    mentions: Json = {"parse": []}
    privacy = EPHEMERAL if private else 0
    if screen.pings or screen.role_pings:
        mentions |= {"users": list(map(str, screen.pings)), "roles": list(map(str, screen.role_pings))}
        if screen.colour is None and all(isinstance(part, str | Row) for part in screen.parts):
            # A phone's notification shows a message's plain content, and nothing of its components.
            plain = {
                "flags": _NO_LINK_PREVIEWS | privacy,
                "content": "\n".join(part for part in screen.parts if isinstance(part, str)),
                "components": [_row(part) for part in screen.parts if isinstance(part, Row)],
                "allowed_mentions": mentions,
            }
            return Payload(plain)
    files, components = _Attachments(screen, kept or {}), []
    for part in screen.parts:
        if isinstance(part, Picture) and part.strip:
            components.append(_component(part.strip, files))
        components.append(_component(part, files))
    _cut_to_size(components)
    if screen.colour is not None:
        components = [{"type": _CONTAINER, "accent_color": int(screen.colour), "components": components}]
    json = {
        "flags": _COMPONENTS_V2 | privacy,
        "components": components,
        "attachments": files.listed,
        "allowed_mentions": mentions,
    }
    return Payload(json, files.uploads)


def _cut_to_size(components: Sequence[Json]) -> None:
    """Discord would refuse the whole message, so the longest text loses its last lines until all of it fits."""
    texts = [
        inner for part in components for inner in part.get("components", (part,)) if inner["type"] == _TEXT
    ]
    while size("\n".join(text["content"] for text in texts)) > MESSAGE_SIZE:
        longest = max(texts, key=lambda text: len(text["content"]))
        whole = longest["content"].removesuffix(_CUT)
        longest["content"] = (whole.rpartition("\n")[0] or whole[: len(whole) * 9 // 10]) + _CUT


def galleries(components: Iterable[Json]) -> list[Json]:
    """Those of a message's components that hold its pictures."""
    parts = [inner for part in components for inner in part.get("components", (part,))]
    return [part for part in parts if part["type"] == _GALLERY]


def attachment_ids(components: Iterable[Json]) -> list[int]:
    """Of the pictures in a message that Discord has sent back, in order."""
    media = [item["media"] for gallery in galleries(components) for item in gallery["items"]]
    return [int(each["attachment_id"]) for each in media if each.get("attachment_id")]


def modal(shown: Modal) -> Payload:
    labels = [
        _present(
            type=_LABEL,
            label=clip(field.label, 45),
            description=field.note and clip(field.note, 100),
            component=_text_input(field.input)
            if isinstance(field.input, TextInput)
            else _menu(field.input) | {"required": field.input.fewest > 0},
        )
        for field in shown.fields
    ]
    return Payload({"custom_id": shown.action, "title": clip(shown.title, 45), "components": labels})


def _row(part: Row) -> Json:
    return {"type": _ROW, "components": [_button(button) for button in part.buttons]}


def _component(part: Part, files: _Attachments) -> Json:
    if isinstance(part, str):
        return {"type": _TEXT, "content": part}
    if isinstance(part, Row):
        return _row(part)
    if isinstance(part, Picture):
        media = files.picture(part)
        return {"type": _GALLERY, "items": [{"media": media, "description": clip(part.alt, 1024)}]}
    if isinstance(part, Menu):
        return {"type": _ROW, "components": [_menu(part)]}
    if isinstance(part, Beside):
        return {
            "type": _SECTION,
            "components": [_component(part.text, files)],
            "accessory": _button(part.button),
        }
    if isinstance(part, Download):
        return {"type": _FILE, "file": files.upload(part)}
    return {"type": _SEPARATOR}


def _button(button: Button | Link) -> Json:
    label = clip(button.label, 80)
    if isinstance(button, Link):
        return {"type": _BUTTON, "style": _LINK_STYLE, "label": label, "url": button.url}
    json: Json = {"type": _BUTTON, "style": int(button.style), "label": label, "custom_id": button.action}
    if button.emoji:
        json["emoji"] = {"name": button.emoji}
    if button.disabled:
        json["disabled"] = True
    return json


def _menu(menu: Menu) -> Json:
    base = {
        "type": int(menu.source),
        "custom_id": menu.action,
        "placeholder": clip(menu.prompt, 150),
        "min_values": menu.fewest,
        "max_values": menu.most,
    }
    if menu.source is Source.LISTED and not menu.options:  # Discord wants an option even in a disabled menu
        return base | {"options": [_option(Option("–", "–"))], "disabled": True}
    if menu.source is Source.LISTED:
        return base | {"options": [_option(option) for option in menu.options]}
    is_role = menu.source is Source.ROLES
    chosen = [{"id": option.value, "type": "role" if is_role else "channel"} for option in menu.options]
    kinds = [*_TEXT_CHANNELS, _FORUM] if menu.offers_forums else _TEXT_CHANNELS
    return base | _present(default_values=chosen or None, channel_types=None if is_role else kinds)


def _option(option: Option) -> Json:
    json: Json = {"label": clip(option.label, 100), "value": option.value}
    if option.note:
        json["description"] = clip(option.note, 100)
    if option.chosen:
        json["default"] = True
    return json


def _text_input(box: TextInput) -> Json:
    return _present(
        type=_TEXT_INPUT,
        custom_id=box.action,
        style=_PARAGRAPH if box.is_long else _ONE_LINE,
        value=box.value or None,
        placeholder=clip(box.example, 100) or None,
        max_length=box.longest,
        required=box.required,
    )


def _present(**fields: Any) -> Json:
    return {name: value for name, value in fields.items() if value is not None}
