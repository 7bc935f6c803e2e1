//! A theme for pixel art, with a skin and a font of its own.
//!
//! Its lengths are pixels of the art, so it goes with a [`PixelGrid`](temblor_core::PixelGrid).
//!
//! ```
//! # use temblor::prelude::*;
//! let mut ui = Ui::new();
//! ui.set_theme(temblor::pixel::theme());
//! ui.set_pixel_grid(PixelGrid::Zoom(3));
//! ```

#[rustfmt::skip]
mod art;
mod sprite;

use std::sync::LazyLock;
use std::time::Duration;

use temblor_core::ColorRole::{self, *};
use temblor_core::paint::text::{FontWeight, TextStyle};
use temblor_core::paint::{Color, Shadow};
use temblor_core::{Look, PartState as State, Skin, Spacing, Theme};

use crate::part;

/// The family of the theme's font. It is sharp at 10 pixels and at multiples of that, and covers the
/// Latin letters of most European languages.
pub const FONT_FAMILY: &str = "Temblor Pixel";

static FONTS: [&[u8]; 2] = [
    include_bytes!("../../fonts/TemblorPixel-Regular.ttf"),
    include_bytes!("../../fonts/TemblorPixel-Bold.ttf"),
];

const COLORS: [(ColorRole, u32); 15] = [
    (Background, 0x1a1932),
    (Surface, 0x2a2c4e),
    (Field, 0x151429),
    (Control, 0x444d80),
    (ControlHover, 0x4e5892),
    (ControlPressed, 0x3a4170),
    (Track, 0x151429),
    (Border, 0x4e5892),
    (Outline, 0x7c86b8),
    (Selection, 0x4b3a86),
    (Text, 0xfff8ec),
    (TextMuted, 0xd0d6f2),
    (Danger, 0xff7a7a),
    (Success, 0x7de08a),
    (Accent, 0xffc93c),
];

/// Gold on night blue, with bevelled frames. Its sprites are shaded from its colours, so
/// [`Theme::with_accent`] recolours them.
pub fn theme() -> Theme {
    let mut theme = Theme::dark().with_skin(SKIN.clone());
    (theme.text, theme.fonts) = (TextStyle::new(10.0).family(FONT_FAMILY).line_height(1.2), &FONTS);
    theme.spacing = Spacing { tiny: 2.0, small: 4.0, medium: 6.0, large: 8.0, huge: 12.0 };
    (theme.control_height, theme.least_target) = (18.0, 14.0);
    (theme.mark_size, theme.icon_size) = (11.0, 11.0);
    (theme.radius, theme.card_radius, theme.focus_ring_width) = (0.0, 0.0, 1.0);
    (theme.card_shadow, theme.overlay_shadow) = (Shadow::default(), Shadow::default());
    theme.transition_time = Duration::ZERO;
    COLORS.into_iter().fold(theme, |theme, (role, hex)| theme.with_color(role, Color::hex(hex)))
}

/// It is made once, so that two of these themes are equal, and setting one again costs nothing.
static SKIN: LazyLock<Skin> =
    LazyLock::new(|| text().and(&controls()).and(&surfaces()).and(&marks()));

/// The font has two weights, and no sizes but whole multiples.
fn text() -> Skin {
    let parts = [
        part::LABEL,
        part::BUTTON,
        part::TAB,
        part::COLLAPSIBLE_TITLE,
        part::COLUMN_TITLE,
        part::ERROR_MESSAGE,
        part::FORM_LABEL,
        part::FORM_HINT,
        part::CALENDAR_TITLE,
        part::CALENDAR_WEEKDAY,
        part::MENU_SHORTCUT,
        part::TOOLTIP,
    ];
    let plain = || Look::new().font_size(10.0).weight(FontWeight::NORMAL);
    let heading = Look::new().weight(FontWeight::BOLD).color(AccentText);
    let shadow = Color::hex(0x0b0a1a);
    let code = || plain().font_family(FONT_FAMILY).color(AccentText);
    (parts.into_iter().fold(Skin::new(), |skin, part| skin.with(part, plain())))
        .with(part::FLOATING_TEXT, Look::new().font_size(10.0).text_outline(1.0, shadow))
        .when(part::FLOATING_TEXT, State::WARNING, Look::new().font_size(20.0))
        .with(part::MARKDOWN_CODE, code())
        .with(part::MARKDOWN_INLINE_CODE, code())
        .when(part::LABEL, State::HEADING, heading.text_shadow((0.0, 1.0), shadow))
        .when(part::LABEL, State::LEVEL_1, Look::new().font_size(20.0))
}

