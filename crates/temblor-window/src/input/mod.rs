//! winit's window events as the app's [`Input`], with each platform's habits.

mod keyboard;
mod queue;

pub(crate) use queue::InputQueue;
#[cfg(feature = "desktop")]
pub(crate) use queue::Pastes;
use temblor_core::paint::{Point, Vec2};
use temblor_core::{Ime, Input, Modifiers, PointerButton, PointerKind};
use winit::dpi::PhysicalPosition;
use winit::event::{
    self, ElementState, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent,
};

const ON_MAC: bool = cfg!(target_os = "macos");

/// Logical pixels for each step of a wheel. A Mac counts lines, which it has already accelerated.
/// Other systems count notches, of three lines each.
const WHEEL_STEP: f64 = if ON_MAC { 20.0 } else { 60.0 };

#[derive(Default)]
pub(crate) struct Translator {
    modifiers: Modifiers,
    /// The finger that is the pointer. Others are ignored until it lifts.
    finger: Option<u64>,
    /// Whether the left button went down as a Mac's Control-click.
    control_click: bool,
}

impl Translator {
    pub(crate) fn translate(
        &mut self,
        event: WindowEvent,
        scale: f64,
        mut feed: impl FnMut(Input),
    ) {
        let input = match event {
            WindowEvent::CursorMoved { position, .. } if self.finger.is_none() => {
                Input::PointerMoved(logical(position, scale), PointerKind::Mouse)
            }
            WindowEvent::CursorLeft { .. } if self.finger.is_none() => Input::PointerLeft,
            WindowEvent::MouseInput { state, button, .. } if self.finger.is_none() => {
                match self.button(button, state) {
                    Some(button) if state.is_pressed() => Input::PointerDown(button),
                    Some(button) => Input::PointerUp(button),
                    None => return,
                }
            }
            WindowEvent::MouseWheel { delta, .. } => Input::Wheel(wheel(delta, scale)),
            WindowEvent::Touch(touch) => return self.touch(touch, scale, feed),
            // Synthetic presses are keys that were held when the focus came, such as Alt+Tab's Tab.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                let press = keyboard::press(&event, self.modifiers);
                if event.state.is_pressed() { Input::KeyDown(press) } else { Input::KeyUp(press) }
            }
            WindowEvent::ModifiersChanged(held) => {
                self.modifiers = keyboard::modifiers(held.state());
                Input::Modifiers(self.modifiers)
            }
            WindowEvent::Ime(ime) => Input::Ime(match ime {
                event::Ime::Enabled => return,
                event::Ime::Preedit(text, caret) => {
                    Ime::Preedit(text, caret.map(|(from, to)| from.min(to)..from.max(to)))
                }
                event::Ime::Commit(text) => Ime::Commit(text),
                event::Ime::Disabled => Ime::Preedit(String::new(), None),
            }),
            WindowEvent::Focused(true) => Input::WindowFocused,
            WindowEvent::Focused(false) => {
                *self = Self::default();
                Input::WindowUnfocused
            }
            WindowEvent::CloseRequested => Input::CloseRequested,
            WindowEvent::DroppedFile(path) => Input::FileDropped(path),
            _ => return,
        };
        feed(input);
    }

    fn button(&mut self, button: MouseButton, state: ElementState) -> Option<PointerButton> {
        if button == MouseButton::Left && state.is_pressed() {
            self.control_click = ON_MAC && self.modifiers == Modifiers::CTRL;
        }
        match button {
            MouseButton::Left if !self.control_click => Some(PointerButton::Primary),
            MouseButton::Left | MouseButton::Right => Some(PointerButton::Secondary),
            MouseButton::Middle => Some(PointerButton::Middle),
            _ => None,
        }
    }

    fn touch(&mut self, touch: Touch, scale: f64, mut feed: impl FnMut(Input)) {
        if touch.phase == TouchPhase::Started {
            self.finger.get_or_insert(touch.id);
        }
        if self.finger != Some(touch.id) {
            return;
        }
        feed(Input::PointerMoved(logical(touch.location, scale), PointerKind::Touch));
        match touch.phase {
            TouchPhase::Started => feed(Input::PointerDown(PointerButton::Primary)),
            TouchPhase::Moved => {}
            TouchPhase::Ended => {
                self.finger = None;
                feed(Input::PointerUp(PointerButton::Primary));
                feed(Input::PointerLeft);
            }
            TouchPhase::Cancelled => {
                self.finger = None;
                feed(Input::PointerCancelled);
            }
        }
    }
}

/// winit says how far the content moves, and the app wants how far the view does.
fn wheel(delta: MouseScrollDelta, scale: f64) -> Vec2 {
    -match delta {
        MouseScrollDelta::LineDelta(x, y) => Vec2::new(x.into(), y.into()) * WHEEL_STEP,
        MouseScrollDelta::PixelDelta(pixels) => logical(pixels, scale).to_vec2(),
    }
}

fn logical(position: PhysicalPosition<f64>, scale: f64) -> Point {
    Point::new(position.x / scale, position.y / scale)
}

#[cfg(test)]
mod tests;
