use temblor_core::ColorRole::{Border, Highlight, Text, TextMuted};
use temblor_core::paint::text::FontWeight;
use temblor_core::{Look, Part, PartState, Theme};

use super::{emphasis, line, text_size};

parts! {
    /// What lies behind the highlights of a label or a document.
    TEXT_HIGHLIGHT, "text_highlight": |theme, _| Look::new().fill(Highlight).radius(theme.radius / 3.0);

    /// A block of code in a document.
    MARKDOWN_CODE, "markdown_code": |theme, _| {
        let look = code(theme).border(theme.border_width, Border);
        look.radius(theme.radius).padding((theme.spacing.medium, theme.spacing.small))
    };

    /// Code within a line of a document.
    MARKDOWN_INLINE_CODE, "markdown_inline_code": |theme, _| {
        let around = (-theme.spacing.tiny / 2.0, theme.border_width);
        code(theme).radius(theme.radius / 2.0).margin(around)
    };

    /// The bar beside a quotation. Its colour is that of the quoted text.
    MARKDOWN_QUOTE, "markdown_quote": |theme, _| {
        Look::new().fill(Border).width(3.0 * theme.border_width).color(TextMuted)
    };

    /// The bullet or the number of an item in a list.
    MARKDOWN_MARKER, "markdown_marker": |_, _| Look::new().color(TextMuted);

    /// A cell of a table in a document. Those of the first row are `HEADING`.
    MARKDOWN_CELL, "markdown_cell": |theme, state| {
        let padding = (theme.spacing.small.midpoint(theme.spacing.medium), 1.5 * theme.spacing.tiny);
        let look = Look::new().border(theme.border_width, Border).padding(padding);
        match state.contains(PartState::HEADING) {
            true => shaded(theme, look).weight(emphasis(theme, FontWeight::SEMI_BOLD)),
            false => look,
        }
    };

    /// A line across a document.
    MARKDOWN_RULE, "markdown_rule": line;
}

/// With a fill that stands out a little from whatever is behind it.
fn shaded(theme: &Theme, look: Look) -> Look {
    look.fill(theme.colors.text.with_alpha(0.06))
}

fn code(theme: &Theme) -> Look {
    shaded(theme, Look::new())
        .color(Text)
        .font_family("monospace")
        .font_size(text_size(theme, 0.93))
}
