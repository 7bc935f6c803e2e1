//! What real widgets repaint, and that no pixel is ever stale.

mod blur;
mod damage;
mod in_motion;
mod presenting;
mod random_trees;
mod small_screens;
mod steady_shake;

use std::time::Duration;

use temblor::paint::DeviceRect;
use temblor::prelude::*;
use temblor::testing::Harness;
use temblor::{Display, Surface};

const FRAME: Duration = Duration::from_micros(16_667);

/// A 200x120 card at (100, 80), with a 30 px shadow.
struct Card {
    panel: Handle<Panel>,
    status: Handle<Label>,
    shaker: Handle<UIShaker>,
}

fn card(shaker: UIShaker) -> (App<()>, Card) {
    let mut ui = Ui::new();
    let look = Panel::column().card().shadow(Shadow::new((0.0, 0.0), 20.0, Color::BLACK));
    let panel = ui.add(ui.root(), look.at(100.0, 80.0).size(200.0, 120.0).padding(20.0).gap(8.0));
    let status = ui.add(panel, Label::new("Ready"));
    ui.add(panel, Button::new("Sign in"));
    let shaker = ui.add(panel, shaker);
    (App::new(ui, ()), Card { panel, status, shaker })
}

fn sideways() -> UIShaker {
    UIShaker::new().amplitude(12.0, 0.0).times(3.0).duration(Duration::from_millis(300))
}

#[track_caller]
fn assert_nothing_is_stale(screen: &mut Harness<()>) {
    assert!(screen.screenshot() == screen.full_repaint(), "it differs from a full repaint");
}

/// Drives an app as a window system does, with buffers that take turns.
struct Swapchain {
    app: App<()>,
    now: Duration,
    buffers: Vec<Vec<u32>>,
    frames: usize,
}

impl Swapchain {
    fn new(app: App<()>, buffers: usize) -> Self {
        let mut chain =
            Self { app, now: Duration::ZERO, buffers: vec![Vec::new(); buffers], frames: 0 };
        chain.show_on(Display::new(400, 300));
        chain
    }

    fn show_on(&mut self, display: Display) {
        self.app.set_display(self.app.ui().root(), display);
    }

    fn edit(&mut self, change: impl FnOnce(&mut Ui)) {
        self.app.edit(self.now, |ui, ()| change(ui));
    }

    /// Draws the next frame. As on Wayland, a resize does not reset the buffer's age.
    fn present(&mut self) -> &mut [u32] {
        let (window, count) = (self.app.ui().root(), self.buffers.len());
        let Display { width, height, .. } = self.app.ui().display(window);
        let age = if self.frames < count { 0 } else { count as u8 };
        let pixels = &mut self.buffers[self.frames % count];
        pixels.resize((width * height) as usize, 0);
        (self.frames, self.now) = (self.frames + 1, self.now + FRAME);
        self.app.frame(window, self.now, Surface { pixels, width, height, age });
        pixels
    }

    fn present_in_full(&mut self) -> &mut [u32] {
        self.buffers.iter_mut().for_each(Vec::clear);
        self.app.forget_pixels(self.app.ui().root());
        self.present()
    }
}
