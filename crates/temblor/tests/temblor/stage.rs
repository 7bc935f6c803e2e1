//! A red card on a black window, whose movement can be measured from the pixels.

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use temblor::prelude::*;
use temblor::testing::Harness;

pub(crate) const RED: Color = Color::hex(0xff0000);
pub(crate) const BLUE: Color = Color::hex(0x0000ff);

/// The centre of the card at rest. It is 40 by 20.
pub(crate) const CENTRE: Point = Point::new(80.0, 60.0);

/// Every `Finished`: who emitted it, at how many milliseconds, and why.
pub(crate) type Ends = Vec<(NodeId, u128, FinishReason)>;

pub(crate) struct Stage {
    screen: Harness<Ends>,
    pub card: Handle<Panel>,
    /// Blue, in the top left corner, and painted after the card.
    pub sibling: Handle<Panel>,
}

pub(crate) const fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

#[track_caller]
pub(crate) fn assert_near(got: impl Into<Vec2>, wanted: impl Into<Vec2>, tolerance: f64) {
    let (got, wanted) = (got.into(), wanted.into());
    assert!((got - wanted).hypot() <= tolerance, "{got:?} is not within {tolerance} of {wanted:?}");
}

#[track_caller]
pub(crate) fn assert_close(got: f64, wanted: f64, tolerance: f64) {
    assert!((got - wanted).abs() <= tolerance, "{got} is not within {tolerance} of {wanted}");
}

/// A shaker that holds its parent at one offset for the whole of its duration.
pub(crate) fn holding(x: f64, y: f64) -> UIShaker {
    let flat = Waveform::custom(|_| Pose::splat(1.0));
    UIShaker::new().waveform(flat).amplitude(x, y).amplitude_modifier(AmplitudeModifier::Constant)
}

/// An app that notes every `Finished`.
pub(crate) fn noting_ends(ui: Ui) -> App<Ends> {
    let mut app = App::new(ui, Ends::new());
    app.on_any(|ui, ends, source, finished: &Finished| {
        ends.push((source, ui.real_time().as_millis(), finished.reason));
    });
    app
}

impl Stage {
    pub(crate) fn new() -> Self {
        let mut ui = Ui::new();
        let root = ui.root();
        ui[root].set_background(Color::BLACK);
        let card = ui.add(root, Panel::row().background(RED).at(60.0, 50.0).size(40.0, 20.0));
        let sibling = ui.add(root, Panel::row().background(BLUE).at(2.0, 2.0).size(8.0, 8.0));
        Self { screen: Harness::new(noting_ends(ui), (160, 120)), card, sibling }
    }

    /// A stage whose card has this shaker, just enabled.
    pub(crate) fn shaking(shaker: UIShaker) -> (Self, Handle<UIShaker>) {
        let mut stage = Self::new();
        let shaker = stage.add(shaker.enabled(true));
        (stage, shaker)
    }

    /// Adds a decorator to the card.
    pub(crate) fn add<W: Widget>(&mut self, decorator: W) -> Handle<W> {
        let card = self.card;
        self.change(|ui| ui.add(card, decorator))
    }

    pub(crate) fn change<T>(&mut self, change: impl FnOnce(&mut Ui) -> T) -> T {
        self.screen.edit(|ui, _| change(ui))
    }

    /// Draws a frame at this many milliseconds from the start.
    pub(crate) fn go_to(&mut self, milliseconds: u64) {
        let wait = ms(milliseconds) - self.now();
        self.advance(wait);
    }

    pub(crate) fn wrappers(&self) -> usize {
        self.ui().paint_wrapper_count(self.card)
    }

    pub(crate) fn ends(&self) -> Vec<(u128, FinishReason)> {
        self.state().iter().map(|&(_, time, reason)| (time, reason)).collect()
    }

    /// How far the centre of the red is from the card's resting centre.
    pub(crate) fn drawn_offset(&self) -> Vec2 {
        self.red().map(|(place, share)| (place - CENTRE) * share).sum::<Vec2>() / self.drawn_area()
    }

    /// How many pixels are red. It is 800 at rest.
    pub(crate) fn drawn_area(&self) -> f64 {
        self.red().map(|(_, share)| share).sum()
    }

    /// The clockwise angle of the red's long axis.
    pub(crate) fn drawn_degrees(&self) -> f64 {
        let centre = CENTRE + self.drawn_offset();
        let moments = self.red().map(|(place, share)| {
            let Vec2 { x, y } = place - centre;
            Vec2::new(x * x - y * y, 2.0 * x * y) * share
        });
        moments.sum::<Vec2>().angle().to_degrees() / 2.0
    }

    fn red(&self) -> impl Iterator<Item = (Point, f64)> {
        let (picture, width) = (self.screenshot(), self.display().width as usize);
        let red = picture.pixels().iter().enumerate().filter(|(_, pixel)| *pixel & 0xff_0000 != 0);
        let red = red.map(|(index, pixel)| {
            let place = Point::new((index % width) as f64 + 0.5, (index / width) as f64 + 0.5);
            (place, f64::from((pixel >> 16) as u8) / 255.0)
        });
        red.collect::<Vec<_>>().into_iter()
    }
}

impl Deref for Stage {
    type Target = Harness<Ends>;

    fn deref(&self) -> &Harness<Ends> {
        &self.screen
    }
}

impl DerefMut for Stage {
    fn deref_mut(&mut self) -> &mut Harness<Ends> {
        &mut self.screen
    }
}
