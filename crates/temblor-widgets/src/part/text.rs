use temblor_core::ColorRole::{AccentText, Danger, OnStatus, Selection, Text, TextMuted};
use temblor_core::paint::text::FontWeight;
use temblor_core::{Look, Part, PartState};

use super::{quiet, small_size, text_size};

parts! {
    /// A label. Its flags `SMALL`, `HEADING` and `LEVEL_1` to `LEVEL_3` are the steps of the type scale.
    LABEL, "label": |theme, state| {
        let steps = [(PartState::LEVEL_1, 1.7), (PartState::LEVEL_2, 1.3), (PartState::LEVEL_3, 1.15)];
        let look = match steps.into_iter().find(|step| state.contains(step.0)) {
            Some((_, scale)) => Look::new().font_size(text_size(theme, scale)),
            None if state.contains(PartState::SMALL) => Look::new().font_size(small_size(theme)),
            None => Look::new(),
        };
        match state.contains(PartState::HEADING) {
            // Another family may have no semi-bold face, and only bold is made up for.
            true if theme.text.family.is_some() => look.weight(FontWeight::BOLD),
            true => look.weight(FontWeight::SEMI_BOLD),
            false => look,
        }
    };

    /// A link.
    LINK, "link": |theme, state| {
        let colors = &theme.colors;
        let color = colors.accent_text.mix(colors.text, state.pick([0.0, 0.35, 0.6]));
        let room = super::finger_room(theme, theme.text.line_pitch().floor()).ceil();
        Look::new().color(color).radius(theme.radius / 3.0).padding((0.0, room))
    };

    /// The box of a text field or a number field, and the text in it.
    FIELD, "field": |theme, state| {
        let (colors, spacing) = (&theme.colors, theme.spacing);
        let (is_focused, is_read_only) =
            (state.contains(PartState::FOCUSED), state.contains(PartState::READ_ONLY));
        let edge = if state.contains(PartState::INVALID) {
            colors.danger
        } else if is_focused {
            colors.focus
        } else if is_read_only {
            colors.border
        } else {
            state.pick([colors.outline, colors.text_muted, colors.text_muted])
        };
        // This makes a field of one line as high as a button.
        let spare = (theme.control_height - theme.text.line_pitch().round()).max(0.0);
        Look::new()
            .fill(if is_read_only { colors.control } else { colors.field })
            .border(if is_focused { theme.focus_ring_width } else { theme.border_width }, edge)
            .radius(theme.radius)
            .padding((spacing.small.midpoint(spacing.medium), spare / 2.0))
            .height(theme.control_height)
    };

    /// The hint in an empty field or dropdown. It has the field's font, whatever its own is.
    PLACEHOLDER, "placeholder": |_, _| Look::new().color(TextMuted);

    /// What lies behind selected text.
    TEXT_SELECTION, "text_selection": |_, _| Look::new().fill(Selection);

    /// The caret.
    CARET, "caret": |_, _| Look::new().fill(Text).width(1.5);

    /// The exclamation mark in a field whose text was refused.
    ERROR_MARK, "error_mark": |theme, _| {
        let side = theme.icon_size * 0.875;
        Look::new().size(side, side).radius(side).fill(Danger).color(OnStatus)
    };

    /// The message under such a field.
    ERROR_MESSAGE, "error_message": |theme, _| {
        let above = (0.0, theme.spacing.tiny, 0.0, 0.0);
        Look::new().color(Danger).font_size(small_size(theme)).padding(above)
    };

    /// A button of a number field. The one that steps down is `DESCENDING`.
    STEPPER, "stepper": |theme, state| {
        let color = state.pick([TextMuted, Text, AccentText]);
        let look = quiet(theme, state).color(color).radius((theme.radius - 2.0).max(0.0));
        look.width(theme.control_height * 0.75).margin((0.0, theme.spacing.tiny))
    };
}
