"""A small screen reader: it reads out the app, presses its button, and repeats what it hears."""

import pyatspi
from gi.repository import Gio, GLib


def switch_on():
    setting = GLib.Variant("(ssv)", ("org.a11y.Status", "IsEnabled", GLib.Variant("b", True)))
    Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        "org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set", setting, None, 0, -1
    )


def walk(node):
    yield node
    for child in node:
        yield from walk(child)


def read_and_press():
    desktop = pyatspi.Registry.getDesktop(0)
    desktop.clear_cache()
    nodes = [node for app in desktop for window in app for node in walk(window)]
    buttons = [node for node in nodes if node.getRole() == pyatspi.ROLE_PUSH_BUTTON]
    if not buttons:
        return GLib.SOURCE_CONTINUE
    for node in nodes:
        print(f"{node.getRoleName()}: {node.name}")
        if node.getRole() == pyatspi.ROLE_PASSWORD_TEXT:
            print("text:", node.queryText().getText(0, -1))
    buttons[0].queryAction().doAction(0)
    return GLib.SOURCE_REMOVE


switch_on()
pyatspi.Registry.registerEventListener(lambda event: print("heard:", event.any_data), "object:announcement")
GLib.timeout_add(100, read_and_press)
GLib.MainLoop().run()
