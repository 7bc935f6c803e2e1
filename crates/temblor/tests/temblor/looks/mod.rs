//! Themes, skins, type and pixel art.

mod accents;
mod densities;
mod easing;
mod icons;
mod loud_skin;
mod pixel_art;
mod skins;
mod typography;

pub(crate) use loud_skin::all_cases;

use std::collections::HashSet;

use temblor::prelude::*;
use temblor::testing::Harness;

use crate::stage::ms;

const RED: Color = Color::hex(0xff0000);
const GREEN: Color = Color::hex(0x00ff00);
const BLUE: Color = Color::hex(0x0000ff);

fn colors_on(screen: &Harness<()>) -> HashSet<Color> {
    screen.screenshot().pixels().iter().map(|&pixel| Color::from_pixel(pixel)).collect()
}

/// The colour just inside the left edge of a widget, where it has no text.
fn face(screen: &Harness<()>, label: &str) -> Color {
    let place = screen.bounds(label);
    screen.pixel(place.x0 as u32 + 4, place.center().y as u32)
}

fn set_skin(screen: &mut Harness<()>, skin: Skin) {
    screen.edit(|ui, _| ui.set_theme(Theme::light().with_skin(skin)));
}

fn show(content: impl Children) -> Harness<()> {
    let ui = Ui::build(|_| Panel::column().padding(20.0).gap(8.0).with_children(content));
    Harness::new(App::new(ui, ()), (320, 240))
}
