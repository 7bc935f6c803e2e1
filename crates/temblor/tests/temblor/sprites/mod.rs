mod files;
mod floating_text;
mod lottie;
mod manual;
mod particles;
mod sequences;
mod sprite;
mod time;

use temblor::prelude::*;
use temblor::testing::Harness;

use crate::laws::{Case, laws};
use crate::stage::{BLUE, ms};

#[rustfmt::skip] // One row for each case.
pub(crate) const CASES: &[Case] = &[
    (|_| Sprite::new("Dot", Bitmap::from_fn(8, 8, |x, y| BLUE.with_alpha(f64::from(x * y) / 49.0))).with_zoom(4.0).erased(), &[]),
    (|_| Sprite::new("Broken", SpriteSheet::decode(b"nothing")).erased(), &[]),
    (|_| {
        let text = FloatingText::damage(12).enabled(true);
        let dots = ParticleEmitter::new().with_colors([BLUE]).enabled(true);
        Label::new("Target").with_children((text, dots)).erased()
    }, &[]),
];

laws!(CASES);

/// What has been emitted, each with its time in milliseconds.
type Log = Vec<(u128, String)>;

/// A black window of 200 by 160, which logs every event of this family.
fn show<T>(build: impl FnOnce(&mut Ui) -> T) -> (Harness<Log>, T) {
    let mut ui = Ui::new();
    let root = ui.root();
    ui[root].set_background(Color::BLACK);
    let built = build(&mut ui);
    let mut app = App::new(ui, Log::new());
    let note =
        |ui: &Ui, log: &mut Log, what: &str| log.push((ui.real_time().as_millis(), what.into()));
    app.on_any(move |ui, log, _, _: &Started| note(ui, log, "started"));
    app.on_any(move |ui, log, _, end: &Finished| note(ui, log, end.reason.name()));
    app.on_any(move |ui, log, _, event: &FrameEvent| note(ui, log, &event.name));
    (Harness::new(app, (200, 160)), built)
}

fn log(screen: &Harness<Log>) -> Vec<(u128, &str)> {
    screen.state().iter().map(|(time, what)| (*time, what.as_str())).collect()
}

/// A node of 40 by 40 that paints nothing, with its middle at (100, 80).
fn target(ui: &mut Ui) -> NodeId {
    ui.add(ui.root(), Panel::row().at(80.0, 60.0).size(40.0, 40.0)).id()
}

/// Eight frames of 4 by 4. Each is red by 10 times its number, with green in its top left pixel and
/// nothing in its bottom right one.
fn counter() -> SpriteSheet {
    let art = Bitmap::from_fn(16, 8, |x, y| match (x % 4, y % 4) {
        (0, 0) => Color::hex(0x00ff00),
        (3, 3) => Color::TRANSPARENT,
        _ => Color::rgb((y / 4 * 4 + x / 4) as u8 * 10, 0, 200),
    });
    let attack = SpriteClip::new(4..8).frame_time(ms(50)).event(2, "hit");
    let sheet = SpriteSheet::grid(art, 4, 4).unwrap();
    sheet.with_clip("idle", SpriteClip::new(0..3)).unwrap().with_clip("attack", attack).unwrap()
}

/// The rectangle around the pixels that are not black, and how much light they have in all.
fn ink<S: 'static>(screen: &Harness<S>) -> (Rect, f64) {
    let (picture, mut bounds, mut light) = (screen.screenshot(), None::<Rect>, 0.0);
    for (index, &pixel) in (0..).zip(picture.pixels()).filter(|(_, pixel)| *pixel << 8 != 0) {
        let corner = (f64::from(index % picture.width()), f64::from(index / picture.width()));
        let own = Rect::from_origin_size(corner, (1.0, 1.0));
        bounds = Some(bounds.map_or(own, |bounds| bounds.union(own)));
        let Color { r, g, b, .. } = Color::from_pixel(pixel);
        light += f64::from(r.max(g).max(b)) / 255.0;
    }
    (bounds.unwrap_or_default(), light)
}
