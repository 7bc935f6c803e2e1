//! The café's colours, and its pictures, which are drawn on a grid of 100 units.

use temblor::prelude::*;

use super::data::{Item, Shape};

pub fn theme() -> Theme {
    let mut theme = Theme::light()
        .with_accent(Color::hex(0x9a4420))
        .with_color(ColorRole::Background, Color::hex(0xfaf4ea))
        .with_color(ColorRole::Border, Color::hex(0xe6d9c6))
        .with_color(ColorRole::Track, Color::hex(0xeadfce))
        .with_color(ColorRole::Text, Color::hex(0x2e2018))
        .with_color(ColorRole::TextMuted, Color::hex(0x6f5d50))
        .with_text_scale(1.25)
        .with_density(Density::Touch);
    (theme.radius, theme.card_radius) = (10.0, 16.0);
    theme
}

pub fn large_buttons() -> Skin {
    Skin::new().with(part::BUTTON, Look::new().radius(16.0).font_size(22.0))
}

pub fn cards() -> Skin {
    let card = Look::new().radius(20.0).fill(ColorRole::Surface).border(1.0, ColorRole::Border);
    Skin::new()
        .with(part::BUTTON, card)
        .when(part::BUTTON, PartState::PRESSED, Look::new().fill(ColorRole::Selection))
        .with(part::BADGE, Look::new().size(34.0, 34.0).radius(17.0).font_size(18.0))
}

/// Stands for the item's own colour.
const OWN: u32 = u32::MAX;

/// SVG path data, its colour, and the width of its line. With no width, it is filled.
type Layer = (&'static str, u32, f64);

const CUP: &[Layer] = &[
    ("M18 74a31 7 0 1 0 62 0a31 7 0 1 0 -62 0", 0xffffff, 0.0),
    ("M33 74a16 3 0 1 0 32 0a16 3 0 1 0 -32 0", 0xe4dbd0, 0.0),
    ("M69 49C85 45 84 65 65 65", 0xffffff, 4.5),
    ("M26 43H72C72 62 65 74 49 74C33 74 26 62 26 43Z", 0xffffff, 0.0),
    ("M27.6 55Q49 62 70.4 55L68.7 60Q49 67 29.3 60Z", 0x9a4420, 0.0),
    ("M26 43a23 7 0 1 0 46 0a23 7 0 1 0 -46 0", 0xf1ebe2, 0.0),
    ("M29 43.4a20 5.2 0 1 0 40 0a20 5.2 0 1 0 -40 0", OWN, 0.0),
    ("M40 31C36 26 44 24 40 19M49 30C45 24 53 21 49 15M58 31C54 26 62 24 58 19", 0xffffff, 2.2),
];

const GLASS: &[Layer] = &[
    ("M31 27H69L64 81Q63.6 84 60 84H40Q36.4 84 36 81Z", 0xffffff, 0.0),
    ("M34.4 37H65.6L61.6 78Q61.4 80 59 80H41Q38.6 80 38.4 78Z", OWN, 0.0),
    ("M52 66L58 18L68 14", 0x2f7d6b, 2.8),
    ("M39 43L47 41L49 49L41 51ZM42 56L50 57L49 65L41 64Z", 0xfffaf0, 0.0),
    ("M22 28a9 9 0 1 0 18 0a9 9 0 1 0 -18 0", 0xf6c232, 0.0),
    ("M24 28a7 7 0 1 0 14 0a7 7 0 1 0 -14 0", 0xfdeaa0, 0.0),
    ("M24.5 28H37.5M27.7 22.4L34.3 33.6M34.3 22.4L27.7 33.6", 0xf6c232, 0.8),
];

const CAKE: &[Layer] = &[
    ("M14 72a36 8 0 1 0 72 0a36 8 0 1 0 -72 0", 0xffffff, 0.0),
    ("M23 50L77 46V70L23 74Z", 0xf0cb8b, 0.0),
    ("M23 56L77 52V56L23 60ZM23 65L77 61V65L23 69Z", OWN, 0.0),
    ("M23 50L60 31Q74 35 77 46V48L23 52Z", OWN, 0.0),
    ("M52 38a8 4.5 0 1 0 16 0a8 4.5 0 1 0 -16 0", 0xffffff, 0.0),
    ("M55 31a5 5 0 1 0 10 0a5 5 0 1 0 -10 0", 0xc21f3a, 0.0),
    ("M60 26Q61 21 66 19", 0x4f7a34, 1.4),
];

const RING: &[Layer] = &[
    ("M29 51a21 21 0 1 0 42 0a21 21 0 1 0 -42 0", 0xd99a52, 24.0),
    ("M29.5 50a20.5 20.5 0 1 0 41 0a20.5 20.5 0 1 0 -41 0", OWN, 17.0),
    (
        "M36 35l3 -2M52 28l4 1M66 38l2 3M71 53l-1 4M60 68l-3 1M42 70l-3 -2M29 56l-1 -3",
        0xffffff,
        2.0,
    ),
    ("M45 31l1 3M61 32l-2 3M68 47l4 -1M65 61l3 2M50 68l1 4M35 61l-3 2M30 43l3 1", 0x70402c, 2.0),
];

pub fn picture(item: &'static Item) -> Painter {
    let layers = match item.shape {
        Shape::Cup => CUP,
        Shape::Glass => GLASS,
        Shape::Cake => CAKE,
        Shape::Ring => RING,
    };
    Painter::new("", move |view, canvas| {
        canvas.scale(view.size().min_side() / 100.0, Point::ZERO);
        canvas.fill(Circle::new((50.0, 50.0), 50.0), Color::hex(item.backdrop));
        for &(data, color, width) in layers {
            let path = BezPath::from_svg(data).expect("the drawings are valid");
            let color = Color::hex(if color == OWN { item.color } else { color });
            if width > 0.0 { canvas.stroke(path, width, color) } else { canvas.fill(path, color) }
        }
    })
}
