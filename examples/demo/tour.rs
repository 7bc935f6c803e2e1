//! Plays the demo with no window, and records it.

use std::error::Error;
use std::fs::File;
use std::io::BufWriter;
use std::path::Path;
use std::time::Duration;

use temblor::prelude::*;
use temblor::testing::{GifError, GifRecorder, Harness};
use temblor::{Anchor, ColorScheme, Modality, Overlay, Preferences};

const FRAME: Duration = Duration::from_millis(30);

pub fn record(path: &Path) -> Result<(), Box<dyn Error>> {
    let mut tour = Tour::new(File::create(path)?);
    tour.click("Password", 100)?;
    for symbol in ["h", "u", "n", "t", "e", "r", "2"] {
        tour.screen.type_text(symbol);
        tour.watch(60)?;
    }
    tour.click("Sign in", 800)?;
    tour.click("Shake middle", 300)?;
    tour.click("Shake inner", 800)?;
    tour.click("Strike", 700)?;
    tour.click("Presets", 300)?;
    tour.click("Play Stacked", 700)?;
    tour.click("Playground", 200)?;
    tour.click("Shake", 1500)?;
    tour.recorder.finish()?;
    Ok(())
}

struct Tour {
    screen: Harness<()>,
    recorder: GifRecorder<BufWriter<File>>,
    arrow: Handle<Painter>,
}

impl Tour {
    fn new(file: File) -> Self {
        let mut app = super::app::app();
        let ui = app.ui_mut();
        ui.set_preferences(Preferences { scheme: ColorScheme::Dark, ..Preferences::default() });
        let above_all = Overlay { anchor: Anchor::Window, modality: Modality::Passive };
        let glass = ui.add(ui.root(), Panel::column().overlay(above_all));
        let arrow = ui.add(glass, Painter::new("Pointer", paint_arrow).size(16.0, 22.0));
        ui.set_transform(arrow, Transform::IDENTITY.moved(240.0, 440.0));
        let recorder = GifRecorder::new(BufWriter::new(file)).max_colors(64);
        Self { screen: Harness::new(app, (800, 500)), recorder, arrow }
    }

    /// Glides to a widget, clicks it, and watches for a while.
    fn click(&mut self, label: &str, milliseconds: u64) -> Result<(), GifError> {
        let from = self.screen.ui().transform(self.arrow).offset;
        let (to, arrow) = (self.screen.bounds(label).center().to_vec2(), self.arrow);
        for step in 1..=12 {
            let offset = from.lerp(to, Easing::InOut.at(f64::from(step) / 12.0)).round();
            self.screen
                .edit(|ui, _| ui.set_transform(arrow, Transform { offset, ..Transform::IDENTITY }));
            self.screen.hover(offset.to_point());
            self.watch(1)?;
        }
        self.screen.press(label);
        self.watch(90)?;
        self.screen.release();
        self.watch(milliseconds)
    }

    fn watch(&mut self, milliseconds: u64) -> Result<(), GifError> {
        let end = self.screen.now() + Duration::from_millis(milliseconds);
        while self.screen.now() < end {
            self.recorder.add_frame(&self.screen.screenshot(), FRAME)?;
            self.screen.advance(FRAME);
        }
        Ok(())
    }
}

fn paint_arrow(_: &mut View, canvas: &mut Canvas) {
    let arrow =
        BezPath::from_svg("M1 1V17L5 13.5L8 20L10.5 19L7.7 12.5H13Z").expect("a valid path");
    canvas.stroke(arrow.clone(), 2.0, Color::BLACK);
    canvas.fill(arrow, Color::WHITE);
}
