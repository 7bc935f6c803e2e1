//! A game's screen in the pixel theme.

use temblor::prelude::*;
use temblor::testing::Harness;

const NIGHT: Color = Color::hex(0x0b0a1a);

pub fn picture() -> Bitmap {
    let mut ui =
        Ui::build(|_| Panel::stack().grow(1.0).with_children((Image::new("", valley()), hud())));
    ui.set_theme(temblor::pixel::theme());
    ui.set_pixel_grid(PixelGrid::Zoom(1));
    let mut screen = Harness::new(App::new(ui, ()), (200, 140));
    screen.keys("Tab");
    screen.screenshot()
}

fn hud() -> NewNode<Panel> {
    let gauge = |name: &str, value, color| {
        let bar = ProgressBar::new(name, value).color(Color::hex(color)).width(52.0);
        let name = Label::new(name).bold().text_outline(1.0, NIGHT).width(19.0);
        Panel::row().align(Align::Center).with_children((name, bar))
    };
    let gauges = Panel::column()
        .grow(1.0)
        .with_children([gauge("HP", 0.7, 0xff5a6a), gauge("MP", 0.45, 0x4cc2ff)]);
    let gold = Label::new("★ 1,250").bold().color(ColorRole::Accent).text_outline(1.0, NIGHT);
    let choices = Panel::row().gap(4.0).align(Align::Center).with_children((
        Button::new("Fight").primary(),
        Button::new("Run"),
        Panel::row().grow(1.0),
        Checkbox::new("Auto").checked(),
    ));
    let talk = Panel::column().card().padding((8.0, 6.0)).gap(1.0).with_children((
        Label::new("The mountain wakes").heading(3),
        Label::new("The ground shakes under your feet.").margin((0.0, 0.0, 0.0, 3.0)),
        choices,
    ));
    let top = Panel::row().align(Align::Start).with_children((gauges, gold));
    Panel::column().padding(6.0).justify(Justify::SpaceBetween).with_children((top, talk))
}

/// A volcano at dusk, with a dithered sky.
fn valley() -> Bitmap {
    const SKY: [u32; 5] = [0x2a2055, 0x4b2f78, 0x8a3f86, 0xd85f7c, 0xffa66b];
    Bitmap::from_fn(200, 140, |column, row| {
        let (x, y) = (f64::from(column), f64::from(row));
        let ridge = |level: f64, pace: f64| {
            level + 4.0 * (x * pace).sin() + 2.0 * (x * pace * 2.7 + 1.0).sin()
        };
        let slope = (26.0 + ((x - 122.0).abs() - 6.0) * 0.8 + (x * 0.5).sin()).max(26.0);
        let is_lava = (x - 121.0 - 3.0 * (y * 0.22).sin()).abs() < (52.0 - y) * 0.09 || y < 28.0;
        let dither = if (column + row) % 2 == 0 { 0.12 } else { -0.12 };
        Color::hex(match () {
            _ if y > ridge(76.0, 0.05) => 0x1a1932,
            _ if y > ridge(64.0, 0.08) => 0x2f2758,
            _ if y > slope && is_lava => 0xffc93c,
            _ if y > slope && x > 122.0 + (y - 26.0) * 0.2 => 0x33245a,
            _ if y > slope => 0x463070,
            _ if y < 30.0 && (column * 7 + row * row * 13 + column * row) % 211 == 0 => 0xfff8ec,
            _ => SKY[((y / 13.0 + dither) as usize).min(4)],
        })
    })
}
