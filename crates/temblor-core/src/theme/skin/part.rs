use std::fmt;

use super::{Look, PartState};
use crate::theme::{ColorRole, Theme};

/// A piece of a widget that a [`Skin`](super::Skin) can restyle, such as the knob of a switch.
///
/// It is known by its name, and has a usual look that skins start from.
///
/// ```
/// # use temblor_core::{ColorRole, Look, Part, PartState};
/// const BADGE: Part = Part::new("badge", |theme, state| {
///     let fill = state.pick([ColorRole::Accent, ColorRole::AccentHover, ColorRole::AccentPressed]);
///     Look::new().fill(fill).color(ColorRole::OnAccent).radius(theme.radius)
/// });
/// ```
#[derive(Clone, Copy)]
pub struct Part {
    name: &'static str,
    /// A hash of the name, so that finding a part's looks compares no text.
    key: u64,
    usual: fn(&Theme, PartState) -> Look,
}

impl Part {
    /// The window, behind all else. It shows unless the window has been given a background.
    pub const WINDOW: Self = Self::new("window", |_, _| Look::new());

    /// The ring that shows the focus. It follows the corners of what it is around.
    pub const FOCUS_RING: Self = Self::new("focus_ring", |theme, _| {
        let width = theme.focus_ring_width;
        Look::new().border(width, ColorRole::Focus).margin(-(width + 1.0))
    });

    /// The strip that a scroll bar's thumb runs in.
    pub const SCROLL_TRACK: Self = Self::new("scroll_track", |_, _| Look::new());

    /// The thumb of a scroll bar. Its width is its thickness, whichever way the bar runs.
    pub const SCROLL_THUMB: Self = Self::new("scroll_thumb", |theme, state| {
        let colors = &theme.colors;
        let fill = state.pick([colors.outline.with_alpha(0.7), colors.outline, colors.text_muted]);
        Look::new().fill(fill).width(state.pick([4.0, 7.0, 7.0])).radius(4.0)
    });

    /// A part with this name, whose look is `usual` until a skin says otherwise.
    ///
    /// The answers of `usual` are kept, so they must depend on nothing but its arguments.
    pub const fn new(name: &'static str, usual: fn(&Theme, PartState) -> Look) -> Self {
        Self { name, key: key_of(name), usual }
    }

    /// Its name, which is also how a scene or a theme file refers to it.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// How it looks with no skin.
    #[inline]
    pub(super) fn usual_look(&self, theme: &Theme, state: PartState) -> Look {
        (self.usual)(theme, state)
    }

    pub(crate) fn key(&self) -> u64 {
        self.key
    }
}

/// The FNV-1a hash of a name, which can be worked out at compile time.
pub(super) const fn key_of(name: &str) -> u64 {
    let (mut key, mut index) = (0xcbf2_9ce4_8422_2325_u64, 0);
    while index < name.len() {
        key = (key ^ name.as_bytes()[index] as u64).wrapping_mul(0x0100_0000_01b3);
        index += 1;
    }
    key
}

impl PartialEq for Part {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Part {}

impl fmt::Debug for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
