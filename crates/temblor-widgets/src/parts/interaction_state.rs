use temblor_core::paint::Color;
use temblor_core::{Palette, View};

/// What the user is doing to a control, which picks its colours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum InteractionState {
    Resting,
    Hovered,
    Pressed,
}

impl InteractionState {
    pub(crate) fn of(view: &View) -> Self {
        match (view.is_pressed(), view.is_hovered() && !view.is_disabled()) {
            (true, _) => Self::Pressed,
            (_, true) => Self::Hovered,
            _ => Self::Resting,
        }
    }

    pub(crate) fn pick<T: Copy>(self, resting_hovered_pressed: [T; 3]) -> T {
        resting_hovered_pressed[self as usize]
    }

    /// The colour of whatever is on.
    pub(crate) fn accent(self, colors: &Palette) -> Color {
        self.pick([colors.accent, colors.accent_hover, colors.accent_pressed])
    }

    /// The inside of a box that is off.
    pub(crate) fn field(self, colors: &Palette) -> Color {
        self.pick([colors.field, colors.control, colors.control_pressed])
    }

    /// The edge of a box that is off.
    pub(crate) fn edge(self, colors: &Palette) -> Color {
        self.pick([colors.outline, colors.accent, colors.accent_pressed])
    }
}
