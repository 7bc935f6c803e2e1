//! Mice, touchpads, and the pointers of virtual machines, which report a place.

use temblor_core::PointerButton;
use temblor_core::paint::{Point, Vec2};

use super::Report;
use super::codes::*;
use super::evdev::{Abilities, Axis, Event};

/// How many logical pixels a stroke across a whole touchpad moves the pointer.
const TOUCHPAD_REACH: f64 = 1000.0;

pub(super) struct Mouse {
    /// The axes of one that reports a place, with their latest values.
    axes: Option<[Axis; 2]>,
    is_touchpad: bool,
    /// Whether just one finger was on the touchpad at the end of the last packet.
    is_stroking: bool,
    held: Vec<PointerButton>,
}

impl Mouse {
    pub(super) fn new(abilities: &Abilities) -> Option<Self> {
        let axes = abilities.axes(ABS_X, ABS_Y);
        let is_touchpad = abilities.keys.contains(&BTN_TOOL_FINGER);
        let moves = axes.is_some() || abilities.relative.contains(&REL_X);
        (moves && abilities.keys.contains(&BTN_LEFT)).then_some(Self {
            axes,
            is_touchpad,
            is_stroking: false,
            held: Vec::new(),
        })
    }

    /// A click belongs where the packet leaves the pointer, so the motion is reported first.
    pub(super) fn feed(&mut self, packet: &[Event], reports: &mut Vec<Report>) {
        let (before, was_stroking) = (self.axes, self.is_stroking);
        let (mut motion, mut wheel, mut is_placed) = (Vec2::ZERO, Vec2::ZERO, false);
        for &(kind, code, value) in packet {
            match (kind, code, &mut self.axes) {
                (EV_REL, REL_X, _) => motion.x += f64::from(value),
                (EV_REL, REL_Y, _) => motion.y += f64::from(value),
                (EV_REL, REL_HWHEEL, _) => wheel.x += f64::from(value),
                (EV_REL, REL_WHEEL, _) => wheel.y -= f64::from(value),
                (EV_ABS, ABS_X | ABS_Y, Some(axes)) => {
                    (axes[usize::from(code)].value, is_placed) = (value, true)
                }
                (EV_KEY, BTN_TOOL_FINGER, _) => self.is_stroking = value != 0,
                (EV_KEY, BTN_LEFT..=BTN_MIDDLE, _) => is_placed = true,
                _ => {}
            }
        }
        match before.zip(self.axes) {
            Some(([x0, y0], [x, y])) if self.is_touchpad && was_stroking && self.is_stroking => {
                let stroke = Vec2::new(x.value.into(), y.value.into())
                    - Vec2::new(x0.value.into(), y0.value.into());
                motion += stroke * TOUCHPAD_REACH * x.fraction(x.least.saturating_add(1));
            }
            Some((_, [x, y])) if is_placed && !self.is_touchpad => {
                reports.push(Report::MouseTo(Point::new(x.fraction(x.value), y.fraction(y.value))));
            }
            _ => {}
        }
        reports.extend((motion != Vec2::ZERO).then_some(Report::MouseBy(motion)));
        reports.extend((wheel != Vec2::ZERO).then_some(Report::Wheel(wheel)));

        for &(kind, code, value) in packet {
            let button = match (kind, code) {
                (EV_KEY, BTN_LEFT) => PointerButton::Primary,
                (EV_KEY, BTN_RIGHT) => PointerButton::Secondary,
                (EV_KEY, BTN_MIDDLE) => PointerButton::Middle,
                _ => continue,
            };
            let is_down = value != 0;
            if self.held.contains(&button) != is_down {
                self.held.retain(|&held| held != button);
                self.held.extend(is_down.then_some(button));
                reports.push(Report::Button(button, is_down));
            }
        }
    }

    pub(super) fn let_go(&mut self, reports: &mut Vec<Report>) {
        reports.push(Report::MouseLost(!std::mem::take(&mut self.held).is_empty()));
    }
}
