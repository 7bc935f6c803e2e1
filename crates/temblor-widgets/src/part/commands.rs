use temblor_core::ColorRole::{AccentText, ControlPressed, Selection, Surface, Text, TextMuted};
use temblor_core::paint::text::FontWeight;
use temblor_core::{Look, Part, PartState};

use super::overlays::raised;
use super::{emphasis, line, quiet};

parts! {
    /// A toolbar. Its padding adds to the toolbar's own.
    TOOLBAR, "toolbar": |theme, _| {
        Look::new().fill(Surface).padding((theme.spacing.small, 1.5 * theme.spacing.tiny))
    };

    /// The line along its bottom.
    TOOLBAR_LINE, "toolbar_line": line;

    /// A button for an action, which may be `ICON_ONLY` and `CHECKED`. The one that opens a toolbar's
    /// menu may be `OPEN`.
    TOOL_BUTTON, "tool_button": |theme, state| {
        let face = if state.contains(PartState::CHECKED) {
            let colors = &theme.colors;
            let fill = colors.selection.mix(colors.accent, state.pick([0.0, 0.08, 0.16]));
            Look::new().fill(fill).color(AccentText)
        } else if state.contains(PartState::OPEN) {
            Look::new().fill(ControlPressed)
        } else {
            quiet(theme, state)
        };
        face.radius(theme.radius).padding((theme.spacing.small, 0.0)).height(theme.control_height)
    };

    /// A status bar. Its padding adds to the bar's own.
    STATUS_BAR, "status_bar": |theme, _| {
        Look::new().fill(Surface).padding((theme.spacing.medium, theme.spacing.tiny))
    };

    /// The line along its top.
    STATUS_BAR_LINE, "status_bar_line": line;

    /// Its text, which is `PRIMARY` while it is a passing message.
    STATUS_TEXT, "status_text": |_, state| {
        let color = if state.contains(PartState::PRIMARY) { Text } else { TextMuted };
        Look::new().color(color).tabular(true)
    };

    /// The card of a command palette. Its icons and shortcuts are those of a menu.
    PALETTE, "palette": |theme, _| raised(theme, theme.card_radius).padding(theme.spacing.small);

    /// One of its rows. The highlighted one is `SELECTED`, and the note that nothing matches is `DISABLED`.
    PALETTE_ITEM, "palette_item": |theme, state| {
        let look = Look::new().radius(theme.radius).padding((theme.spacing.small, 0.0));
        let look = look.height(theme.control_height);
        let look = if state.contains(PartState::DISABLED) { look.color(TextMuted) } else { look };
        if state.contains(PartState::SELECTED) { look.fill(Selection) } else { look }
    };

    /// The name in a row that a query has found. Its colour and weight go to the letters that match.
    PALETTE_MATCH, "palette_match": |theme, _| {
        Look::new().color(AccentText).weight(emphasis(theme, FontWeight::SEMI_BOLD))
    };
}
