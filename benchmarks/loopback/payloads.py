"""The records as Discord's JSON."""

from benchmarks.loopback.records import Attachment, Channel, Guild, Interaction, Json, Member, Message

APPLICATION_ID = 1_300_000_000_000_000_000
EPHEMERAL = 1 << 6
_COMPONENTS_V2 = 1 << 15
_PERMISSIONS = "274877959168"
_MANAGE_SERVER = 1 << 5
_LONG_AGO = "2025-01-01T00:00:00+00:00"
_OPTION_TYPES = {str: 3, int: 4, bool: 5}

BOT_USER: Json = {
    "id": str(APPLICATION_ID),
    "username": "Cardnight",
    "discriminator": "0",
    "avatar": None,
    "bot": True,
}
APPLICATION: Json = {
    "id": str(APPLICATION_ID),
    "name": "Cardnight",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": BOT_USER,
    "verify_key": "",
}


def message(record: Message) -> Json:
    return {
        "id": str(record.id),
        "type": 20,
        "channel_id": str(record.channel.id),
        "author": BOT_USER,
        "application_id": str(APPLICATION_ID),
        "content": record.content.plain,
        "flags": (0 if record.content.plain else _COMPONENTS_V2) | (EPHEMERAL if record.viewer else 0),
        "components": record.content.components,
        "attachments": [],
        "embeds": [],
        "mentions": [],
        "mention_roles": [],
        "edited_timestamp": None,
    }


def media(channel: Channel, file: Attachment) -> Json:
    """How a component's reference to a file reads back. Nothing is served at its address."""
    url = f"https://cdn.invalid/attachments/{channel.id}/{file.id}/{file.filename}?ex=0&is=0&hm=0"
    return {"url": url, "proxy_url": url, "attachment_id": str(file.id)}


def echo(event: str, record: Message) -> Json:
    where = {
        "id": str(record.id),
        "channel_id": str(record.channel.id),
        "guild_id": str(record.channel.guild_id),
    }
    return where if event == "MESSAGE_DELETE" else message(record) | where


def guild(record: Guild) -> Json:
    """The part of a server that comes with an interaction. It is also the least that `GUILD_CREATE` needs."""
    features = ["COMMUNITY"] if record.community_locale else []
    return {"id": str(record.id), "locale": record.community_locale or "en-US", "features": features}


def interaction(record: Interaction, where: Guild, data: Json) -> Json:
    payload = {
        "id": str(record.id),
        "application_id": str(APPLICATION_ID),
        "type": 3 if record.clicked else 2,
        "token": token(record),
        "version": 1,
        "attachment_size_limit": 10 << 20,
        "app_permissions": _PERMISSIONS,
        "locale": record.member.locale,
        "guild_locale": where.community_locale or "en-US",
        "guild": guild(where),
        "guild_id": str(record.channel.guild_id),
        "channel": {"id": str(record.channel.id), "type": 0, "name": "cards", "position": 0},
        "member": _member(record.member),
        "data": data,
    }
    return payload | {"message": message(record.clicked)} if record.clicked else payload


def token(record: Interaction) -> str:
    return f"token-{record.id}"


def command(name: str, options: Json) -> Json:
    """`name` may hold a subcommand, as in `odds niuniu`."""
    top, _, sub = name.partition(" ")
    given = [
        {"name": key, "type": _OPTION_TYPES[type(value)], "value": value} for key, value in options.items()
    ]
    if sub:
        given = [{"name": sub, "type": 1, "options": given}]
    return {"id": "1", "type": 1, "name": top, "options": given}


def _member(member: Member) -> Json:
    user = {"id": str(member.id), "username": member.name, "discriminator": "0", "avatar": None}
    permissions = str(int(_PERMISSIONS) | _MANAGE_SERVER * member.manages_server)
    return {"user": user, "roles": [], "flags": 0, "joined_at": _LONG_AGO, "permissions": permissions}
