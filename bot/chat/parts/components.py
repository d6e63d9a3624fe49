"""Buttons and menus as plain values, and a message's components as Discord reads them.

discord.py's own take longer to build than a board takes to draw.
"""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

from discord import ButtonStyle, ui

Component: TypeAlias = dict[str, Any]

_ROW, _BUTTON, _MENU, _TEXT, _GALLERY, _SEPARATOR = 1, 2, 3, 10, 12, 14
_LINK = ButtonStyle.link.value


class Button(NamedTuple):
    label: str
    custom_id: str
    style: ButtonStyle
    enabled: bool = True


class Link(NamedTuple):
    label: str
    url: str


class Option(NamedTuple):
    value: str
    label: str
    description: str | None = None
    chosen: bool = False


class Menu(NamedTuple):
    placeholder: str
    custom_id: str
    options: Sequence[Option]


Control: TypeAlias = Button | Link | Menu | ui.ChannelSelect[Any] | ui.RoleSelect[Any]


class Layout(ui.LayoutView):
    """Finished components, in the wrapping that discord.py sends."""

    def __init__(self, components: list[Component]) -> None:
        super().__init__(timeout=None)
        self._components = components
        self.stop()  # So it is sent but not kept: one router answers every press, at any age.

    def to_components(self) -> list[Component]:
        return self._components

    def has_components_v2(self) -> bool:
        return True


def text(content: str) -> Component:
    return {"type": _TEXT, "content": content}


def gap() -> Component:
    return {"type": _SEPARATOR, "divider": False, "spacing": 1}


def picture(url: str, alt: str, spoiler: bool) -> Component:
    item = {"media": {"url": url}, "description": alt or None, "spoiler": spoiler}
    return {"type": _GALLERY, "items": [item]}


def row(controls: Iterable[Control], ids: set[str]) -> Component:
    """`ids` are those of the message's buttons so far. A repeated one is given a `#`."""
    return {"type": _ROW, "components": [_control(each, ids) for each in controls]}


def _control(control: Control, ids: set[str]) -> Component:
    if isinstance(control, Button):
        label, custom_id, style, enabled = control
        while custom_id in ids:
            custom_id += "#"
        ids.add(custom_id)
        button = {"type": _BUTTON, "style": style.value, "label": label, "custom_id": custom_id}
        return button if enabled else button | {"disabled": True}
    if isinstance(control, Link):
        return {"type": _BUTTON, "style": _LINK, "label": control.label, "url": control.url}
    if isinstance(control, Menu):
        placeholder, custom_id, options = control
        listed = [_option(*each) for each in options]
        return {
            "type": _MENU,
            "custom_id": custom_id,
            "placeholder": placeholder,
            "options": listed,
        }
    return dict(control.to_component_dict())


def _option(value: str, label: str, description: str | None, chosen: bool) -> Component:
    option: Component = {"value": value, "label": label}
    if description:
        option["description"] = description
    if chosen:
        option["default"] = True
    return option
