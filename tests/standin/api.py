"""Discord's HTTP routes. Each is a method, whose name is also where a fault is injected."""

import dataclasses
import re
import time

from tests.standin import limits
from tests.standin.activities import ActivityRoutes
from tests.standin.application import ApplicationRoutes
from tests.standin.interactions import AUTOCOMPLETE, TIME_TO_ANSWER, TOKEN_LIFE
from tests.standin.members import MemberRoutes
from tests.standin.traffic import RefusalError
from tests.standin.world import (
    ATTACH_FILES,
    COMPONENTS_V2,
    EPHEMERAL,
    LOADING,
    READ_HISTORY,
    SEND_IN_THREADS,
    SEND_MESSAGES,
    VIEW_CHANNEL,
    Message,
    snowflake,
)

_WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
_MEMBER = "/guilds/{guild_id}/members/{user_id}"
ROUTES = (
    ("GET", "/users/@me", "me"),
    ("GET", "/oauth2/applications/@me", "application"),
    ("POST", "/oauth2/token", "exchange"),
    ("GET", "/applications/{application_id}/activity-instances/{instance_id}", "instance"),
    ("GET", "/gateway/bot", "gateway"),
    ("GET", "/applications/{application_id}/commands", "commands"),
    ("PUT", "/applications/{application_id}/commands", "register"),
    ("POST", "/interactions/{interaction_id}/{interaction_token}/callback", "callback"),
    ("POST", _WEBHOOK, "follow_up"),
    ("GET", _WEBHOOK + "/messages/{message_id}", "read_reply"),
    ("PATCH", _WEBHOOK + "/messages/{message_id}", "edit_reply"),
    ("DELETE", _WEBHOOK + "/messages/{message_id}", "delete_reply"),
    ("GET", _MEMBER, "member"),
    ("PUT", _MEMBER + "/roles/{role_id}", "give_role"),
    ("DELETE", _MEMBER + "/roles/{role_id}", "take_role"),
    ("POST", "/users/@me/channels", "open_dm"),
    ("GET", "/channels/{channel_id}", "channel"),
    ("GET", "/channels/{channel_id}/messages", "history"),
    ("POST", "/channels/{channel_id}/messages", "post"),
    ("GET", "/channels/{channel_id}/messages/{message_id}", "read_post"),
    ("PATCH", "/channels/{channel_id}/messages/{message_id}", "edit_post"),
    ("DELETE", "/channels/{channel_id}/messages/{message_id}", "delete_post"),
)
REPLY, THINK, ACKNOWLEDGE, UPDATE, CHOICES, LAUNCH = 4, 5, 6, 7, 8, 12
NONCE_SECONDS = 120


@dataclasses.dataclass
class Call:
    path: dict
    query: dict
    body: dict | list | None
    files: dict
    form: dict = dataclasses.field(default_factory=dict)
    bearer: str | None = None
    arrived: float = dataclasses.field(default_factory=time.perf_counter)


