"""All the windows on the screen at one moment: the page, its dialogs, the keyboard and the system bars."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from infra.virtual_phone.apps import keyboard
from infra.virtual_phone.apps.pages import PAGES, kind_of
from infra.virtual_phone.apps.state import Page
from infra.virtual_phone.apps.system import APPS, System
from infra.virtual_phone.apps.ui.controls import spinner
from infra.virtual_phone.apps.ui.layout import Area, Layout, Placed
from infra.virtual_phone.apps.ui.paint import Mark, Scrim, marks_of
from infra.virtual_phone.apps.ui.theme import Theme
from infra.virtual_phone.apps.ui.tree import hierarchy
from infra.virtual_phone.apps.ui.view import CENTRE, END, START, Icon, Input, Picture, Row, Stack, Text, View
from models.geometry import Box

SYSTEM_UI = "com.android.systemui"
_STATUS_BAR, _GESTURE_BAR = 32, 20
_STATUS_ICONS = {
    "do_not_disturb": "do_not_disturb_on",
    "bluetooth": "bluetooth",
    "airplane_mode": "airplanemode_active",
    "wifi": "wifi",
    "mobile_data": "signal_cellular_alt",
}


@dataclass(frozen=True)
class Layer:
    root: Placed
    package: str
    theme: Theme


class Frame:
    def __init__(self, system: System, loading: bool) -> None:
        self._system = system
        state = system.state
        stack = [state.lock] if state.lock else state.stacks[state.app]
        base = max(place for place, page in enumerate(stack) if kind_of(page).form == "page")
        self._pages = stack[base:]
        self._layers = [self._page_layer(page, loading and page is state.top) for page in self._pages]
        self.top = self._layers[-1].root
        # A field keeps the focus when it is scrolled out of sight.
        self.field = next((view for view in self.top.view.walk() if isinstance(view, Input) and view.focused), None)
        keys = keyboard.keyboard(system, self.field) if self.field and state.keyboard else None
        self.keyboard = self._floating(keys, keyboard.PACKAGE) if keys else None
        self._chrome = [*filter(None, [self.keyboard]), *self._system_layers()]

    @cached_property
    def marks(self) -> list[Mark]:
        marks: list[Mark] = []
        for place, layer in enumerate([*self._layers, *self._chrome]):
            if 0 < place < len(self._layers):
                marks.append(Scrim())
            marks += marks_of(layer.root, layer.theme, self._system.density)
        return marks

    @cached_property
    def tree(self) -> str | None:
        state, kind = self._system.state, kind_of(self._pages[-1])
        if not (APPS[state.app].has_tree or kind.package):
            return None
        sees_through = kind.form == "popup" or self._system.variation.pick(f"tree.{kind.name}", (False, False, True))
        layers = [*(self._layers if sees_through else self._layers[-1:]), *self._chrome]
        return hierarchy(((layer.root, layer.package) for layer in layers), state.landscape)

    def _page_layer(self, page: Page, loading: bool) -> Layer:
        system, (kind, build) = self._system, PAGES[page.name]
        package = kind.package or APPS[system.state.app].package
        theme = system.theme("launcher" if kind.package else system.state.app)
        view = spinner() if loading else build(system, page)
        covered = keyboard.height(system) if system.state.keyboard and page is system.state.top else 0
        if kind.form != "page":
            return replace(self._floating(view, package, page.scrolled, covered), theme=theme)
        insets = (0, _STATUS_BAR, 0, covered if covered and kind.resizes else _GESTURE_BAR)
        backdrop = Picture(kind.backdrop, tint="wall", decorative=True) if kind.backdrop else None
        content = Stack([view], padding=insets, id="android:id/content")
        window = Stack([backdrop, content], background="" if backdrop else view.background or "surface")
        return Layer(self._lay_out(window, page.scrolled), package, theme)

    def _floating(self, view: View, package: str, scrolled: float = 0, covered: float = 0) -> Layer:
        """A window no larger than its content."""
        screen = self._lay_out(Stack([view], padding=(0, 0, 0, covered)), scrolled)
        return Layer(screen.children[0], package, self._system.theme("launcher"))

    def _lay_out(self, view: View, scrolled: float) -> Placed:
        system = self._system
        return Layout(system.density, scrolled).place(view, Area(0, 0, *system.size), Box(0, 0, *system.screen))

    def _system_layers(self) -> Iterator[Layer]:
        state = self._system.state
        ink = "white" if kind_of(self._pages[0]).backdrop else "text"
        if state.toast:
            yield self._floating(_toast(state.toast), APPS[state.app].package)
        yield self._floating(self._status_bar(ink), SYSTEM_UI)
        handle = View(width=108, height=4, radius=2, background="text" if self.keyboard else ink, decorative=True)
        yield self._floating(Row([handle], height=_GESTURE_BAR, place=(CENTRE, END), id="home_handle"), SYSTEM_UI)

    def _status_bar(self, ink: str) -> View:
        settings = self._system.state.settings
        content = [
            Text("9:30", size=14, bold=True, colour=ink, id="clock"),
            View(weight=1, decorative=True),
            *(Icon(icon, size=16, colour=ink) for key, icon in _STATUS_ICONS.items() if settings[key]),
            Icon("battery_full", size=16, colour=ink, id="battery"),
            Text(str(settings["battery_level"]), size=13, colour=ink) if settings["battery_percentage"] else None,
        ]
        width = self._system.size.width
        return Row(content, gap=4, width=width, height=_STATUS_BAR, padding=(22, 0), place=(0, START), id="status_bar")


def _toast(message: str) -> View:
    return Text(
        message,
        size=14,
        colour="on_inverse",
        padding=(20, 11),
        background="inverse",
        radius=21,
        place=(CENTRE, 0.66),
        widget="Toast",
    )
