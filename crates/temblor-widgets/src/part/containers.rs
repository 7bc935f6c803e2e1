use temblor_core::ColorRole::{
    AccentText, Border, Control, Focus, Outline, Surface, Text, TextMuted,
};
use temblor_core::paint::text::FontWeight;
use temblor_core::{Look, Part, PartState};

use super::{emphasis, icon, line, quiet};
use crate::shared::one_line_height;

parts! {
    /// A panel that is not a card. Its padding adds to the panel's own.
    PANEL, "panel": |_, _| Look::new();

    /// A panel that is a card. Its padding adds to the panel's own.
    CARD, "card": |theme, _| {
        let look = Look::new().fill(Surface).border(theme.border_width, Border);
        look.radius(theme.card_radius).shadow(theme.card_shadow)
    };

    /// A separator. Its height is its thickness, also where it is `VERTICAL`.
    SEPARATOR, "separator": line;

    /// The line between two panes of a splitter. Its height is its thickness.
    DIVIDER, "divider": |theme, state| {
        let fill = if state.contains(PartState::PRESSED) {
            AccentText
        } else if state.contains(PartState::FOCUSED) {
            Focus
        } else if state.contains(PartState::HOVERED) {
            Outline
        } else {
            return line(theme, state);
        };
        Look::new().fill(fill).height(theme.border_width + 2.0)
    };

    /// The strip that holds tabs.
    TAB_STRIP, "tab_strip": |_, _| Look::new();

    /// The line along its bottom.
    TAB_LINE, "tab_line": line;

    /// One tab.
    TAB, "tab": |theme, state| {
        let spacing = theme.spacing;
        let is_lit = state.intersects(PartState::SELECTED | PartState::HOVERED);
        quiet(theme, state)
            .color(if is_lit { Text } else { TextMuted })
            .weight(emphasis(theme, FontWeight::MEDIUM))
            .radius(theme.radius)
            .margin((0.5 * spacing.tiny, 1.5 * spacing.tiny))
            .padding((spacing.medium, 0.0))
            .height(one_line_height(theme) + spacing.small)
    };

    /// The button that closes it. Its padding is around its cross.
    TAB_CLOSE, "tab_close": |theme, state| {
        let (colors, side) = (&theme.colors, theme.icon_size + theme.spacing.tiny / 2.0);
        let fill = colors.text.with_alpha(state.pick([0.0, 0.1, 0.18]));
        let look = Look::new().fill(fill).color(state.pick([TextMuted, Text, Text]));
        let room = super::finger_room(theme, side);
        look.size(side + 2.0 * room, side + 2.0 * room).margin(room).padding(theme.spacing.tiny / 2.0).radius(theme.radius * 0.75)
    };

    /// The line that glides under the selected tab.
    TAB_MARKER, "tab_marker": |theme, _| {
        let look = Look::new().fill(AccentText).height(theme.focus_ring_width);
        look.radius(theme.radius.min(1.0)).margin((theme.spacing.small, 0.0))
    };

    /// The title of a collapsible section, which may be `OPEN`.
    COLLAPSIBLE_TITLE, "collapsible_title": |theme, state| {
        let look = quiet(theme, state).weight(emphasis(theme, FontWeight::MEDIUM)).radius(theme.radius);
        look.padding((theme.spacing.tiny, 0.0)).height(theme.control_height)
    };

    /// Its arrow.
    COLLAPSIBLE_ARROW, "collapsible_arrow": |theme, _| icon(theme, TextMuted);

    /// What an image shows when its picture cannot be read.
    BROKEN_IMAGE, "broken_image": |theme, _| {
        Look::new().fill(Control).border(theme.border_width, Border).radius(theme.radius).color(TextMuted)
    };
}
