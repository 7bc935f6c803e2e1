use temblor_core::ColorRole::{
    AccentText, Background, Border, Danger, Scrim, Selection, Success, Surface, Text, TextMuted,
    Warning,
};
use temblor_core::{Look, Part, PartState, Theme};

use super::{icon, line, quiet, row_height, small_size};

parts! {
    /// The strip of a menu bar.
    MENU_BAR, "menu_bar": |theme, _| Look::new().fill(Surface).padding(theme.spacing.tiny);

    /// The line along its bottom.
    MENU_BAR_LINE, "menu_bar_line": line;

    /// One of its titles, which is `OPEN` while its menu shows.
    MENU_TITLE, "menu_title": |theme, state| {
        let face = match state.contains(PartState::OPEN) {
            true => Look::new().fill(Selection),
            false => quiet(theme, state),
        };
        face.radius(theme.radius).padding((theme.spacing.medium, 0.0)).height(row_height(theme))
    };

    /// An open menu, or the list of a dropdown.
    MENU, "menu": |theme, _| raised(theme, theme.radius + theme.spacing.tiny).padding(theme.spacing.tiny);

    /// One of its items. The highlighted one is `SELECTED`.
    MENU_ITEM, "menu_item": |theme, state| {
        let look = Look::new().radius(theme.radius).padding((theme.spacing.small, 0.0));
        let look = look.height(row_height(theme));
        if state.contains(PartState::SELECTED) { look.fill(Selection) } else { look }
    };

    /// The icon of an item.
    MENU_ICON, "menu_icon": |theme, _| icon(theme, TextMuted);

    /// The tick of an item that is `CHECKED`.
    MENU_TICK, "menu_tick": |theme, _| icon(theme, AccentText);

    /// The arrow of an item that has a submenu.
    MENU_ARROW, "menu_arrow": |theme, _| icon(theme, TextMuted);

    /// The keys of an item.
    MENU_SHORTCUT, "menu_shortcut": |theme, _| Look::new().color(TextMuted).font_size(small_size(theme));

    /// The line between two groups of items.
    MENU_SEPARATOR, "menu_separator": |theme, state| line(theme, state).margin((theme.spacing.small, 0.0));

    /// A popup. Its padding adds to the popup's own.
    POPUP, "popup": |theme, _| raised(theme, theme.radius + theme.spacing.tiny);

    /// A popover. Its padding adds to the popover's own.
    POPOVER, "popover": |theme, _| raised(theme, theme.card_radius).padding(theme.spacing.medium);

    /// Its arrow, which is a square on its corner. Its height is how far it sticks out.
    POPOVER_ARROW, "popover_arrow": |theme, _| {
        Look::new().fill(Surface).border(theme.border_width, Border).height(theme.spacing.small)
    };

    /// The icon of a message dialog, which may be `SUCCESS`, `WARNING` or `DANGER`.
    MESSAGE_ICON, "message_icon": |theme, state| {
        news_icon(theme, state).size(1.5 * theme.icon_size, 1.5 * theme.icon_size)
    };

    /// A dialog. Its padding adds to the dialog's own, and its title is a `label`.
    DIALOG, "dialog": |theme, _| raised(theme, theme.card_radius);

    /// The veil behind a dialog.
    SCRIM, "scrim": |_, _| Look::new().fill(Scrim);

    /// A toast, which may be `SUCCESS`, `WARNING` or `DANGER`. Its padding adds to the toast's own.
    TOAST, "toast": |theme, _| raised(theme, theme.card_radius);

    /// Its icon.
    TOAST_ICON, "toast_icon": news_icon;

    /// A tooltip.
    TOOLTIP, "tooltip": |theme, _| {
        let look = Look::new().fill(Text).color(Background).radius(theme.radius).shadow(theme.card_shadow);
        look.font_size(small_size(theme)).padding((theme.spacing.small, theme.spacing.tiny))
    };

    /// The label that follows the pointer in a drag.
    DRAG_PREVIEW, "drag_preview": |theme, _| {
        raised(theme, theme.radius).padding((theme.spacing.medium, theme.spacing.tiny))
    };

    /// The dashed line around a place that would take what is being dragged.
    DROP_ZONE, "drop_zone": |_, _| Look::new().color(AccentText);

    /// The mark where it would land.
    DROP_MARK, "drop_mark": |theme, _| {
        let look = Look::new().fill(theme.colors.accent.with_alpha(0.12)).radius(theme.radius / 2.0);
        look.border(theme.focus_ring_width, AccentText)
    };
}

/// The look of an icon whose colour tells what kind of news it brings.
fn news_icon(theme: &Theme, state: PartState) -> Look {
    let kinds =
        [(PartState::SUCCESS, Success), (PartState::WARNING, Warning), (PartState::DANGER, Danger)];
    icon(
        theme,
        kinds.into_iter().find(|kind| state.contains(kind.0)).map_or(AccentText, |kind| kind.1),
    )
}

/// The look of a surface that floats above the window.
pub(super) fn raised(theme: &Theme, radius: f64) -> Look {
    Look::new()
        .fill(Surface)
        .border(theme.border_width, Border)
        .radius(radius)
        .shadow(theme.overlay_shadow)
}
