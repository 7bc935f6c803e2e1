//! The parts of the built-in widgets, for a [`Skin`](temblor_core::Skin) to restyle.
//!
//! Each is declared with its usual look, so these files are also the default skin. Scenes and theme
//! files know a part by its name in lower case.
//!
//! ```
//! # use temblor::prelude::*;
//! let skin = Skin::new()
//!     .with(part::BUTTON, Look::new().radius(16.0))
//!     .when(part::SWITCH_TRACK, PartState::CHECKED, Look::new().fill(ColorRole::Success));
//! Ui::new().set_theme(Theme::dark().with_skin(skin));
//! ```

/// Declares each part once, for its constant and for its place in the list.
macro_rules! parts {
    ($($(#[$doc:meta])* $constant:ident, $name:literal: $usual:expr;)+) => {
        $($(#[$doc])* pub const $constant: Part = Part::new($name, $usual);)+
        pub(super) const FAMILY: &[Part] = &[$($constant),+];
    };
}

mod charts;
mod commands;
mod containers;
mod controls;
mod data;
mod documents;
mod forms;
mod overlays;
mod sprites;
mod text;
mod touch;

pub use charts::*;
pub use commands::*;
pub use containers::*;
pub use controls::*;
pub use data::*;
pub use documents::*;
pub use forms::*;
pub use overlays::*;
pub use sprites::*;
use temblor_core::paint::Color;
use temblor_core::paint::text::FontWeight;
use temblor_core::{Look, Part, PartState, Theme, ThemeColor};
pub use text::*;
pub use touch::*;

/// The window, behind all else. It shows unless the window has been given a background.
pub const WINDOW: Part = Part::WINDOW;
/// The ring that shows the focus.
pub const FOCUS_RING: Part = Part::FOCUS_RING;
/// The strip that a scroll bar's thumb runs in.
pub const SCROLL_TRACK: Part = Part::SCROLL_TRACK;
/// The thumb of a scroll bar.
pub const SCROLL_THUMB: Part = Part::SCROLL_THUMB;

/// Every part of every built-in widget.
pub fn all() -> impl Iterator<Item = Part> {
    let shared = &[WINDOW, FOCUS_RING, SCROLL_TRACK, SCROLL_THUMB];
    let families = [
        text::FAMILY,
        controls::FAMILY,
        containers::FAMILY,
        data::FAMILY,
        overlays::FAMILY,
        charts::FAMILY,
        commands::FAMILY,
        documents::FAMILY,
        forms::FAMILY,
        sprites::FAMILY,
        touch::FAMILY,
    ];
    std::iter::once(&shared[..]).chain(families).flatten().copied()
}

/// The look of an arrow, a tick or an icon.
fn icon(theme: &Theme, color: impl Into<ThemeColor>) -> Look {
    Look::new().size(theme.icon_size, theme.icon_size).color(color)
}

/// The look of a quiet line, whose height is its thickness whichever way it runs.
fn line(theme: &Theme, _: PartState) -> Look {
    Look::new().fill(theme.colors.border).height(theme.border_width)
}

/// The look of something that has a face only while it is pointed at.
fn quiet(theme: &Theme, state: PartState) -> Look {
    let colors = &theme.colors;
    Look::new().fill(state.pick([Color::TRANSPARENT, colors.control_hover, colors.control_pressed]))
}

/// A `weight` for emphasis, unless the theme's own text has been given another.
fn emphasis(theme: &Theme, weight: FontWeight) -> FontWeight {
    if theme.text.weight == FontWeight::NORMAL { weight } else { theme.text.weight }
}

/// The height of a row in a list or a menu.
fn row_height(theme: &Theme) -> f64 {
    (theme.control_height - theme.spacing.tiny).max(finger_target(theme))
}

/// The least side of a target in a theme that is for fingers. In any other it is zero.
pub(crate) fn finger_target(theme: &Theme) -> f64 {
    if theme.least_target >= 44.0 { theme.least_target } else { 0.0 }
}

/// How much a face of this `side` needs at each edge to become a target for a finger.
fn finger_room(theme: &Theme, side: f64) -> f64 {
    ((finger_target(theme) - side) / 2.0).max(0.0)
}

/// The size of text that is `scale` times the theme's, in whole pixels.
fn text_size(theme: &Theme, scale: f64) -> f64 {
    (theme.text.size * scale).round()
}

/// The size of small print, which is 12 pixels beside the usual 14.
fn small_size(theme: &Theme) -> f64 {
    text_size(theme, 0.86)
}
