//! Draws the picture at the top of the README: three interfaces in three looks, with no display.
//!
//! `cargo run --example poster` writes it to `docs/pictures`, or to the file that is given after `--`.

mod game;
mod monitor;
mod settings;

use std::path::{Path, PathBuf};

use temblor::prelude::*;
use temblor::testing::Harness;

fn main() {
    let manual = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/pictures/poster.png");
    let file = std::env::args_os().nth(1).map_or_else(manual, PathBuf::from);

    let mut ui = Ui::new();
    let dusk = Fill::gradient(120.0, [0x312e81, 0x6d28d9, 0xdb2777, 0xfb923c].map(Color::hex));
    ui.set_skin(ui.root(), Skin::new().with(part::WINDOW, Look::new().fill(dusk)));
    let dark = Theme::dark().with_accent(Color::hex(0xfb923c));
    let art = Image::new("A game", game::picture())
        .with_sampling(Sampling::Nearest)
        .with_fit(Fit::Stretch);
    let windows = [
        (window(monitor::screen()).size(736.0, 592.0).at(24.0, 24.0), Theme::light()),
        (window(settings::screen()).size(400.0, 296.0).at(776.0, 24.0), dark),
        (window(art.grow(1.0)).size(400.0, 280.0).at(776.0, 336.0), Theme::dark()),
    ];
    for (window, theme) in windows {
        let window = ui.add(ui.root(), window);
        ui.set_subtree_theme(window, theme);
    }
    Harness::scaled(App::new(ui, ()), (1200, 640), 2.0).save_screenshot(file);
}

fn window(content: impl Children) -> NewNode<Panel> {
    let shadow = Shadow::new((0.0, 8.0), 24.0, Color::BLACK.with_alpha(0.4));
    Panel::column()
        .background(ColorRole::Surface)
        .radius(12.0)
        .shadow(shadow)
        .clipped()
        .with_children(content)
}
