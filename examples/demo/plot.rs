//! Draws a shake's channels against time.

use std::time::Duration;

use temblor::ShakeSettings;
use temblor::prelude::*;

/// A name, a colour and a reading.
type Channel = (&'static str, ColorRole, fn(Pose) -> f64);

/// The angle and the zoom are magnified, so that they show beside pixels.
pub const CHANNELS: [Channel; 4] = [
    ("x", ColorRole::Accent, |pose| pose.x),
    ("y", ColorRole::Success, |pose| pose.y),
    ("angle", ColorRole::Warning, |pose| pose.degrees * 2.0),
    ("zoom", ColorRole::Danger, |pose| pose.zoom * 100.0),
];

/// The curves of one shake, fitted to a rectangle.
pub struct Plot {
    room: Rect,
    span: Duration,
    reach: f64,
    samples: Vec<Pose>,
}

impl Plot {
    pub fn new(settings: &ShakeSettings, room: Rect) -> Self {
        let sampler = settings.sampler();
        let span = sampler.length().unwrap_or(Duration::from_secs(4)).max(Duration::from_millis(1));
        let count = (2.0 * room.width()).max(1.0) as u32;
        let samples: Vec<_> = (0..=count).map(|step| sampler.at(span * step / count)).collect();
        let readings = samples.iter().flat_map(|&pose| CHANNELS.map(|(.., read)| read(pose).abs()));
        Self { room, span, reach: readings.fold(3.0, f64::max), samples }
    }

    /// Draws the resting line, and each channel that leaves it.
    pub fn paint(&self, view: &View, canvas: &mut Canvas) {
        let (colors, middle) = (view.theme().colors, self.room.center().y.round());
        canvas.fill(Rect::new(self.room.x0, middle, self.room.x1, middle + 1.0), colors.border);
        for (_, role, read) in self.moving_channels().rev() {
            let mut curve = BezPath::new();
            curve.move_to(self.point(0.0, read(self.samples[0])));
            for (step, &pose) in self.samples.iter().enumerate() {
                curve
                    .line_to(self.point(step as f64 / (self.samples.len() - 1) as f64, read(pose)));
            }
            canvas.stroke(curve, 1.5, colors.get(role));
        }
    }

    /// Marks what a frame really showed at `time`.
    pub fn paint_frame(&self, view: &View, canvas: &mut Canvas, time: Duration, pose: Pose) {
        for (_, role, read) in self.moving_channels().filter(|_| time <= self.span) {
            let dot = Circle::new(self.point(time.div_duration_f64(self.span), read(pose)), 2.8);
            canvas.fill(dot, view.theme().colors.get(role));
        }
    }

    fn moving_channels(&self) -> impl DoubleEndedIterator<Item = Channel> {
        CHANNELS.into_iter().filter(|(.., read)| self.samples.iter().any(|&pose| read(pose) != 0.0))
    }

    fn point(&self, progress: f64, reading: f64) -> Point {
        let height = (reading / self.reach).clamp(-1.0, 1.0) * self.room.height() / 2.0;
        Point::new(self.room.x0 + progress * self.room.width(), self.room.center().y - height)
    }
}
