//! The interfaces of the wide scenes.

use scene::Redraw;
use scene::wide::*;
use slint::{Image, Model, ModelRc, SharedPixelBuffer, VecModel};

use crate::screen::Screen;
use crate::ui::{Card, Entry, Wide};

pub fn model<T: Clone + 'static>(items: impl Iterator<Item = T>) -> ModelRc<T> {
    ModelRc::new(items.collect::<VecModel<_>>())
}

fn opaque(pixels: Pixels) -> Image {
    let rgb: Vec<u8> = pixels.rgba.chunks(4).flat_map(|pixel| &pixel[..3]).copied().collect();
    Image::from_rgb8(SharedPixelBuffer::clone_from_slice(
        &rgb,
        pixels.width as u32,
        pixels.height as u32,
    ))
}

fn build(ui: &Wide, case: &str) {
    ui.set_scene(case.into());
    ui.set_message(sentence(99, 250).into());
    let card =
        |i| Card { x: card_at(i).0 as f32, y: card_at(i).1 as f32, text: sentence(i, 90).into() };
    ui.set_cards(model((0..12).map(card)));
    let column =
        |index: usize| model((0..count(12)).map(|row| sentence(index * 1000 + row, 40).into()));
    ui.set_columns(model((0..5).map(column)));
    match case {
        "glass-shake" => ui.set_photos(model([opaque(photo(WIDTH, HEIGHT, 0))].into_iter())),
        "photo-list" => ui.set_photos(model((0..16).map(|seed| opaque(photo(800, 600, seed))))),
        "many-labels" => ui.set_readings(model((0..count(400)).map(|_| "".into()))),
        _ => {}
    }
}

fn step(ui: &Wide, case: &str, frame: usize) {
    match case {
        "glass-shake" => {
            ui.set_dx(shake(frame).0 as f32);
            ui.set_dy(shake(frame).1 as f32);
        }
        "fade" => ui.set_veil(opacity(frame) as f32),
        "resize" => ui.set_page_width(page_width(frame) as f32),
        "many-labels" => {
            let readings = ui.get_readings();
            (0..readings.row_count())
                .for_each(|i| readings.set_row_data(i, reading(i, frame).into()));
        }
        "photo-list" => ui.set_dy(-23.0 * frame as f32),
        "rebuild" => {
            let row = |i| Entry {
                number: reading(i, frame).into(),
                text: sentence(i + 1000 * frame, 6).into(),
            };
            ui.set_rows(model((0..count(1000)).map(row)));
        }
        _ => panic!("no interface called {case}"),
    }
}

pub struct Interface {
    screen: Screen,
    ui: Wide,
    scene: String,
}

impl Peer for Interface {
    fn new(scene: &str, _threads: usize) -> Self {
        let (screen, ui) = Screen::new(WINDOW, || {
            let ui = Wide::new().unwrap();
            build(&ui, scene);
            ui
        });
        Self { screen, ui, scene: scene.into() }
    }

    /// Its software renderer has no blur.
    fn supports(case: &str) -> bool {
        case != "frosted-shake"
    }

    fn frame(&mut self, frame: usize) -> usize {
        step(&self.ui, &self.scene, frame);
        self.screen.draw(Redraw::IfNeeded)
    }

    fn repaint(&mut self) {
        self.screen.draw(Redraw::Everything);
    }

    fn pixels(&self) -> Vec<u32> {
        self.screen.pixels()
    }
}
