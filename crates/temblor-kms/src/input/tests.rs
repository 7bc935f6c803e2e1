//! From the kernel's events to the app's input, for devices and faults that an emulator does not have.

use temblor_core::TouchPhase::*;
use temblor_core::paint::Affine;
use temblor_core::{Input, PadButton, PadStick, PixelFormat, ScreenLayout, ScreenRotation};

use super::codes::*;
use super::evdev::{Abilities, Axis};
use super::*;
use crate::settings::Settings;

const SYNC: Event = (EV_SYN, SYN_REPORT, 0);
/// The end of a packet that the kernel has made up.
const FORCED_SYNC: Event = (EV_SYN, SYN_REPORT, 1);

/// Each axis goes from 0 to 100.
fn abilities(keys: &[u16], axes: &[u16]) -> Abilities {
    let absolute =
        axes.iter().map(|&code| (code, Axis { value: 0, least: 0, most: 100 })).collect();
    Abilities { keys: keys.to_vec(), absolute, ..Abilities::default() }
}

fn device(keys: &[u16], axes: &[u16]) -> Device {
    Device::new(&abilities(keys, axes), 0).unwrap()
}

/// Its second slot was last touched in the middle.
fn capacitive() -> Device {
    let axes = [ABS_X, ABS_Y, ABS_MT_SLOT, ABS_MT_POSITION_X, ABS_MT_POSITION_Y];
    let slots = vec![[0, 0], [50, 50]];
    Device::new(&Abilities { is_on_screen: true, slots, ..abilities(&[BTN_TOUCH], &axes) }, 0)
        .unwrap()
}

fn feed(device: &mut Device, events: &[Event]) -> Vec<Report> {
    let mut reports = Vec::new();
    assert!(events.iter().all(|&event| device.feed(event, &mut reports)));
    reports
}

fn absolute(device: &mut Device, values: &[(u16, i32)]) -> Vec<Report> {
    let events = values.iter().map(|&(code, value)| (EV_ABS, code, value));
    feed(device, &events.chain([SYNC]).collect::<Vec<_>>())
}

fn touch(finger: u64, phase: TouchPhase, x: f64, y: f64) -> Report {
    Report::Touch(finger, phase, Point::new(x, y))
}

#[test]
fn each_slot_is_a_finger_and_remembers_what_the_kernel_does_not_repeat() {
    let screen = &mut capacitive();
    let both = [
        (ABS_MT_TRACKING_ID, 7),
        (ABS_MT_POSITION_X, 25),
        (ABS_MT_SLOT, 1),
        (ABS_MT_TRACKING_ID, 8),
    ];
    assert_eq!(
        absolute(screen, &both),
        [touch(0, Started, 0.25, 0.0), touch(1, Started, 0.5, 0.5)]
    );
    assert_eq!(
        absolute(screen, &[(ABS_MT_POSITION_Y, 75), (ABS_Y, 9)]),
        [touch(1, Moved, 0.5, 0.75)]
    );
    let replaced = [(ABS_MT_TRACKING_ID, 9), (ABS_MT_POSITION_X, 100)];
    assert_eq!(
        absolute(screen, &replaced),
        [touch(1, Ended, 0.5, 0.75), touch(1, Started, 1.0, 0.75)]
    );
    assert_eq!(absolute(screen, &[(ABS_MT_SLOT, -3), (ABS_MT_TRACKING_ID, 1)]), []);
    assert_eq!(
        absolute(screen, &[(ABS_MT_SLOT, 0), (ABS_MT_TRACKING_ID, -1)]),
        [touch(0, Ended, 0.25, 0.0)]
    );
}

#[test]
fn a_finger_that_turns_out_to_be_a_palm_presses_nothing() {
    let screen = &mut capacitive();
    absolute(screen, &[(ABS_MT_TRACKING_ID, 1)]);
    assert_eq!(
        absolute(screen, &[(ABS_MT_TOOL_TYPE, MT_TOOL_PALM)]),
        [touch(0, Cancelled, 0.0, 0.0)]
    );
    assert_eq!(absolute(screen, &[(ABS_MT_POSITION_X, 5), (ABS_MT_TRACKING_ID, -1)]), []);
}

