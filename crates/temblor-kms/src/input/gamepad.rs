//! Gamepads whose drivers follow the kernel's standard layout.

use temblor_core::paint::Vec2;
use temblor_core::{Pad, PadButton, PadStick};

use super::Report;
use super::codes::*;
use super::evdev::{Abilities, Axis, Event};

pub(super) struct Gamepad {
    axes: Vec<(u16, Axis)>,
    /// Whether `ABS_Z` and `ABS_RZ` are the triggers. With no `ABS_RX`, they are the right stick.
    has_trigger_axes: bool,
    held: Vec<PadButton>,
}

impl Gamepad {
    pub(super) fn new(abilities: &Abilities) -> Option<Self> {
        abilities.keys.contains(&BTN_SOUTH).then(|| Self {
            axes: abilities.absolute.clone(),
            has_trigger_axes: abilities.axis(ABS_RX).is_some()
                && !abilities.keys.contains(&BTN_TL2),
            held: Vec::new(),
        })
    }

    pub(super) fn feed(&mut self, packet: &[Event], reports: &mut Vec<Report>) {
        use PadButton::*;
        for &(kind, code, value) in packet {
            if let Some((_, axis)) = self.axes.iter_mut().find(|it| (EV_ABS, it.0) == (kind, code))
            {
                axis.value = value;
            }
            let tilt = self.tilt(code);
            let changes: &[_] = match (kind, code, button(code)) {
                (EV_KEY, _, Some(button)) => &[(button, value != 0)],
                (EV_ABS, ABS_HAT0X, _) => &[(Left, value < 0), (Right, value > 0)],
                (EV_ABS, ABS_HAT0Y, _) => &[(Up, value < 0), (Down, value > 0)],
                (EV_ABS, ABS_Z, _) if self.has_trigger_axes => &[(LeftTrigger, tilt > 0.0)],
                (EV_ABS, ABS_RZ, _) if self.has_trigger_axes => &[(RightTrigger, tilt > 0.0)],
                _ => &[],
            };
            for &(button, is_down) in changes {
                if self.held.contains(&button) != is_down {
                    self.held.retain(|&held| held != button);
                    self.held.extend(is_down.then_some(button));
                    reports.push(Report::Pad(if is_down {
                        Pad::Pressed(button)
                    } else {
                        Pad::Released(button)
                    }));
                }
            }
        }
        for (stick, x, y) in [(PadStick::Left, ABS_X, ABS_Y), (PadStick::Right, ABS_RX, ABS_RY)] {
            if packet.iter().any(|&(kind, code, _)| kind == EV_ABS && [x, y].contains(&code)) {
                reports.push(Report::Pad(Pad::Stick(stick, Vec2::new(self.tilt(x), self.tilt(y)))));
            }
        }
    }

    pub(super) fn let_go(&mut self, reports: &mut Vec<Report>) {
        self.held.clear();
        reports.push(Report::Pad(Pad::Disconnected));
    }

    /// From -1 to 1, or 0 for an axis that it lacks.
    fn tilt(&self, code: u16) -> f64 {
        let axis = self.axes.iter().find(|it| it.0 == code);
        axis.map_or(0.0, |(_, axis)| (axis.fraction(axis.value) * 2.0 - 1.0).clamp(-1.0, 1.0))
    }
}

fn button(code: u16) -> Option<PadButton> {
    Some(match code {
        BTN_SOUTH => PadButton::Accept,
        BTN_EAST => PadButton::Back,
        BTN_WEST => PadButton::Grab,
        BTN_NORTH => PadButton::Menu,
        BTN_DPAD_UP => PadButton::Up,
        BTN_DPAD_DOWN => PadButton::Down,
        BTN_DPAD_LEFT => PadButton::Left,
        BTN_DPAD_RIGHT => PadButton::Right,
        BTN_TL => PadButton::LeftShoulder,
        BTN_TR => PadButton::RightShoulder,
        BTN_TL2 => PadButton::LeftTrigger,
        BTN_TR2 => PadButton::RightTrigger,
        BTN_START => PadButton::Start,
        BTN_SELECT => PadButton::Select,
        _ => return None,
    })
}
