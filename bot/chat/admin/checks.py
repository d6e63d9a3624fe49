"""What would stop a server's posts, found out on the spot."""

import discord

from bot.chat.core import roles
from bot.chat.core.request import Request
from bot.model.posts import Problem
from bot.model.servers import ResultStyle, Server
from bot.play.shared.roles import try_again
from bot.words.language import N_, _, listed

_PROBLEMS = {
    Problem.REFUSED: N_("My last post failed: Discord refused it in {channel}."),
    Problem.NO_PERMISSION: N_("My last post failed: I lack permission in {channel}."),
    Problem.NO_CHANNEL: N_("My last post failed: I can't find {channel}."),
    Problem.ARCHIVED: N_("I could not update my last post: the thread {channel} is archived."),
}


def guild_of(request: Request) -> discord.Guild:
    """Empty just after a start, and during an outage."""
    assert request.interaction.guild is not None
    return request.interaction.guild


async def warnings(request: Request, server: Server) -> list[str]:
    found = []
    if server.problem:
        found.append(_(_PROBLEMS[server.problem], channel=f"<#{server.problem_channel}>"))
    guild, here = guild_of(request), request.caller.channel
    if not roles.is_known(guild):
        return [*found, _(roles.CANNOT_CHECK)]
    role = guild.get_role(server.recap_role or 0)
    if server.recap_role and role is None:
        found.append(_("The role that the morning results mention no longer exists."))
    if server.recap_channel:
        found += await _check(guild, server.recap_channel, role)
    results_go_to = server.home_channel or (server.results is ResultStyle.STANDINGS and here)
    if results_go_to and results_go_to != server.recap_channel:
        found += await _check(guild, results_go_to, None)
    return found + await _prizes(request, server)


async def channel_warnings(request: Request, channel: int) -> list[str]:
    guild = guild_of(request)
    return await _check(guild, channel, None) if roles.is_known(guild) else [_(roles.CANNOT_CHECK)]


async def _prizes(request: Request, server: Server) -> list[str]:
    found, guild = [], guild_of(request)
    for role_id in filter(None, dict.fromkeys((server.champion_role, server.failed_role))):
        role = guild.get_role(role_id)
        obstacle = role and roles.obstacle(guild, role)
        if role is None:
            found.append(_("A role that I was to hand out no longer exists."))
        if role_id == server.failed_role:
            if role:
                found.append(_("I could not pass on {role}. I keep trying.", role=role.mention))
            if not obstacle:
                await try_again(request.services, server.id, role_id)
        if obstacle:
            found.append(obstacle)
    return found


async def _check(guild: discord.Guild, channel_id: int, role: discord.Role | None) -> list[str]:
    mention = f"<#{channel_id}>"
    try:
        # An archived thread is not in the cache. Posting in it opens it again.
        channel = guild.get_channel_or_thread(channel_id) or await guild.fetch_channel(channel_id)
        allowed = channel.permissions_for(guild.me)
    except discord.NotFound:
        return [_("I can't find {channel}. If it was deleted, pick another.", channel=mention)]
    except (discord.Forbidden, discord.ClientException):
        channel, allowed = None, discord.Permissions.none()
    needed = {_("View Channel"): allowed.view_channel}
    if isinstance(channel, discord.Thread):
        needed[_("Send Messages in Threads")] = allowed.send_messages_in_threads
    else:
        needed[_("Send Messages")] = allowed.send_messages
    if role and not role.mentionable:
        needed[_("Mention All Roles (or make the role mentionable)")] = allowed.mention_everyone
    if missing := [f"**{name}**" for name, granted in needed.items() if not granted]:
        return [
            _("I need {permissions} in {channel}.", permissions=listed(missing), channel=mention)
        ]
    return []
