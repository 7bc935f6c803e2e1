use temblor_core::ColorRole::{Accent, Outline, TextMuted};
use temblor_core::{Look, Part, PartState};

parts! {
    /// One of the dots under a carousel. That of the page which shows is `SELECTED`.
    PAGE_DOT, "page_dot": |theme, state| {
        let side = theme.spacing.small;
        let is_selected = state.contains(PartState::SELECTED);
        let color = if is_selected { Accent } else { state.pick([Outline, TextMuted, TextMuted]) };
        Look::new().size(if is_selected { 2.0 * side } else { side }, side).radius(side).fill(color)
    };
}
