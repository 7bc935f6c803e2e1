//! What a change of looks costs for a list of 10,000 rows, and what a pixel grid adds to a frame.
//!
//! Each change is followed by its frame, at 1920x1080.

use std::time::Duration;

use divan::Bencher;
use temblor::prelude::*;
use temblor::{Display, Surface};

fn main() {
    divan::main();
}

#[divan::bench(sample_count = 40, sample_size = 1)]
fn switch_colors(bencher: Bencher) {
    switch(bencher, None, [Theme::dark(), Theme::light()]);
}

/// The skin changes no sizes, and has a look for every part.
#[divan::bench(sample_count = 40, sample_size = 1)]
fn switch_skin(bencher: Bencher) {
    let look = || Look::new().radius(9.0).color(ColorRole::AccentText);
    let skin = part::all().fold(Skin::new(), |skin, part| skin.with(part, look()));
    switch(bencher, None, [Theme::dark().with_skin(skin), Theme::light()]);
}

#[divan::bench(sample_count = 10, sample_size = 1)]
fn switch_density(bencher: Bencher) {
    switch(bencher, None, [Theme::light().with_density(Density::Touch), Theme::light()]);
}

#[divan::bench(sample_count = 10, sample_size = 1)]
fn switch_skin_with_sizes(bencher: Bencher) {
    let skin = Skin::new().with(part::BUTTON, Look::new().height(44.0).padding((18.0, 0.0)));
    switch(bencher, None, [Theme::light().with_skin(skin), Theme::light()]);
}

#[divan::bench(sample_count = 40, sample_size = 1)]
fn switch_colors_of_pixel_art(bencher: Bencher) {
    let theme = temblor::pixel::theme();
    let other = theme.clone().with_color(ColorRole::Background, Color::BLACK);
    switch(bencher, Some(PixelGrid::Zoom(3)), [other, theme]);
}

fn switch(bencher: Bencher, grid: Option<PixelGrid>, themes: [Theme; 2]) {
    let mut ui = Ui::new();
    ui.set_pixel_grid(grid);
    let (root, page) = (ui.root(), ui.add(ui.root(), ScrollView::new("Page").grow(1.0).gap(4.0)));
    for number in 0..10_000 {
        let row = Panel::row().gap(8.0).align(Align::Center).with_children((
            Label::new(format!("Sensor {number}")).width(110.0),
            ProgressBar::new("Level", 0.4).grow(1.0),
            Button::new("Reset"),
        ));
        ui.add(page, row);
    }
    let (mut app, (width, height)) = (App::new(ui, ()), (1920, 1080));
    app.set_display(root, Display::new(width, height));
    let (mut pixels, mut themes) = (vec![0; 1920 * 1080], themes.iter().cycle());
    let mut change = || {
        app.edit(Duration::ZERO, |ui, _| ui.set_theme(themes.next().cloned()));
        app.frame(root, Duration::ZERO, Surface { pixels: &mut pixels, width, height, age: 1 });
    };
    (0..2).for_each(|_| change());
    bencher.bench_local(change);
}
