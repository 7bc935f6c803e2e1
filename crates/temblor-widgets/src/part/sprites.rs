use temblor_core::paint::Color;
use temblor_core::paint::text::FontWeight;
use temblor_core::{Look, Part, PartState};

use super::text_size;

parts! {
    /// Text that floats up from a node. It is `DANGER` for damage, `SUCCESS` for healing, and
    /// `WARNING` for a critical hit.
    FLOATING_TEXT, "floating_text": |theme, state| {
        // It crosses art of any colour, so it is bright with a dark outline in every theme.
        let kinds = [
            (PartState::WARNING, 0xffd23c, 2.0),
            (PartState::SUCCESS, 0x6bf08a, 1.5),
            (PartState::DANGER, 0xff6b6b, 1.5),
        ];
        let kind = kinds.into_iter().find(|kind| state.contains(kind.0));
        let (color, scale) = kind.map_or((0xffffff, 1.3), |(_, color, scale)| (color, scale));
        Look::new()
            .color(Color::hex(color))
            .font_size(text_size(theme, scale))
            .weight(FontWeight::BOLD)
            .text_outline(1.5, Color::BLACK)
    };
}
