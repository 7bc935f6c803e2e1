//! What a locale changes in the theme that a widget is given.

use temblor_paint::text::HanForms;
use temblor_paint::{Insets, RoundedRectRadii};

use super::{Appearance, Theme};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Localization {
    pub han_forms: Option<HanForms>,
    /// The widget's whole canvas is mirrored, and its parts with it.
    pub is_mirrored: bool,
    /// The widget runs from right to left on a canvas that is not mirrored.
    pub swaps_sides: bool,
}

impl Theme {
    pub(crate) fn localized(&self, how: Localization) -> Self {
        let mut theme = Self { swaps_sides: how.swaps_sides, ..self.clone() };
        theme.text.han_forms = self.text.han_forms.or(how.han_forms);
        theme.text.right_to_left = how.is_mirrored;
        theme
    }
}

impl Appearance {
    /// Gives the left side the padding, margin and corners of the right, and the other way round.
    pub(super) fn swap_sides(&mut self) {
        for Insets { x0, x1, .. } in [&mut self.padding, &mut self.margin] {
            std::mem::swap(x0, x1);
        }
        let RoundedRectRadii { top_left, top_right, bottom_right, bottom_left } = &mut self.radius;
        std::mem::swap(top_left, top_right);
        std::mem::swap(bottom_left, bottom_right);
    }
}