fn controls() -> Skin {
    let key = || art::KEY.look().padding((6.0, 0.0, 6.0, 2.0));
    let key_down = || art::KEY_DOWN.look().padding((6.0, 2.0, 6.0, 0.0));
    let lit = || Look::new().border_color(Accent);
    Skin::new()
        .with(part::BUTTON, key())
        .when(part::BUTTON, State::PRESSED, key_down())
        .with(part::DROPDOWN, key())
        .when(part::DROPDOWN, State::PRESSED, key_down())
        .with(part::FIELD, art::WELL.look())
        .with(part::PLACEHOLDER, Look::new().color(Outline))
        .with(part::STEPPER, art::PLATE.look().width(13.0))
        .with(part::CHECKBOX_BOX, art::WELL.look())
        .when(part::CHECKBOX_BOX, State::CHECKED, lit())
        .when(part::CHECKBOX_BOX, State::MIXED, lit())
        .with(part::RADIO_CIRCLE, art::CIRCLE.look().fill(Field))
        .when(part::RADIO_CIRCLE, State::CHECKED, lit())
        .with(part::RADIO_DOT, art::DOT.look().fill(Accent))
        .with(part::SWITCH_TRACK, art::WELL.look().size(21.0, 11.0))
        .when(part::SWITCH_TRACK, State::CHECKED, lit())
        .with(part::SWITCH_KNOB, art::KNOB.look().size(9.0, 9.0))
        .when(part::SWITCH_KNOB, State::CHECKED, Look::new().fill(Text))
        .with(part::SLIDER_TRACK, art::GROOVE.look().height(5.0))
        .with(part::SLIDER_FILL, art::BAR.look().height(3.0).margin((1.0, 0.0)))
        .with(part::SLIDER_THUMB, art::KNOB.look().size(7.0, 13.0).fill(TextMuted))
        .when(part::SLIDER_THUMB, State::HOVERED, Look::new().fill(Text))
        .with(part::PROGRESS_TRACK, art::WELL.look().border_color(Outline).height(9.0).padding(2.0))
        .with(part::PROGRESS_FILL, art::BAR.look())
        .with(part::SCROLL_THUMB, art::KNOB.look().width(5.0).fill(Outline))
        .with(part::SCROLL_THUMB, Look::new().margin((-1.0, 2.0, -1.0, -2.0)))
        .when(part::SCROLL_THUMB, State::VERTICAL, Look::new().margin((2.0, -1.0, -2.0, -1.0)))
        .when(part::SCROLL_THUMB, State::HOVERED, Look::new().fill(TextMuted))
        .with(part::FOCUS_RING, art::BRACKETS.look().border_color(Text).margin(-2.0))
}

fn surfaces() -> Skin {
    let floating = [part::MENU, part::POPUP, part::DIALOG, part::TOAST, part::DRAG_PREVIEW];
    let faces =
        [part::ROW, part::MENU_ITEM, part::MENU_TITLE, part::COLLAPSIBLE_TITLE, part::TOOLTIP];
    let skin = floating
        .into_iter()
        .fold(Skin::new(), |skin, part| skin.with(part, art::WINDOW.look().border_color(Outline)));
    (faces.into_iter().fold(skin, |skin, part| skin.with(part, art::PLATE.look())))
        .with(part::CARD, art::WINDOW.look())
        .with(part::POPOVER, art::WINDOW.look().border_color(Outline))
        .with(part::POPOVER_ARROW, Look::new().height(0.0))
        .with(part::PALETTE, art::WINDOW.look().border_color(Outline))
        .with(part::PALETTE_ITEM, art::PLATE.look())
        .with(part::PALETTE_MATCH, Look::new().weight(FontWeight::NORMAL))
        .with(part::TOOL_BUTTON, art::PLATE.look())
        .with(part::MENU, Look::new().padding(4.0))
        .with(part::TOAST, Look::new().padding(1.0))
        .with(part::DRAG_PREVIEW, Look::new().padding((6.0, 4.0)))
        .with(part::LIST, Look::new().border_color(Outline))
        .with(part::ROW, Look::new().height(14.0).margin((1.0, 0.0)))
        .with(part::TABLE_ROW, Look::new().height(15.0))
        .with(part::TABLE_LINE, Look::new().fill(Surface))
        .with(part::COLUMN_TITLE, Look::new().height(15.0))
        .with(part::TAB_STRIP, Look::new().padding((4.0, 3.0, 4.0, 0.0)))
        .with(
            part::TAB,
            art::TAB
                .look()
                .fill(Surface)
                .margin((0.0, 2.0, 1.0, 1.0))
                .padding((7.0, 2.0, 8.0, 0.0))
                .height(18.0),
        )
        .when(part::TAB, State::HOVERED, Look::new().fill(Control))
        .when(
            part::TAB,
            State::SELECTED,
            Look::new().fill(Border).margin((0.0, 0.0, 1.0, 0.0)).padding((7.0, 0.0, 8.0, 0.0)),
        )
        .with(part::TAB_MARKER, Look::new().height(0.0))
}

fn marks() -> Skin {
    Skin::new()
        .with(part::CHECKBOX_TICK, art::TICK.look())
        .when(part::CHECKBOX_TICK, State::MIXED, art::DASH.look())
        .with(part::MENU_TICK, art::TICK.look())
        .with(part::ERROR_MARK, art::ALERT.look())
        .with(part::COLOR_LOUPE, art::RING.look().fill(Field))
        .with(part::SPINNER_TRACK, Look::new().size(11.0, 11.0).color(Color::TRANSPARENT))
        .with(part::SPINNER_ARC, art::ORBIT.look())
        .with(part::DROPDOWN_ARROW, art::DOWN.look())
        .with(part::MENU_ARROW, art::RIGHT.look())
        .with(part::TREE_ARROW, art::RIGHT.look())
        .when(part::TREE_ARROW, State::OPEN, art::DOWN.look())
        .with(part::COLLAPSIBLE_ARROW, art::RIGHT.look())
        .when(part::COLLAPSIBLE_ARROW, State::OPEN, art::DOWN.look().width(9.0))
        .with(part::COLLAPSIBLE_ARROW, Look::new().width(9.0).margin((0.0, 0.0, 2.0, 0.0)))
        .with(part::SORT_ARROW, art::UP.look())
        .when(part::SORT_ARROW, State::DESCENDING, art::DOWN.look())
}
