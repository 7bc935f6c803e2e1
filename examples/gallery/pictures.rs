use temblor::prelude::*;

use super::app::{Card, card, row};

pub fn cards() -> [Card; 5] {
    let fits = [Fit::Contain, Fit::Cover, Fit::Stretch]
        .map(|fit| Image::new(format!("{fit:?}"), sunset(160)).with_fit(fit).size(100.0, 100.0));
    let samplings = [Sampling::Smooth, Sampling::Nearest].map(|sampling| {
        let image = Image::new(format!("{sampling:?}"), sunset(16)).with_sampling(sampling);
        image.with_fit(Fit::Cover).size(100.0, 100.0)
    });
    let broken = Image::new("Broken", Bitmap::decode(b"no picture")).size(100.0, 100.0);
    let frame = NineSlice::new(parchment(), 3.0).with_zoom(4.0).with_sampling(Sampling::Nearest);
    let news = Label::new("You found a key").bold().color(Color::hex(0x4a2f1b));
    [
        card("Fit", row(fits)),
        card("Smooth, nearest and broken", row((samplings, broken))),
        card("Nine-slice panel", frame.centered().height(100.0).with_children(news)),
        card("Painter", Painter::new("A dying wave", paint_wave).height(100.0)),
        icons().span(2, 1),
    ]
}

fn icons() -> Card {
    use lucide::*;
    let icons = [
        ("Activity", ACTIVITY),
        ("Bell", BELL),
        ("Calendar", CALENDAR),
        ("Camera", CAMERA),
        ("Cloud", CLOUD),
        ("Compass", COMPASS),
        ("Flame", FLAME),
        ("Gamepad", GAMEPAD_2),
        ("Globe", GLOBE),
        ("Heart", HEART),
        ("House", HOUSE),
        ("Key", KEY),
        ("Mail", MAIL),
        ("Map", MAP),
        ("Moon", MOON),
        ("Rocket", ROCKET),
        ("Shield", SHIELD),
        ("Star", STAR),
        ("Sword", SWORD),
    ];
    card("Some of Lucide's icons", row(icons.map(|(name, icon)| IconButton::new(name, icon))))
}

fn sunset(width: u32) -> Bitmap {
    Bitmap::from_fn(width, width * 5 / 8, |x, y| {
        let point = Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5).to_vec2() / f64::from(width);
        if point.y > 0.44 {
            return Color::hex(0x2b2d63);
        }
        let sky = Color::hex(0x6a4c9c).mix(Color::hex(0xff7e5f), point.y / 0.44);
        let inside_sun = (0.15 - (point - Vec2::new(0.5, 0.36)).hypot()) * f64::from(width);
        sky.mix(Color::hex(0xffe29a), inside_sun + 0.5)
    })
}

fn parchment() -> Bitmap {
    Bitmap::from_fn(9, 9, |x, y| match (x.min(8 - x), y.min(8 - y)) {
        (0, 0) => Color::TRANSPARENT,
        (0, _) | (_, 0) | (1, 1) => Color::hex(0x6b4226),
        (1, _) | (_, 1) | (2, 2) => Color::hex(0xd9a65b),
        _ => Color::hex(0xf6e3b4),
    })
}

fn paint_wave(view: &mut View, canvas: &mut Canvas) {
    let (room, mut wave) = (view.rect().inset(-2.0), BezPath::new());
    wave.move_to((room.x0, room.center().y));
    for step in 1..=200 {
        let progress = f64::from(step) / 200.0;
        let swing = (progress * 30.0).sin() * (1.0 - progress) * room.height() / 2.0;
        wave.line_to((room.x0 + progress * room.width(), room.center().y - swing));
    }
    canvas.stroke(wave, 2.0, view.theme().colors.accent_text);
}
