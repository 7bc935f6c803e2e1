use temblor_core::ColorRole::{Accent, AccentText, Danger, OnAccent, Selection, Text, TextMuted};
use temblor_core::paint::text::FontWeight;
use temblor_core::{Look, Part, PartState, Theme};

use super::{emphasis, finger_room, finger_target, icon, line, quiet, small_size, text_size};

parts! {
    /// The icon at the start of a field.
    FIELD_ICON, "field_icon": |theme, _| icon(theme, TextMuted);

    /// A button at the end of a field, or above a calendar.
    FIELD_BUTTON, "field_button": |theme, state| {
        let side = chip_height(theme);
        let look = quiet(theme, state).color(state.pick([TextMuted, Text, AccentText]));
        let room = finger_room(theme, side);
        look.size(side + 2.0 * room, side + 2.0 * room).margin(room).radius(inner_radius(theme))
    };

    /// One chosen option of a multiple choice.
    CHIP, "chip": |theme, _| {
        let look = Look::new().fill(Selection).radius(inner_radius(theme));
        let look = look.margin((0.0, finger_room(theme, chip_height(theme))));
        look.height(chip_target(theme)).padding((theme.spacing.small, 0.0, 0.0, 0.0))
    };

    /// The cross that removes it.
    CHIP_BUTTON, "chip_button": |theme, state| {
        let face = theme.colors.text.with_alpha(state.pick([0.0, 0.1, 0.18]));
        let look = Look::new().fill(face).color(state.pick([TextMuted, Text, Text]));
        look.width(chip_target(theme)).margin(finger_room(theme, chip_height(theme))).radius(inner_radius(theme))
    };

    /// The place to type, after the chips.
    CHIP_ENTRY, "chip_entry": |theme, _| {
        let spare = (chip_target(theme) - theme.text.line_pitch().round()).max(0.0);
        let across = theme.spacing.tiny.midpoint(theme.spacing.small);
        Look::new().height(chip_target(theme)).padding((across, spare / 2.0))
    };

    /// The label above the control of a form field.
    FORM_LABEL, "form_label": |theme, _| {
        Look::new().weight(emphasis(theme, FontWeight::MEDIUM)).padding((0.0, 0.0, 0.0, theme.spacing.tiny))
    };

    /// The asterisk after the label of a field that is required.
    FORM_REQUIRED, "form_required": |theme, _| {
        Look::new().color(Danger).padding((theme.spacing.tiny, 0.0, 0.0, 0.0))
    };

    /// The hint under the control. An error in its place is an `error_message`.
    FORM_HINT, "form_hint": |theme, _| {
        Look::new().color(TextMuted).font_size(small_size(theme)).padding((0.0, theme.spacing.tiny, 0.0, 0.0))
    };

    /// The month and the year above a calendar.
    CALENDAR_TITLE, "calendar_title": |theme, _| Look::new().weight(emphasis(theme, FontWeight::MEDIUM));

    /// The name of a weekday.
    CALENDAR_WEEKDAY, "calendar_weekday": |theme, _| Look::new().color(TextMuted).font_size(small_size(theme));

    /// A day. It is `SELECTED` if it is the value, `PRIMARY` if it is today, and `QUIET` in another month.
    CALENDAR_DAY, "calendar_day": |theme, state| {
        let look = if state.contains(PartState::SELECTED) {
            Look::new().fill(Accent).color(OnAccent)
        } else if state.contains(PartState::PRIMARY) {
            quiet(theme, state).color(AccentText).border(theme.border_width, AccentText)
        } else {
            quiet(theme, state).color(if state.contains(PartState::QUIET) { TextMuted } else { Text })
        };
        let (width, height) = (theme.control_height + theme.spacing.tiny, theme.control_height);
        look.size(width, height).margin(theme.border_width).radius(theme.radius)
    };

    /// The box of a code view, and the text in it.
    CODE_VIEW, "code_view": |theme, state| {
        let colors = &theme.colors;
        let edge = if state.contains(PartState::FOCUSED) { colors.focus } else { colors.border };
        let look = code(theme).fill(colors.field).border(theme.border_width, edge);
        look.radius(theme.radius).padding(theme.spacing.small)
    };

    /// The number of a line.
    LINE_NUMBER, "line_number": |theme, _| {
        code(theme).color(TextMuted).padding((theme.spacing.tiny, 0.0, theme.spacing.large, 0.0))
    };

    /// What lies behind a highlighted range of code or a match. The present match is `SELECTED`.
    CODE_MARK, "code_mark": |theme, state| {
        // The selection has to show through it.
        let look = Look::new().fill(theme.colors.highlight.with_alpha(0.7)).radius(theme.radius / 3.0);
        if state.contains(PartState::SELECTED) { look.border(theme.border_width, theme.colors.warning) } else { look }
    };

    /// The line under a code view's find bar.
    FIND_BAR_LINE, "find_bar_line": line;
}

/// The height of what fits inside a field, clear of its edge.
fn chip_height(theme: &Theme) -> f64 {
    (theme.control_height - 2.0 * theme.spacing.tiny).max(theme.text.line_pitch().round())
}

fn inner_radius(theme: &Theme) -> f64 {
    (theme.radius - 2.0).max(0.0)
}

fn code(theme: &Theme) -> Look {
    Look::new().font_family("monospace").font_size(text_size(theme, 0.93))
}

/// The height of a chip, with the room round it that a finger needs.
fn chip_target(theme: &Theme) -> f64 {
    chip_height(theme).max(finger_target(theme))
}
