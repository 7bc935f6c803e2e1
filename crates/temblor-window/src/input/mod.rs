//! winit's window events as the app's [`Input`], with each platform's habits.

mod keyboard;
mod queue;

pub(crate) use queue::InputQueue;
#[cfg(feature = "desktop")]
pub(crate) use queue::Pastes;
use temblor_core::paint::{Point, Vec2};
use temblor_core::{Ime, Input, Modifiers, PointerButton, PointerKind, TouchPhase};
use winit::dpi::PhysicalPosition;
use winit::event::{self, ElementState, MouseButton, MouseScrollDelta, Touch, WindowEvent};

const ON_MAC: bool = cfg!(target_os = "macos");

/// Logical pixels for each step of a wheel. A Mac counts lines, which it has already accelerated.
/// Other systems count notches, of three lines each.
const WHEEL_STEP: f64 = if ON_MAC { 20.0 } else { 60.0 };

#[derive(Default)]
pub(crate) struct Translator {
    modifiers: Modifiers,
    /// The fingers that are on the screen.
    fingers: Vec<u64>,
    /// The mouse buttons that the app knows to be down.
    buttons: Vec<MouseButton>,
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
            WindowEvent::CursorMoved { position, .. } if self.is_mouse_real() => {
                Input::PointerMoved(logical(position, scale), PointerKind::Mouse)
            }
            WindowEvent::CursorLeft { .. } if self.is_mouse_real() => Input::PointerLeft,
            WindowEvent::MouseInput { state, button, .. } if self.is_mouse_real() => {
                self.buttons.retain(|&held| held != button);
                self.buttons.extend(state.is_pressed().then_some(button));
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
                for finger in std::mem::take(self).fingers {
                    let (phase, position) = (TouchPhase::Cancelled, Point::ZERO);
                    feed(Input::Touch { finger, phase, position });
                }
                Input::WindowUnfocused
            }
            WindowEvent::CloseRequested => Input::CloseRequested,
            WindowEvent::DroppedFile(path) => Input::FileDropped(path),
            _ => return,
        };
        feed(input);
    }

    /// Some systems make the mouse follow a finger, which would press everything twice. So the mouse
    /// is ignored during a touch, unless it was already dragging.
    fn is_mouse_real(&self) -> bool {
        self.fingers.is_empty() || !self.buttons.is_empty()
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
        let (finger, position) = (touch.id, logical(touch.location, scale));
        let phase = match touch.phase {
            event::TouchPhase::Started => TouchPhase::Started,
            event::TouchPhase::Moved => TouchPhase::Moved,
            event::TouchPhase::Ended => TouchPhase::Ended,
            event::TouchPhase::Cancelled => TouchPhase::Cancelled,
        };
        if phase != TouchPhase::Started && !self.fingers.contains(&finger) {
            // Its press ended when the window lost the focus.
            return;
        }
        if self.fingers.is_empty() {
            // X11 has just moved the mouse under the first finger, where it would go on hovering.
            feed(Input::PointerLeft);
        }
        self.fingers.retain(|&down| down != finger);
        if matches!(phase, TouchPhase::Started | TouchPhase::Moved) {
            self.fingers.push(finger);
        }
        feed(Input::Touch { finger, phase, position });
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
