//! What a whole frame of particles or sprites costs at 1920x1080, on one core and with its pixels.

use std::time::Duration;

use divan::Bencher;
use temblor::prelude::*;
use temblor::{Display, Surface};

const WIDTH: u32 = 1920;
const HEIGHT: u32 = 1080;
const FRAME: Duration = Duration::from_nanos(16_666_667);

fn main() {
    divan::main();
}

/// Discs of 4 px all over the window, which fall through the air and fade.
#[divan::bench(args = [200, 20_000, 100_000], sample_count = 300, sample_size = 1)]
fn particles(bencher: Bencher, count: u32) {
    let discs = ParticleEmitter::new().with_gravity((0.0, 60.0)).with_particle_size(4.0);
    fill_window(bencher, discs, count);
}

/// Squares of 4 px that also spin, tumble and sway, in six colours.
#[divan::bench(args = [20_000], sample_count = 300, sample_size = 1)]
fn confetti(bencher: Bencher, count: u32) {
    let gentle = ParticleEmitter::confetti().with_speed(20.0..=60.0).with_gravity((0.0, 40.0));
    fill_window(bencher, gentle.with_particle_size(4.0), count);
}

/// Discs of 20 to 40 px.
#[divan::bench(args = [2_000], sample_count = 300, sample_size = 1)]
fn large_particles(bencher: Bencher, count: u32) {
    fill_window(bencher, ParticleEmitter::new().with_particle_size(20.0..=40.0), count);
}

#[divan::bench(args = [1_000], sample_count = 300, sample_size = 1)]
fn picture_particles(bencher: Bencher, count: u32) {
    let coins = ParticleEmitter::new().with_picture(ball(16, 1)).with_particle_size(16.0);
    fill_window(bencher, coins, count);
}

/// Sprites of 32 px, each of which has a new frame in every frame.
#[divan::bench(args = [10, 1_000], sample_count = 300, sample_size = 1)]
fn sprites(bencher: Bencher, count: u32) {
    let clip = SpriteClip::new(0..4).frame_time(FRAME);
    let sheet = SpriteSheet::grid(ball(16, 4), 16, 16).unwrap().with_clip("", clip).unwrap();
    let mut ui = Ui::new();
    for index in 0..count {
        let (x, y) = (f64::from(index % 48) * 40.0, f64::from(index / 48) * 50.0);
        ui.add(ui.root(), Sprite::new("", sheet.clone()).with_zoom(2.0).at(x, y));
    }
    frames(bencher, ui);
}

/// The gallery's tick, at this many pixels each way.
#[divan::bench(args = [96, 960], sample_count = 300, sample_size = 1)]
fn lottie(bencher: Bencher, side: u32) {
    let sheet = SpriteSheet::decode(include_bytes!("../../../examples/gallery/tick.json")).unwrap();
    let moving = sheet.with_clip("", SpriteClip::new(4..22));
    frames(bencher, Ui::build(|_| Sprite::new("", moving).size(f64::from(side), f64::from(side))));
}

fn ball(side: u32, frames: u32) -> Bitmap {
    Bitmap::from_fn(side * frames, side, |x, y| {
        let from_middle =
            Vec2::new((x % side).into(), y.into()) - Vec2::splat(f64::from(side) / 2.0);
        let is_inside = from_middle.length() < f64::from(side / 2 - x / side);
        if is_inside { Color::hex(0xffb81f) } else { Color::TRANSPARENT }
    })
}

/// Keeps `count` particles alive, and nearly all of them in the window.
fn fill_window(bencher: Bencher, emitter: ParticleEmitter, count: u32) {
    let stream = emitter.with_count(0).with_rate(f64::from(count) / 2.0).prewarmed();
    let lasting = stream.with_lifetime(Duration::from_secs(2)).with_lifetime_variation(0.0);
    let mut ui = Ui::new();
    ui.burst(ui.root(), lasting.with_area((0.96, 0.92)));
    frames(bencher, ui);
}

fn frames(bencher: Bencher, mut ui: Ui) {
    ui.set_render_threads(1);
    let (window, mut now) = (ui.root(), Duration::ZERO);
    let (mut app, mut pixels) = (App::new(ui, ()), vec![0; (WIDTH * HEIGHT) as usize]);
    app.set_display(window, Display::new(WIDTH, HEIGHT));
    let mut frame = || {
        now += FRAME;
        let surface = Surface { pixels: &mut pixels, width: WIDTH, height: HEIGHT, age: 1 };
        app.frame(window, now, surface).damage.len()
    };
    assert!((0..10).all(|_| frame() > 0), "every frame is drawn");
    bencher.bench_local(frame);
}
