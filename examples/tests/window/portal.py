"""A stand-in for the desktop portal, with settings and a file chooser that obey its input."""

import sys

from gi.repository import Gio, GLib

PREFIX = "org.freedesktop.portal"
PATH = "/org/freedesktop/portal/desktop"
APPEARANCE = "org.freedesktop.appearance"
INTERFACES = f"""<node>
  <interface name="{PREFIX}.Settings">
    <method name="Read"><arg type="s"/><arg type="s"/><arg type="v" direction="out"/></method>
  </interface>
  <interface name="{PREFIX}.FileChooser">
    <method name="OpenFile">
      <arg type="s"/><arg type="s"/><arg type="a{{sv}}"/><arg type="o" direction="out"/>
    </method>
    <property name="version" type="u" access="read"/>
  </interface>
</node>"""

bus = Gio.bus_get_sync(Gio.BusType.SESSION)
TEXT_SCALE = "text-scaling-factor"
settings = {"color-scheme": 1, TEXT_SCALE: 1.0}
requests = []


def variant(value):
    return GLib.Variant("d" if isinstance(value, float) else "u", value)


def called(_bus, sender, _path, _interface, method, arguments, call):
    if method == "Read":
        value = GLib.Variant("v", variant(settings.get(arguments[1], 0)))
        call.return_value(GLib.Variant("(v)", (value,)))
    else:
        parent, _title, options = arguments
        caller = sender[1:].replace(".", "_")
        requests.append(f"{PATH}/request/{caller}/{options['handle_token']}")
        call.return_value(GLib.Variant("(o)", (requests[-1],)))
        print("dialog", parent, options["filters"])


def respond(code, uris):
    results = GLib.Variant("(ua{sv})", (code, {"uris": GLib.Variant("as", uris)}))
    bus.emit_signal(None, requests.pop(), f"{PREFIX}.Request", "Response", results)


def obey(*_):
    match sys.stdin.readline().split():
        case ["choose", uri]:
            respond(0, [uri])
        case ["cancel"]:
            respond(1, [])
        case [key, value]:
            settings[key] = float(value) if key == TEXT_SCALE else int(value)
            group = "org.gnome.desktop.interface" if key == TEXT_SCALE else APPEARANCE
            change = GLib.Variant("(ssv)", (group, key, variant(settings[key])))
            bus.emit_signal(None, PATH, f"{PREFIX}.Settings", "SettingChanged", change)
    return True


for interface in Gio.DBusNodeInfo.new_for_xml(INTERFACES).interfaces:
    bus.register_object(PATH, interface, called, lambda *_: GLib.Variant("u", 3))
Gio.bus_own_name_on_connection(bus, f"{PREFIX}.Desktop", 0, lambda *_: print("ready"))
GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN, obey)
GLib.MainLoop().run()
