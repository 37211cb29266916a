"""Which roles the bot may safely give."""

import discord

from bot.base.i18n import Refusal

POWERS = discord.Permissions.elevated() | discord.Permissions(
    view_audit_log=True,
    mention_everyone=True,
    mute_members=True,
    deafen_members=True,
    move_members=True,
    manage_nicknames=True,
    manage_events=True,
    pin_messages=True,
)


def require_harmless(role: discord.Role) -> None:
    if role.is_default() or role.managed:
        raise Refusal("That role belongs to Discord or to another app, so nobody can give it.")
    in_channels = (channel.overwrites_for(role).pair()[0] for channel in role.guild.channels)
    extra = role.permissions & ~role.guild.default_role.permissions
    if any((granted & POWERS).value for granted in (extra, *in_channels)):
        raise Refusal("That role carries moderation powers, so I will not hand it out.")
    if role >= role.guild.me.top_role:
        raise Refusal("I cannot give that role. In Server Settings › Roles, drag my role above it.")


def can_give(guild: discord.Guild | None, role_id: int) -> bool:
    """Asked at every draw, since a role can gain powers after it was listed."""
    role = guild and guild.get_role(role_id)
    if not role or not role.guild.me.guild_permissions.manage_roles:
        return False
    try:
        require_harmless(role)
    except Refusal:
        return False
    return True


def can_take(role: discord.Role) -> bool:
    return role.guild.me.guild_permissions.manage_roles and role < role.guild.me.top_role
