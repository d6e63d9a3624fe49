"""The servers, channels, people and messages of the stand-in, and how Discord writes them."""

import itertools
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime

DISCORD_EPOCH_MS = 1_420_070_400_000
APPLICATION_ID = 900_000_000_000_000_001
JOINED = "2024-01-01T00:00:00+00:00"

MANAGE_SERVER = 1 << 5
VIEW_CHANNEL = 1 << 10
SEND_MESSAGES = 1 << 11
ATTACH_FILES = 1 << 15
READ_HISTORY = 1 << 16
MANAGE_ROLES = 1 << 28
SEND_IN_THREADS = 1 << 38
USUAL = VIEW_CHANNEL | SEND_MESSAGES | ATTACH_FILES | READ_HISTORY | SEND_IN_THREADS

EPHEMERAL = 1 << 6
LOADING = 1 << 7
COMPONENTS_V2 = 1 << 15
ROW, BUTTON, SELECT, SECTION, TEXT, THUMBNAIL, GALLERY = 1, 2, 3, 9, 10, 11, 12
MENUS = (SELECT, 5, 6, 7, 8)  # Of strings, users, roles, either of those, and channels.
GREEN, LINK = 3, 5
BOT_POSITION = 1000  # Of its role.

_serial = itertools.count()


def snowflake(at=None):
    """A new id, made at this Unix time."""
    milliseconds = round((time.time() if at is None else at) * 1000) - DISCORD_EPOCH_MS
    return milliseconds << 22 | next(_serial) % (1 << 22)


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", ()))
        if "accessory" in component:
            yield component["accessory"]


def media_in(components):
    """Whatever names a picture or a file, as (holder, key)."""
    for component in walk(components):
        for holder in (component, *component.get("items", ())):
            yield from ((holder, key) for key in ("media", "file") if key in holder)


@dataclass(eq=False)
class Person:
    """`locale` is their client's language. With `refuses_dms`, a post to them gets 50007."""

    name: str
    channel: "Channel | None" = None  # Where they type.
    manager: bool = False
    id: int = field(default_factory=snowflake)
    locale: str = "en-GB"
    refuses_dms: bool = False
    nickname: str | None = None  # In every server.
    roles: set = field(default_factory=set)  # Of `Role`, in every server.

    def payload(self):
        return {
            "id": str(self.id),
            "username": f"user{self.id % 100_000}",
            "global_name": self.name,
            "discriminator": "0",
            "avatar": None,
            "bot": self.id == APPLICATION_ID,
        }

    def member_payload(self, server):
        return {
            "user": self.payload(),
            "nick": self.nickname,
            "roles": [str(role.id) for role in self.roles if role.server is server],
            "joined_at": JOINED,
            "flags": 0,
            "deaf": False,
            "mute": False,
            "permissions": str(USUAL | MANAGE_SERVER * self.manager),
        }


BOT = Person("Three Peaks", id=APPLICATION_ID)


@dataclass(eq=False)
class Role:
    server: "Server"
    name: str
    above_bot: bool = False  # Then the bot can neither give nor take it.
    id: int = field(default_factory=snowflake)

    def payload(self):
        return _role(self.id, self.name, BOT_POSITION + 1 if self.above_bot else 1)


def _role(role_id, name, position, permissions=USUAL):
    return {
        "id": str(role_id),
        "name": name,
        "permissions": str(permissions),
        "position": position,
        "colors": {"primary_color": 0},
    }


@dataclass(eq=False)
class Server:
    id: int
    has_bot: bool = True  # If not, its people have installed the app for themselves.
    channels: list = field(default_factory=list)  # And threads.
    roles: int = 1  # Nobody's: they only give a server its weight.
    locale: str = "en-GB"
    external_apps: bool = True  # If not, every reply of a user install is made private.
    manage_roles: bool = False  # Whether the bot may.
    named_roles: dict = field(default_factory=dict, repr=False)  # By id, as are the members.
    members: dict = field(default_factory=dict, repr=False)

    def payload(self):
        bots_role = self.id + self.roles
        roles = [
            *(_role(self.id + n, f"role {n}" if n else "@everyone", n) for n in range(self.roles)),
            _role(bots_role, BOT.name, BOT_POSITION, MANAGE_ROLES * self.manage_roles),
            *(role.payload() for role in self.named_roles.values()),
        ]
        cached = [each for each in self.channels if not (each.deleted or each.archived)]
        return {
            "id": str(self.id),
            "name": f"Server {self.id}",
            "owner_id": "1",
            "unavailable": False,
            "member_count": 50,
            "preferred_locale": self.locale,
            "roles": roles,
            "members": [BOT.member_payload(self) | {"roles": [str(bots_role)]}],
            "channels": [channel.payload() for channel in cached if not channel.parent],
            "threads": [channel.payload() for channel in cached if channel.parent],
        }


