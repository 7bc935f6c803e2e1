use std::time::Duration;

use temblor::Sampler;
use temblor::paint::text::TextLayout;
use temblor::prelude::*;

use super::pose::span;

/// A name, a unit, a colour and a reading.
type Channel = (&'static str, &'static str, ColorRole, fn(Pose) -> f64);

const CHANNELS: [Channel; 4] = [
    ("x", " px", ColorRole::Accent, |pose| pose.x),
    ("y", " px", ColorRole::Success, |pose| pose.y),
    ("angle", "°", ColorRole::Warning, |pose| pose.degrees),
    ("zoom", "%", ColorRole::Danger, |pose| pose.zoom * 100.0),
];

/// A shake's channels against time, with a line at the time that the canvas shows.
#[derive(Default)]
pub(super) struct Plot {
    pub sampler: Option<Sampler>,
    pub time: Option<Duration>,
}

impl Plot {
    pub(super) fn paint(&self, view: &mut View, canvas: &mut Canvas) {
        let (Some(sampler), theme) = (&self.sampler, view.theme()) else { return };
        let (colors, span) = (theme.colors, span(sampler));
        canvas.fill(view.rect().to_rounded_rect(theme.radius), colors.background);
        let room = view.rect() - Insets::new(10.0, 26.0, 10.0, 10.0);
        let middle = room.center().y.round();
        canvas.fill(Rect::new(room.x0, middle, room.x1, middle + 1.0), colors.track);

        let steps = (2.0 * room.width()).max(1.0) as u32;
        let poses: Vec<_> = (0..=steps).map(|step| sampler.at(span / steps * step)).collect();
        let peak =
            |read: fn(Pose) -> f64| poses.iter().map(|&pose| read(pose).abs()).fold(0.0, f64::max);
        // The scale is a power of two. One that fitted the peak would hide every change of amplitude.
        let reach =
            CHANNELS.iter().map(|channel| peak(channel.3)).fold(4.0, f64::max).log2().ceil().exp2();
        let point = |progress: f64, reading: f64| {
            Point::new(
                room.x0 + progress * room.width(),
                middle - reading / reach * room.height() / 2.0,
            )
        };
        let time = self.time.map(|time| time.min(span));
        if let Some(x) = time.map(|time| point(time.div_duration_f64(span), 0.0).x.round()) {
            canvas.fill(Rect::new(x, room.y0 - 4.0, x + 1.0, room.y1 + 4.0), colors.outline);
        }
        let mut legend = Point::new(10.0, 5.0);
        for (name, unit, role, read) in CHANNELS.into_iter().filter(|channel| peak(channel.3) > 0.0)
        {
            let mut curve = BezPath::new();
            curve.move_to(point(0.0, read(poses[0])));
            for (step, &pose) in (0..).zip(&poses) {
                curve.line_to(point(f64::from(step) / f64::from(steps), read(pose)));
            }
            canvas.stroke(curve, 1.5, colors.get(role));
            let reading = time.map(|time| (time.div_duration_f64(span), read(sampler.at(time))));
            if let Some((progress, reading)) = reading {
                canvas.fill(Circle::new(point(progress, reading), 3.5), colors.get(role));
            }
            let figure =
                reading.map_or(format!("±{:.1}", peak(read)), |(_, it)| format!("{it:.1}"));
            let (mut text, style) =
                (TextLayout::new(format!("{name} {figure}{unit}")), TextStyle::new(11.0));
            canvas.text(&text.shape(view.fonts(), &style, None), legend, colors.get(role));
            legend.x += text.measure(view.fonts(), &style, None).width.ceil() + 10.0;
        }
    }
}
