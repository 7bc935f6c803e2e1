//! Reads gamepads through gilrs on a thread that sleeps until one is worked, and has the last one rumble.

use std::sync::{Arc, Mutex};

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder};
use gilrs::{Axis, Button, EventType, GamepadId, Gilrs};
use temblor_core::paint::Vec2;
use temblor_core::{Handle, Pad, PadButton, PadStick, Ui, Window};

use crate::message::Message;

pub(crate) struct Gamepads {
    /// A steady rumble at full strength, on the gamepad whose button was pressed last.
    effect: Arc<Mutex<Option<Effect>>>,
    strength: f64,
    /// The window that last gained or lost the focus, and whether it has it.
    focus: Option<(Handle<Window>, bool)>,
}

impl Gamepads {
    pub(crate) fn start() -> Self {
        let effect = Arc::new(Mutex::new(None));
        let shared = Arc::clone(&effect);
        std::thread::spawn(move || match Gilrs::new() {
            Ok(gilrs) => read(gilrs, &shared),
            // The app still works by its other devices, so this does not end it.
            Err(error) => eprintln!("gamepads cannot be read: {error}"),
        });
        Self { effect, strength: 0.0, focus: None }
    }

    pub(crate) fn follow_focus(&mut self, window: Handle<Window>, is_focused: bool) {
        if is_focused || self.focus.is_none_or(|(last, _)| last == window) {
            self.focus = Some((window, is_focused));
        }
    }

    /// The window to give the input to. A gamepad is read even while another program has the focus.
    pub(crate) fn window(&self, ui: &Ui) -> Option<Handle<Window>> {
        // With no window manager, nothing ever reports a focus.
        let (window, is_focused) = self.focus.unwrap_or((ui.root(), true));
        is_focused.then_some(window)
    }

    pub(crate) fn set_rumble(&mut self, strength: f64) {
        let former = std::mem::replace(&mut self.strength, strength);
        if former != strength
            && let Ok(effect) = self.effect.lock()
            && let Some(effect) = &*effect
        {
            // This fails only once the gamepad has gone, and then there is nothing to stop.
            _ = match strength > 0.0 {
                true => effect.set_gain(strength as f32).and_then(|()| effect.play()),
                false => effect.stop(),
            };
        }
    }
}

fn read(mut gilrs: Gilrs, effect: &Mutex<Option<Effect>>) {
    let mut last = None;
    loop {
        let Some(event) = gilrs.next_event_blocking(None) else { continue };
        let gamepad = gilrs.gamepad(event.id);
        let Some(pad) = translate(event.event, |axis| gamepad.value(axis)) else { continue };
        if matches!(pad, Pad::Pressed(_))
            && last.replace(event.id) != Some(event.id)
            && let Ok(mut effect) = effect.lock()
        {
            *effect = full_rumble(&mut gilrs, event.id);
        }
        last.take_if(|_| pad == Pad::Disconnected);
        Message::Pad(pad).post();
    }
}

/// It is `None` for a gamepad with no motors.
fn full_rumble(gilrs: &mut Gilrs, id: GamepadId) -> Option<Effect> {
    let motor = |kind| BaseEffect { kind, ..BaseEffect::default() };
    EffectBuilder::new()
        .add_effect(motor(BaseEffectType::Strong { magnitude: u16::MAX }))
        .add_effect(motor(BaseEffectType::Weak { magnitude: u16::MAX }))
        .gamepads(&[id])
        .finish(gilrs)
        .ok()
}

fn translate(event: EventType, value: impl Fn(Axis) -> f32) -> Option<Pad> {
    // To gilrs, positive y is up.
    let stick = |stick, x, y| Pad::Stick(stick, Vec2::new(value(x).into(), -f64::from(value(y))));
    Some(match event {
        EventType::ButtonPressed(it, _) => Pad::Pressed(button(it)?),
        EventType::ButtonReleased(it, _) => Pad::Released(button(it)?),
        EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
            stick(PadStick::Left, Axis::LeftStickX, Axis::LeftStickY)
        }
        EventType::AxisChanged(Axis::RightStickX | Axis::RightStickY, ..) => {
            stick(PadStick::Right, Axis::RightStickX, Axis::RightStickY)
        }
        EventType::Disconnected => Pad::Disconnected,
        _ => return None,
    })
}

fn button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::Accept,
        Button::East => PadButton::Back,
        Button::West => PadButton::Grab,
        Button::North => PadButton::Menu,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::LeftTrigger => PadButton::LeftShoulder,
        Button::RightTrigger => PadButton::RightShoulder,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::Start => PadButton::Start,
        Button::Select => PadButton::Select,
        _ => return None,
    })
}
