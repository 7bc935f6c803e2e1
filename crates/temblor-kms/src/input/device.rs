//! Tells what kind of device a file is, and gathers its events into packets for the parts of that kind.

use super::codes::*;
use super::evdev::{Abilities, Event};
use super::gamepad::Gamepad;
use super::mouse::Mouse;
use super::touch::TouchScreen;
use super::{KeyChange, Report};

/// A device may be several things, such as a keyboard with a pointing stick.
pub(super) struct Device {
    touch: Option<TouchScreen>,
    mouse: Option<Mouse>,
    gamepad: Option<Gamepad>,
    /// The keys that are held, if it has any keys.
    held: Option<Vec<u16>>,
    packet: Vec<Event>,
}

impl Device {
    /// It gives `None` for a device that an app has no use for.
    pub(super) fn new(abilities: &Abilities, number: u32) -> Option<Self> {
        let gamepad = Gamepad::new(abilities);
        let touch = TouchScreen::new(abilities, number).filter(|_| gamepad.is_none());
        let mouse = Mouse::new(abilities).filter(|_| gamepad.is_none() && touch.is_none());
        let held =
            abilities.keys.iter().any(|key| (KEY_ESC..=KEY_DELETE).contains(key)).then(Vec::new);
        let is_useful = touch.is_some() || mouse.is_some() || gamepad.is_some() || held.is_some();
        is_useful.then_some(Self { touch, mouse, gamepad, held, packet: Vec::new() })
    }

    /// It says `false` if the kernel has dropped events, after which the device's state is unknown.
    pub(super) fn feed(&mut self, event: Event, reports: &mut Vec<Report>) -> bool {
        match event {
            (EV_SYN, SYN_DROPPED, _) => return false,
            // The kernel marks the packets that it makes up. It releases the keys of a device that is
            // unplugged or suspended in one, and that must not click anything.
            (EV_SYN, SYN_REPORT, 1)
                if self.packet.iter().any(|it| matches!(it, (EV_KEY, _, 0))) =>
            {
                self.let_go(reports);
                self.finish_packet(reports);
            }
            (EV_SYN, SYN_REPORT, _) => self.finish_packet(reports),
            _ => self.packet.push(event),
        }
        true
    }

    /// Cancels whatever is held.
    pub(super) fn let_go(&mut self, reports: &mut Vec<Report>) {
        self.touch.iter_mut().for_each(|touch| touch.let_go(reports));
        self.mouse.iter_mut().for_each(|mouse| mouse.let_go(reports));
        self.gamepad.iter_mut().for_each(|gamepad| gamepad.let_go(reports));
        let held = self.held.iter_mut().flat_map(|held| held.drain(..));
        reports.extend(held.map(|key| Report::Key(key, KeyChange::Lost)));
    }

    fn finish_packet(&mut self, reports: &mut Vec<Report>) {
        let packet = &self.packet;
        self.touch.iter_mut().for_each(|touch| touch.feed(packet, reports));
        self.mouse.iter_mut().for_each(|mouse| mouse.feed(packet, reports));
        self.gamepad.iter_mut().for_each(|gamepad| gamepad.feed(packet, reports));
        for event in self.packet.drain(..) {
            let (Some(held), (EV_KEY, key @ ..BTN_MISC, value)) = (&mut self.held, event) else {
                continue;
            };
            let change = match (value, held.contains(&key)) {
                (1, false) => KeyChange::Pressed,
                (2, true) => KeyChange::Repeated,
                (0, true) => KeyChange::Released,
                // It was held before the device was opened, as the Enter that started the program is.
                _ => continue,
            };
            held.retain(|&it| it != key);
            held.extend((value != 0).then_some(key));
            reports.push(Report::Key(key, change));
        }
    }
}
