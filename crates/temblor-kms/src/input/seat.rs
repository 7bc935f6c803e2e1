//! Joins all devices into one mouse, one keyboard and some fingers, in the upright picture.

use temblor_core::paint::{Affine, Point};
use temblor_core::{Input, Pad, PointerKind, ScreenLayout, TouchPhase};

use super::Report;
use super::keyboard::Keyboard;
use crate::Error;
use crate::settings::Settings;

/// Logical pixels for each notch of a wheel, as on a desktop.
const WHEEL_STEP: f64 = 60.0;

pub(crate) struct Seat {
    layout: ScreenLayout,
    calibration: Affine,
    scale: f64,
    keyboard: Keyboard,
    /// Where the mouse is, in device pixels. It starts in the middle.
    mouse: Point,
    /// The pointer shows from when a mouse is used until a finger is.
    is_mouse_in_use: bool,
    fingers: Vec<u64>,
}

impl Seat {
    pub(crate) fn new(settings: &Settings, layout: ScreenLayout) -> Result<Self, Error> {
        let (width, height) = layout.upright_size();
        Ok(Self {
            layout,
            calibration: settings.calibration,
            scale: settings.scale,
            keyboard: Keyboard::new(settings)?,
            mouse: Point::new((width / 2).into(), (height / 2).into()),
            is_mouse_in_use: false,
            fingers: Vec::new(),
        })
    }

    pub(crate) fn set_layout(&mut self, layout: ScreenLayout) {
        self.layout = layout;
        self.mouse = self.on_screen(self.mouse);
    }

    /// Where to draw the pointer, in device pixels.
    pub(crate) fn mouse(&self) -> Option<Point> {
        self.is_mouse_in_use.then_some(self.mouse)
    }

    /// Ends all that is held in a window, as another takes the screen.
    pub(crate) fn leave_window(&mut self, feed: impl FnMut(Input)) {
        let cancel =
            |finger| Input::Touch { finger, phase: TouchPhase::Cancelled, position: Point::ZERO };
        let rest = [
            Input::PointerCancelled,
            Input::PointerLeft,
            Input::Pad(Pad::Disconnected),
            Input::WindowUnfocused,
        ];
        self.fingers.drain(..).map(cancel).chain(rest).for_each(feed);
    }

    pub(crate) fn translate(&mut self, report: Report, inputs: &mut Vec<Input>) {
        match report {
            Report::Touch(finger, phase, place) => {
                // Its window may have lost the screen since it landed.
                if phase == TouchPhase::Started || self.fingers.contains(&finger) {
                    self.fingers.retain(|&down| down != finger);
                    self.fingers.extend(
                        matches!(phase, TouchPhase::Started | TouchPhase::Moved).then_some(finger),
                    );
                    if phase == TouchPhase::Started {
                        self.hide_mouse(inputs);
                    }
                    inputs.push(
                        Input::Touch { finger, phase, position: self.locate(place) }
                            .scaled(self.scale.recip()),
                    );
                }
            }
            Report::MouseBy(distance) => {
                self.move_mouse(self.mouse + distance * self.scale, inputs)
            }
            Report::MouseTo(place) => self.move_mouse(self.locate(place), inputs),
            Report::Button(button, true) => {
                self.move_mouse(self.mouse, inputs);
                inputs.push(Input::PointerDown(button));
            }
            Report::Button(button, false) => inputs.push(Input::PointerUp(button)),
            Report::Wheel(notches) => {
                self.move_mouse(self.mouse, inputs);
                inputs.push(Input::Wheel(notches * WHEEL_STEP));
            }
            Report::MouseLost(was_held) => {
                inputs.extend(was_held.then_some(Input::PointerCancelled));
                self.hide_mouse(inputs);
            }
            Report::Key(code, change) => self.keyboard.translate(code, change, inputs),
            Report::Pad(pad) => inputs.push(Input::Pad(pad)),
        }
    }

    fn move_mouse(&mut self, to: Point, inputs: &mut Vec<Input>) {
        let before = self.mouse();
        (self.mouse, self.is_mouse_in_use) = (self.on_screen(to), true);
        if self.mouse() != before {
            inputs.push(
                Input::PointerMoved(self.mouse, PointerKind::Mouse).scaled(self.scale.recip()),
            );
        }
    }

    fn hide_mouse(&mut self, inputs: &mut Vec<Input>) {
        inputs.extend(std::mem::take(&mut self.is_mouse_in_use).then_some(Input::PointerLeft));
    }

    /// Where a place on a device is in the upright picture, in device pixels.
    fn locate(&self, place: Point) -> Point {
        let to_pixels =
            Affine::scale_non_uniform(self.layout.width.into(), self.layout.height.into());
        self.on_screen(self.layout.to_upright(to_pixels * self.calibration * place))
    }

    fn on_screen(&self, Point { x, y }: Point) -> Point {
        let (width, height) = self.layout.upright_size();
        let within = |value: f64, side: u32| value.min(f64::from(side) - 1.0).max(0.0);
        Point::new(within(x, width), within(y, height))
    }
}
