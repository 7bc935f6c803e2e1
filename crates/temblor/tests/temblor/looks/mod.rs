//! Themes, skins, type and pixel art.

mod accents;
mod densities;
mod typography;

use temblor::prelude::*;
use temblor::testing::Harness;

fn show(content: impl Children) -> Harness<()> {
    let ui = Ui::build(|_| Panel::column().padding(20.0).gap(8.0).with_children(content));
    Harness::new(App::new(ui, ()), (320, 240))
}
