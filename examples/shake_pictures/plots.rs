//! Sheets of plots, drawn from the shaker's sampler.

use std::time::Duration;

use temblor::prelude::*;
use temblor::testing::Harness;

use crate::clips;

const SECOND: Duration = Duration::from_secs(1);

/// A channel to plot, and its colour.
type Trace = (fn(Pose) -> f64, ColorRole);

const X: Trace = (|pose| pose.x, ColorRole::Accent);
const Y: Trace = (|pose| pose.y, ColorRole::Danger);
const ANGLE: Trace = (|pose| pose.degrees, ColorRole::Success);

pub fn waveforms() -> Bitmap {
    let mut sheet = Sheet::new(4);
    for waveform in Waveform::all() {
        let (name, shaker) = (waveform.name(), steady().times(3.0).frames_per_shake(3));
        let shaker = shaker.amplitude(1.0, 0.6).waveform(waveform);
        let reach = if name == "walk" { 3.0 } else { 1.0 };
        sheet.add_plot(name, &shaker, SECOND, reach, &[Y, X]);
    }
    sheet.picture(200)
}

pub fn envelopes() -> Bitmap {
    let mut sheet = Sheet::new(4);
    for envelope in Envelope::all() {
        let (name, shaker) = (envelope.name(), steady().waveform(Waveform::Sine).times(9.0));
        sheet.add_plot(name, &shaker.amplitude(1.0, 0.0).envelope(envelope), SECOND, 1.0, &[X]);
    }
    sheet.picture(200)
}

pub fn presets() -> Bitmap {
    let mut sheet = Sheet::new(2);
    for preset in Preset::ALL {
        let shaker = clips::shaker(preset);
        let length = shaker.settings().length().unwrap_or(8 * SECOND);
        let Pose { x, y, degrees, .. } = shaker.settings().effect.amplitude;
        let (reach, unit, traces) = match x.max(y) {
            0.0 => (degrees, "°", vec![ANGLE]),
            reach if x == 0.0 => (reach, " px", vec![Y]),
            reach if y == 0.0 => (reach, " px", vec![X]),
            reach => (reach, " px", vec![Y, X]),
        };
        let title = format!("{}: {} ms, ±{reach}{unit}", preset.name(), length.as_millis());
        sheet.add_plot(&title, &shaker, length, reach, &traces);
    }
    sheet.picture(388)
}

fn steady() -> UIShaker {
    UIShaker::new().duration(SECOND).amplitude_modifier(AmplitudeModifier::Constant).seed(3)
}

struct Sheet {
    ui: Ui,
    grid: Handle<Panel>,
}

impl Sheet {
    fn new(columns: usize) -> Self {
        let mut ui = Ui::new();
        let root = ui.root();
        ui[root].set_background(ColorRole::Surface);
        let grid = Panel::grid(vec![Track::Share(1.0); columns]).padding(12.0).gap(12.0);
        Self { grid: ui.add(root, grid), ui }
    }

    /// Plots `length` of the shake, from `-reach` at the bottom to `reach` at the top.
    fn add_plot(
        &mut self,
        title: &str,
        shaker: &UIShaker,
        length: Duration,
        reach: f64,
        traces: &[Trace],
    ) {
        let (sampler, traces) = (shaker.sampler(), traces.to_vec());
        let plot = Painter::new(title, move |view, canvas| {
            let (colors, area) = (view.theme().colors, view.rect().inset(-4.0));
            canvas.fill(view.rect().to_rounded_rect(6.0), colors.background);
            let rest = area.center().y;
            canvas.fill(Rect::new(area.x0, rest, area.x1, rest + 1.0), colors.track);
            for &(channel, color) in &traces {
                let point = |step: u32| {
                    let value = channel(sampler.at(length * step / 1000)) / reach;
                    let x = area.x0 + area.width() * f64::from(step) / 1000.0;
                    Point::new(x, rest - value * area.height() / 2.0)
                };
                let mut path = BezPath::new();
                path.move_to(point(0));
                (1..1000).for_each(|step| path.line_to(point(step)));
                canvas.stroke(path, 1.5, colors.get(color));
            }
        });
        let cell = self.ui.add(self.grid, Panel::column().gap(2.0));
        self.ui.add(cell, Label::new(title).font_size(12.0).line_height(1.5));
        self.ui.add(cell, plot.height(62.0));
    }

    fn picture(self, height: u32) -> Bitmap {
        Harness::new(App::new(self.ui, ()), (800, height)).screenshot()
    }
}
