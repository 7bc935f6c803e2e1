use temblor_core::ColorRole::{
    Accent, AccentPressed, Border, OnAccent, Outline, Selection, Surface, Text, TextMuted,
};
use temblor_core::{Look, Part, PartState};

use super::text_size;

parts! {
    /// One of the dots under a carousel. That of the page which shows is `SELECTED`.
    PAGE_DOT, "page_dot": |theme, state| {
        let side = theme.spacing.small;
        let is_selected = state.contains(PartState::SELECTED);
        let color = if is_selected { Accent } else { state.pick([Outline, TextMuted, TextMuted]) };
        Look::new().size(if is_selected { 2.0 * side } else { side }, side).radius(side).fill(color)
    };

    /// The keyboard on screen, behind its keys.
    SCREEN_KEYBOARD, "screen_keyboard": |theme, _| {
        let colors = &theme.colors;
        Look::new().fill(colors.background.mix(colors.text, 0.08)).padding(theme.spacing.tiny)
    };

    /// One of its keys, whose height takes in its margin. Enter is `PRIMARY`, Shift is `CHECKED` while it is
    /// on, the other keys that type nothing are `QUIET`, and those with a word on them are `SMALL`.
    SCREEN_KEY, "screen_key": |theme, state| {
        let is_pressed = state.contains(PartState::PRESSED);
        let look = if state.contains(PartState::PRIMARY) {
            Look::new().fill(if is_pressed { AccentPressed } else { Accent }).color(OnAccent)
        } else if is_pressed || state.contains(PartState::CHECKED) {
            Look::new().fill(Selection).border(theme.border_width, Accent).color(Text)
        } else {
            let colors = &theme.colors;
            let quiet = colors.background.mix(colors.text, 0.17);
            let fill = if state.contains(PartState::QUIET) { quiet } else { colors.surface };
            Look::new().fill(fill).border(theme.border_width, Border).color(Text)
        };
        let scale = if state.contains(PartState::SMALL) { 1.0 } else { 1.4 };
        let height = theme.control_height.max(44.0) + theme.spacing.small;
        look.radius(theme.radius).margin(3.0).height(height).font_size(text_size(theme, scale))
    };

    /// The bubble over a pressed key, with its character or its accents. The chosen accent is `SELECTED`.
    KEY_PREVIEW, "key_preview": |theme, state| {
        let look = match state.contains(PartState::SELECTED) {
            true => Look::new().fill(Accent).color(OnAccent).margin(3.0),
            false => Look::new().fill(Surface).color(Text).border(theme.border_width, Outline).shadow(theme.overlay_shadow),
        };
        look.radius(theme.radius).font_size(text_size(theme, 1.8))
    };

    /// The knob at each end of text that a finger has selected.
    SELECTION_HANDLE, "selection_handle": |_, _| Look::new().size(20.0, 20.0).radius(10.0).fill(Accent);
}
