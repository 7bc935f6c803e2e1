//! Touch screens: those with a slot for each finger, and those that follow only one.

use temblor_core::TouchPhase;
use temblor_core::paint::Point;

use super::Report;
use super::codes::*;
use super::evdev::{Abilities, Axis, Event};

pub(super) struct TouchScreen {
    axes: [Axis; 2],
    /// Whether it has slots. If not, it is treated as having one.
    follows_many: bool,
    slots: Vec<Slot>,
    current: usize,
    /// The number of the finger in the first slot.
    first_finger: u64,
}

#[derive(Default)]
struct Slot {
    position: [i32; 2],
    /// Where the app last heard that its finger is, if it has one.
    reported: Option<Point>,
    has_landed: bool,
    has_lifted: bool,
    is_palm: bool,
}

impl TouchScreen {
    pub(super) fn new(abilities: &Abilities, number: u32) -> Option<Self> {
        let has = |key| abilities.keys.contains(&key);
        // Touchpads name the finger as a tool. Resistive screens often do not say that they are direct.
        let is_screen = abilities.is_on_screen || has(BTN_TOUCH) && !has(BTN_TOOL_FINGER);
        let many = abilities
            .axes(ABS_MT_POSITION_X, ABS_MT_POSITION_Y)
            .filter(|_| !abilities.slots.is_empty());
        let one = abilities.axes(ABS_X, ABS_Y).filter(|_| has(BTN_TOUCH));
        let axes = many.or(one).filter(|_| is_screen)?;
        let positions =
            if many.is_some() { &abilities.slots[..] } else { &[axes.map(|it| it.value)] };
        Some(Self {
            axes,
            follows_many: many.is_some(),
            slots: positions.iter().map(|&position| Slot { position, ..Slot::default() }).collect(),
            current: many.and(abilities.axis(ABS_MT_SLOT)).map_or(0, |slot| slot.value as usize),
            first_finger: u64::from(number) << 8,
        })
    }

    pub(super) fn feed(&mut self, packet: &[Event], reports: &mut Vec<Report>) {
        for &(kind, code, value) in packet {
            if self.follows_many && (kind, code) == (EV_ABS, ABS_MT_SLOT) {
                self.current = value as usize;
            }
            let Some(slot) = self.slots.get_mut(self.current) else { continue };
            match (self.follows_many, kind, code) {
                (true, EV_ABS, ABS_MT_POSITION_X) | (false, EV_ABS, ABS_X) => {
                    slot.position[0] = value
                }
                (true, EV_ABS, ABS_MT_POSITION_Y) | (false, EV_ABS, ABS_Y) => {
                    slot.position[1] = value
                }
                (true, EV_ABS, ABS_MT_TOOL_TYPE) => slot.is_palm = value == MT_TOOL_PALM,
                // A new number in a slot also ends the finger that was there.
                (true, EV_ABS, ABS_MT_TRACKING_ID) => {
                    (slot.has_lifted, slot.has_landed) = (true, value >= 0)
                }
                (false, EV_KEY, BTN_TOUCH) if value < 2 => {
                    (slot.has_lifted, slot.has_landed) = (true, value == 1)
                }
                _ => {}
            }
        }
        for (slot, finger) in self.slots.iter_mut().zip(self.first_finger..) {
            let [x, y] = [0, 1].map(|axis| self.axes[axis].fraction(slot.position[axis]));
            let place = Point::new(x, y);
            let mut report = |phase, place| reports.push(Report::Touch(finger, phase, place));
            // A resistive screen gives a wild position as the pressure goes, so a finger ends where it last was.
            let has_lifted = std::mem::take(&mut slot.has_lifted);
            if let Some(last) = slot.reported.take_if(|_| has_lifted || slot.is_palm) {
                report(if slot.is_palm { TouchPhase::Cancelled } else { TouchPhase::Ended }, last);
            }
            if std::mem::take(&mut slot.has_landed) && !slot.is_palm {
                report(TouchPhase::Started, *slot.reported.insert(place));
            } else if slot.reported.is_some_and(|last| last != place) {
                report(TouchPhase::Moved, *slot.reported.insert(place));
            }
        }
    }

    pub(super) fn let_go(&mut self, reports: &mut Vec<Report>) {
        for (slot, finger) in self.slots.iter_mut().zip(self.first_finger..) {
            reports.extend(
                slot.reported.take().map(|last| Report::Touch(finger, TouchPhase::Cancelled, last)),
            );
        }
    }
}