class Api(ActivityRoutes, ApplicationRoutes, MemberRoutes):
    def __init__(self, discord):
        self._discord = discord
        self.nonces = {}

    def callback(self, call):
        """In time if it arrived in time, however long Discord then takes over it."""
        interaction = self._discord.interactions.get(call.path["interaction_token"])
        if interaction and interaction.answered:
            if interaction.deliveries == 1:
                self._discord.violations.append(f"replied twice to {interaction.data}")
            raise RefusalError(400, 40060, "Interaction has already been acknowledged.")
        if not interaction or call.arrived - interaction.sent > TIME_TO_ANSWER:
            raise RefusalError(404, 10062, "Unknown interaction")
        kind, data = call.body["type"], call.body.get("data") or {}
        if (kind == CHOICES) != (interaction.kind == AUTOCOMPLETE):
            self.refuse_if([f"a reply of type {kind} does not suit this interaction"])
        if kind == CHOICES:
            self.refuse_if(limits.choice_faults(data["choices"]))
            interaction.choices = data["choices"]
        elif kind in (REPLY, THINK):
            if kind == THINK:
                data = {"content": "…", "flags": data.get("flags", 0) & EPHEMERAL | LOADING}
            interaction.message = self._create(interaction.channel, data, call.files, interaction)
        elif kind in (UPDATE, ACKNOWLEDGE) and interaction.pressed:
            if kind == UPDATE:
                self._edit(interaction.pressed, data, call.files)
            interaction.message = interaction.pressed
        elif kind == LAUNCH:
            if "launch" not in self._discord.commands:
                raise RefusalError(400, 50234, "This application has no Activity")
            activities = self._discord.activities
            interaction.instance = activities.join(interaction.person, interaction.channel)
        else:
            self.refuse_if([f"a reply of type {kind} does not suit this interaction"])
        interaction.seconds = call.arrived - interaction.sent
        interaction.replied.set()
        if kind not in (THINK, ACKNOWLEDGE):
            interaction.shown.set()
        wanted = call.query.get("with_response") in ("1", "true")
        return self._receipt(interaction, kind) if wanted else None

    def follow_up(self, call):
        interaction = self._interaction(call)
        if interaction.message.flags & LOADING:  # The first one takes the place of "thinking".
            message = self._edit(interaction.message, call.body, call.files)
        elif interaction.user_installed and len(interaction.followups) >= 5:
            raise RefusalError(400, 40094, "Too many follow-up messages")
        else:
            message = self._create(interaction.channel, call.body, call.files, interaction)
            interaction.followups.append(message)
        interaction.shown.set()
        return message.payload()

    def read_reply(self, call):
        return self._reply(call).payload()

    def edit_reply(self, call):
        message = self._edit(self._reply(call), call.body, call.files)
        self._interaction(call).shown.set()
        return message.payload()

    def delete_reply(self, call):
        self._discord.delete_message(self._reply(call))

    def channel(self, call):
        """Finds an archived thread too."""
        return self._channel(call, VIEW_CHANNEL).payload()

    def history(self, call):
        messages = self._channel(call, READ_HISTORY).messages
        after, before = int(call.query.get("after", 0)), int(call.query.get("before", 2**64))
        found = [message for message in messages if after < message.id < before]
        limit = int(call.query.get("limit", 50))
        page = found[:limit] if after else found[-limit:]
        return [message.payload() for message in reversed(page)]

    def post(self, call):
        """Files need Attach Files here and in `edit_post`, but not in a reply or its edits."""
        channel = self._channel(call, SEND_MESSAGES)
        if channel.recipient and channel.recipient.refuses_dms:
            raise RefusalError(403, 50007, "Cannot send messages to this user")
        nonce = call.body.get("nonce")
        self.refuse_if(["the nonce is over 25 characters"] if len(str(nonce)) > 25 else [])
        when, message = self.nonces.get(nonce, (0, None))
        if not (message and call.body.get("enforce_nonce") and time.time() - when < NONCE_SECONDS):
            message = self._create(channel, call.body, call.files)
            if nonce:
                self.nonces[nonce] = time.time(), message
        return message.payload()

    def read_post(self, call):
        return _find(self._channel(call, READ_HISTORY).messages, call.path["message_id"]).payload()

    def delete_post(self, call):
        messages = self._channel(call, VIEW_CHANNEL).messages
        self._discord.delete_message(_find(messages, call.path["message_id"]))

    def edit_post(self, call):
        message = _find(self._channel(call, VIEW_CHANNEL).messages, call.path["message_id"])
        return self._edit(message, call.body, call.files).payload()

    def refuse_if(self, faults):
        if faults := list(faults):
            self._discord.violations.extend(faults)
            raise RefusalError(400, 50035, f"Invalid Form Body: {'; '.join(faults)}")

    def _receipt(self, interaction, kind):
        summary, resource = {"id": str(interaction.id), "type": interaction.kind}, {"type": kind}
        if message := interaction.message:
            summary |= {
                "response_message_id": str(message.id),
                "response_message_loading": kind == THINK,
                "response_message_ephemeral": message.private,
            }
        if kind == LAUNCH:
            resource["activity_instance"] = {"id": interaction.instance}
        if kind in (REPLY, UPDATE):
            resource["message"] = message.payload()
        return {"interaction": summary, "resource": resource}

    def _interaction(self, call):
        interaction = self._discord.interactions.get(call.path["webhook_token"])
        if not (interaction and interaction.answered):
            raise RefusalError(404, 10015, "Unknown Webhook")
        if interaction.age > TOKEN_LIFE:
            raise RefusalError(401, 50027, "Invalid Webhook Token")
        return interaction

    def _reply(self, call):
        interaction = self._interaction(call)
        wanted = re.sub("^@original$", str(interaction.message.id), call.path["message_id"])
        return _find([interaction.message, *interaction.followups], wanted)

    def _channel(self, call, needed):
        channel = self._discord.channels.get(int(call.path["channel_id"]))
        if not channel or channel.deleted:
            raise RefusalError(404, 10003, "Unknown Channel")
        if (channel.server and not channel.server.has_bot) or ~channel.permissions & VIEW_CHANNEL:
            raise RefusalError(403, 50001, "Missing Access")
        if channel.parent and needed == SEND_MESSAGES:
            needed = SEND_IN_THREADS
        if ~channel.permissions & (needed | ATTACH_FILES * bool(call.files)):
            raise RefusalError(403, 50013, "Missing Permissions")
        return channel

    def _create(self, channel, body, files, interaction=None):
        blank = Message(
            channel,
            snowflake(self._discord.now()),
            interaction=interaction and interaction.metadata(),
        )
        message = self._changed(blank, body, files)
        message.flags |= (body.get("flags") or 0) & (EPHEMERAL | LOADING)
        if channel.server and not (channel.server.has_bot or channel.server.external_apps):
            message.flags |= EPHEMERAL
        if not message.private:
            channel.messages.append(message)
            if channel.archived:
                self._discord.reopen(channel)
        return message

    def _edit(self, message, body, files):
        if message.deleted:
            raise RefusalError(404, 10008, "Unknown Message")
        if message.channel.archived and not message.private:
            raise RefusalError(400, 50083, "Thread is archived")
        vars(message).update(vars(self._changed(message, body, files)), edits=message.edits + 1)
        return message

    def _changed(self, message, body, files):
        """A copy of the message with the body applied, if Discord would allow it."""
        if message.channel.deleted:
            raise RefusalError(404, 10003, "Unknown Channel")
        before = "" if message.flags & LOADING else message.content
        changed = dataclasses.replace(
            message,
            content=body.get("content", before) or "",
            components=body.get("components", message.components) or [],
            files=files if "attachments" in body else message.files | files,
            flags=message.flags & ~LOADING | (body.get("flags") or 0) & COMPONENTS_V2,
        )
        self.refuse_if(limits.message_faults(changed))
        return changed


def _find(messages, wanted):
    for message in messages:
        if str(message.id) == wanted and not message.deleted:
            return message
    raise RefusalError(404, 10008, "Unknown Message")