#[test]
fn a_resistive_touch_ends_where_it_last_was_and_is_cancelled_by_unplugging() {
    let screen = &mut device(&[BTN_TOUCH], &[ABS_X, ABS_Y]);
    let [down, up] = [1, 0].map(|value| (EV_KEY, BTN_TOUCH, value));
    let tap = [down, (EV_ABS, ABS_X, 50), SYNC, (EV_ABS, ABS_X, 0), up, SYNC];
    assert_eq!(feed(screen, &tap), [touch(0, Started, 0.5, 0.0), touch(0, Ended, 0.5, 0.0)]);
    let cut_off = [down, SYNC, up, FORCED_SYNC];
    assert_eq!(
        feed(screen, &cut_off),
        [touch(0, Started, 0.0, 0.0), touch(0, Cancelled, 0.0, 0.0)]
    );
    assert!(!screen.feed((EV_SYN, SYN_DROPPED, 0), &mut Vec::new()));
}

#[test]
fn a_key_that_was_held_at_the_start_is_ignored_and_one_that_is_unplugged_is_lost() {
    let keyboard = &mut device(&[28], &[]);
    let key = |value| (EV_KEY, 28, value);
    assert_eq!(feed(keyboard, &[key(2), FORCED_SYNC, key(0), SYNC]), []);
    assert_eq!(
        feed(keyboard, &[key(1), SYNC, key(2), FORCED_SYNC, key(0), FORCED_SYNC]),
        [KeyChange::Pressed, KeyChange::Repeated, KeyChange::Lost]
            .map(|change| Report::Key(28, change))
    );
}

#[test]
fn a_power_button_and_an_accelerometer_are_left_alone() {
    assert!(Device::new(&abilities(&[116], &[]), 0).is_none());
    assert!(Device::new(&abilities(&[], &[ABS_X, ABS_Y, ABS_Z]), 0).is_none());
}

#[test]
fn a_touchpad_moves_the_pointer_by_strokes_and_not_by_where_they_start() {
    let pad = &mut device(&[BTN_LEFT, BTN_TOUCH, BTN_TOOL_FINGER], &[ABS_X, ABS_Y]);
    assert_eq!(feed(pad, &[(EV_KEY, BTN_TOOL_FINGER, 1), (EV_ABS, ABS_X, 80), SYNC]), []);
    assert_eq!(
        absolute(pad, &[(ABS_X, 70), (ABS_Y, 2)]),
        [Report::MouseBy(Vec2::new(-100.0, 20.0))]
    );
}

#[test]
fn a_gamepad_has_buttons_a_hat_triggers_and_sticks() {
    let pad = &mut device(&[BTN_SOUTH], &[ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_HAT0X]);
    let mut reports = feed(pad, &[(EV_KEY, BTN_SOUTH, 1), SYNC]);
    reports.extend(absolute(pad, &[(ABS_HAT0X, -1), (ABS_Z, 80), (ABS_X, 100), (ABS_Y, 50)]));
    reports.extend(absolute(pad, &[(ABS_HAT0X, 1), (ABS_Z, 90)]));
    let expected = [
        Pad::Pressed(PadButton::Accept),
        Pad::Pressed(PadButton::Left),
        Pad::Pressed(PadButton::LeftTrigger),
        Pad::Stick(PadStick::Left, Vec2::new(1.0, 0.0)),
        Pad::Released(PadButton::Left),
        Pad::Pressed(PadButton::Right),
    ];
    assert_eq!(reports, expected.map(Report::Pad));
}

#[test]
fn a_touch_is_calibrated_then_turned_and_then_scaled() {
    let mirrored = Affine::new([-1.0, 0.0, 0.0, 1.0, 1.0, 0.0]);
    let settings =
        Settings { calibration: mirrored, scale: 2.0, ..Settings::read(|_| None).unwrap() };
    let expected = [(300.0, 30.0), (30.0, 100.0), (100.0, 210.0), (210.0, 300.0)];
    for (rotation, expected) in ScreenRotation::ALL.into_iter().zip(expected) {
        let layout = ScreenLayout::new(800, 480, PixelFormat::Rgb565).rotation(rotation);
        let mut inputs = Vec::new();
        Seat::new(&settings, layout)
            .unwrap()
            .translate(touch(0, Started, 0.25, 0.125), &mut inputs);
        let [Input::Touch { position, .. }] = inputs[..] else { panic!("{inputs:?}") };
        assert_eq!(position, expected.into(), "{rotation:?}");
    }
}