@dataclass(eq=False)
class Channel:
    server: Server | None  # None: a direct message.
    id: int = field(default_factory=snowflake)
    permissions: int = USUAL  # The bot's.
    deleted: bool = False
    messages: list = field(default_factory=list, repr=False)  # The public ones.
    parent: "Channel | None" = None  # Set for a thread.
    archived: bool = False
    recipient: Person | None = field(default=None, repr=False)  # Of a direct message.

    def payload(self):
        if not self.server:
            return {"id": str(self.id), "type": 1, "recipients": [self.recipient.payload()]}
        if self.parent:
            return self._thread_payload()
        denied = {
            "id": str(BOT.id),
            "type": 1,
            "allow": "0",
            "deny": str(USUAL & ~self.permissions),
        }
        return {
            "id": str(self.id),
            "type": 0,
            "guild_id": str(self.server.id),
            "name": "games",
            "position": 0,
            "nsfw": False,
            "permission_overwrites": [denied] if self.permissions != USUAL else [],
        }

    def _thread_payload(self):
        return {
            "id": str(self.id),
            "type": 11,
            "guild_id": str(self.server.id),
            "parent_id": str(self.parent.id),
            "owner_id": "1",
            "name": "a thread",
            "message_count": len(self.messages),
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "auto_archive_duration": 1440,
                "archive_timestamp": JOINED,
                "locked": False,
            },
        }


@dataclass(eq=False)
class Message:
    channel: Channel
    id: int = field(default_factory=snowflake)
    content: str = ""
    components: list = field(default_factory=list)
    files: dict = field(default_factory=dict)  # Name to size.
    flags: int = 0
    interaction: dict | None = None
    edits: int = 0
    deleted: bool = False

    @property
    def private(self):
        return bool(self.flags & EPHEMERAL)

    @property
    def text(self):
        shown = [each["content"] for each in walk(self.components) if each["type"] == TEXT]
        return "\n".join(filter(None, [self.content, *shown]))

    @property
    def alt_text(self):
        return "\n".join(holder.get("description") or "" for holder, _ in media_in(self.components))

    @property
    def buttons(self):
        """Those that can be pressed."""
        return [
            each
            for each in walk(self.components)
            if each["type"] == BUTTON and "custom_id" in each and not each.get("disabled")
        ]

    @property
    def links(self):
        """The link buttons' addresses, by label."""
        return {each.get("label"): each["url"] for each in walk(self.components) if "url" in each}

    def menu(self, placeholder=""):
        """The first select menu whose placeholder starts so, or None."""
        menus = (each for each in walk(self.components) if each["type"] in MENUS)
        return next(
            (m for m in menus if (m.get("placeholder") or "").startswith(placeholder)), None
        )

    def button(self, label):
        """The first whose label starts so, or None."""
        return next((b for b in self.buttons if (b.get("label") or "").startswith(label)), None)

    def payload(self):
        made = datetime.fromtimestamp(((self.id >> 22) + DISCORD_EPOCH_MS) / 1000, UTC)
        attachments = [
            {"id": str(self.id + index), "filename": name, "size": size, "url": "", "proxy_url": ""}
            for index, (name, size) in enumerate(self.files.items())
        ]
        payload = {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "type": 20 if self.interaction else 0,
            "author": BOT.payload(),
            "content": self.content,
            "components": self.components,
            "attachments": [] if self.flags & COMPONENTS_V2 else attachments,
            "embeds": [],
            "mentions": [],
            "mention_roles": [],
            "mention_everyone": False,
            "pinned": False,
            "tts": False,
            "flags": self.flags,
            "timestamp": made.isoformat(),
            "edited_timestamp": None,
        }
        if self.interaction:
            payload["interaction_metadata"] = self.interaction
            payload["webhook_id"] = payload["application_id"] = str(APPLICATION_ID)
        return payload
