//! The pictures in the manual.

use temblor::prelude::*;
use temblor::testing::Harness;

use crate::showcase::{assert_looks, in_each_theme, page};

fn sunset() -> Bitmap {
    Bitmap::from_fn(48, 28, |x, y| {
        let (x, y) = (f64::from(x), f64::from(y));
        match () {
            () if y > 21.0 + 2.0 * (x / 5.0).sin() => Color::hex(0x2b2d5c),
            () if (x - 24.0).hypot(y - 16.0) < 7.0 => Color::hex(0xffd166),
            () => Color::hex(0x5a4fcf).mix(Color::hex(0xff7e5f), y / 22.0),
        }
    })
}

#[test]
fn images_look_as_in_the_manual() {
    let mut ui = page();
    let row = ui.add(ui.root(), Panel::row().gap(16.0));
    let fitted = |fit| Image::new("Sunset", sunset()).with_fit(fit);
    for (name, image) in [
        ("Contain", fitted(Fit::Contain)),
        ("Cover", fitted(Fit::Cover)),
        ("Stretch", fitted(Fit::Stretch)),
        ("Natural", fitted(Fit::Natural)),
        ("Nearest", fitted(Fit::Cover).with_sampling(Sampling::Nearest).with_radius(12.0)),
        ("Broken", Image::new("Broken", Bitmap::decode(b""))),
    ] {
        let cell = ui.add(row, Panel::column().gap(4.0).align(Align::Center));
        ui.add(cell, image.size(72.0, 72.0));
        ui.add(cell, Label::new(name));
    }
    assert_looks(&Harness::new(App::new(ui, ()), (552, 128)), "pictures/image");
}

#[test]
fn a_nine_slice_looks_as_in_the_manual() {
    let frame = Bitmap::from_fn(9, 9, |x, y| match (x.min(8 - x), y.min(8 - y)) {
        (0, 0) => Color::TRANSPARENT,
        (0, _) | (_, 0) | (2, 2) => Color::hex(0x4a2c17),
        (1, _) | (_, 1) => Color::hex(0xc98a3c),
        _ => Color::hex(0xf6e3b4),
    });
    let mut ui = page();
    let panel = NineSlice::new(frame, 4.0).with_zoom(4.0).with_sampling(Sampling::Nearest);
    let panel = ui.add(ui.root(), panel);
    ui.add(panel, Label::new("You found a rusty key."));
    assert_looks(&Harness::new(App::new(ui, ()), (220, 92)), "pictures/nine_slice");
}

#[test]
fn the_icons_look_as_in_the_manual() {
    let screen = in_each_theme((196, 168), |ui, column| {
        let icons = Painter::new("Icons", |view, canvas| {
            for (index, icon) in Icon::BUILT_IN.iter().enumerate() {
                let corner = (24.0 * (index % 7) as f64, 28.0 * (index / 7) as f64);
                let room = Rect::from_origin_size(corner, (20.0, 24.0));
                icon.paint(view, canvas, room, view.theme().colors.text);
            }
        });
        ui.add(column, icons.grow(1.0));
    });
    assert_looks(&screen, "pictures/icons");
}
