"""Whether a role is fit to be a prize, and whether the bot can hand it out."""

import discord

from bot.chat.core.request import Request
from bot.words.language import N_, _

CANNOT_CHECK = N_("I can't check my permissions here just now. Try again in a minute.")

_MODERATION = discord.Permissions.elevated() | discord.Permissions(
    mention_everyone=True,
    manage_nicknames=True,
    manage_events=True,
    view_audit_log=True,
    mute_members=True,
    deafen_members=True,
    move_members=True,
)


def refusal(request: Request, role: discord.Role) -> str | None:
    """Says why the caller cannot make this role a prize, in words for them."""
    guild, admin = request.interaction.guild, request.interaction.user
    if guild is None or not is_known(guild) or not isinstance(admin, discord.Member):
        return _(CANNOT_CHECK)
    if found := obstacle(guild, role):
        return found
    outranks = admin.guild_permissions.manage_roles and admin.top_role > role
    if not (outranks or admin.id == guild.owner_id):
        return _(
            "You could not grant {role} yourself: that takes Manage Roles and a higher role.",
            role=role.mention,
        )
    return None


def obstacle(guild: discord.Guild, role: discord.Role) -> str | None:
    """Says why the bot will not give this role, whoever asks."""
    if role.is_default() or role.managed:
        return _("Discord manages that role, so I can't hand it out. Pick another.")
    if _moderates(guild, role):
        return _("{role} has moderation rights, so it can't be a prize.", role=role.mention)
    if not guild.me.guild_permissions.manage_roles:
        return _("I need **Manage Roles** to hand out {role}.", role=role.mention)
    if role >= guild.me.top_role:
        return _("Move my role above {role} in Server Settings > Roles.", role=role.mention)
    return None


def is_known(guild: discord.Guild) -> bool:
    """A server is empty just after a start, and during an outage."""
    return bool(guild.name) and not guild.unavailable


def _moderates(guild: discord.Guild, role: discord.Role) -> bool:
    """Beyond what everyone may do, in the whole server or in any one channel."""
    rights = role.permissions & ~guild.default_role.permissions
    for channel in guild.channels:
        rights |= channel.overwrites_for(role).pair()[0]
    return bool((rights & _MODERATION).value)
