//! Short films of sequences, value tweens, paths, trails and squashes.

use std::time::Duration;

use temblor::prelude::*;
use temblor::testing::{GifError, GifRecorder, Harness};

const SIZE: (u32, u32) = (220, 100);
const FRAME: Duration = ms(20);

const fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

/// Fills a page, and gives what happens on it.
pub type Film = fn(&mut Ui, NodeId) -> Sequence;

pub const ALL: [(&str, Film); 6] = [
    ("sequence-attack", attack),
    ("sequence-stagger", stagger),
    ("motion-count", count),
    ("motion-path", path),
    ("motion-trail", trail),
    ("motion-squash", squash),
];

/// The film's frames, until it has come to rest.
pub fn frames(film: Film) -> Vec<Bitmap> {
    let mut ui = Ui::new();
    let page = ui.add(ui.root(), Panel::row().grow(1.0).centered().gap(12.0));
    let sequence = Sequence::new().wait(FRAME).then(film(&mut ui, page.id()));
    ui.play_sequence(page, sequence);
    let mut screen = Harness::new(App::new(ui, ()), SIZE);
    let mut frames = vec![screen.screenshot()];
    while screen.wake() != temblor::Wake::Idle {
        screen.advance(FRAME);
        frames.push(screen.screenshot());
    }
    frames
}

pub fn gif(film: Film) -> Result<Vec<u8>, GifError> {
    let (frames, mut recorder) = (frames(film), GifRecorder::new(Vec::new()).max_colors(63));
    for (index, frame) in frames.iter().enumerate() {
        let is_at_rest = index == 0 || index + 1 == frames.len();
        recorder.add_frame(frame, if is_at_rest { ms(500) } else { FRAME })?;
    }
    recorder.finish()
}

fn tile(color: ColorRole) -> NewNode<Panel> {
    Panel::row().background(color).radius(8.0).size(36.0, 36.0)
}

fn attack(ui: &mut Ui, page: NodeId) -> Sequence {
    let hero = ui.add(page, tile(ColorRole::Accent).margin(Insets::new(0.0, 0.0, 60.0, 0.0)));
    let slime = ui.add(page, tile(ColorRole::Success));
    Sequence::new()
        .play(hero, || Tween::new().move_to(72.0, 0.0).easing(Easing::Anticipate))
        .hit_stop(ms(80))
        .play(slime, UIShaker::hit)
        .with(slime, || Flash::new().color(Color::WHITE))
        .with(slime, Squash::new)
        .with(hero, || Tween::new().move_to(0.0, 0.0))
}

fn stagger(ui: &mut Ui, page: NodeId) -> Sequence {
    let rise = || Tween::new().move_to(0.0, -16.0).rotate_to(90.0).easing(Easing::Overshoot);
    let tiles = [(); 4].map(|()| ui.add(page, tile(ColorRole::Accent)));
    let wave = Sequence::new().stagger(ms(70), tiles.map(|tile| Sequence::new().play(tile, rise)));
    let player = ui.add(page, SequencePlayer::new(wave).stopped());
    Sequence::new()
        .call(move |ui| ui[player].play())
        .wait(ms(900))
        .call(move |ui| ui[player].reverse())
}

fn count(ui: &mut Ui, page: NodeId) -> Sequence {
    let gold = ui.signal(120);
    let show = |label: &mut Label, gold| label.set_text(format!("{gold} G"));
    let label = Label::new("").font_size(32.0).tabular();
    ui.add(page, label.follow_smoothly(move |ui| ui[gold], ms(700), show));
    Sequence::new().call(move |ui| ui[gold] = 860).wait(ms(1100)).call(move |ui| ui[gold] = 120)
}

fn path(ui: &mut Ui, page: NodeId) -> Sequence {
    let dart = ui.add(page, tile(ColorRole::Accent).size(28.0, 10.0));
    let points = [
        (-80.0, 25.0),
        (-10.0, 20.0),
        (25.0, -10.0),
        (0.0, -32.0),
        (-25.0, -10.0),
        (10.0, 20.0),
        (80.0, 25.0),
    ];
    let path = MotionPath::through(points);
    ui.set_transform(dart, Transform::IDENTITY.moved(-80.0, 25.0).rotated(path.degrees_at(0.0)));
    let fly = move || Tween::new().along(path.clone()).facing_forward().easing(Easing::Sine);
    Sequence::new().play(dart, move || fly().duration(ms(1300)))
}

fn trail(ui: &mut Ui, page: NodeId) -> Sequence {
    let bar = ProgressBar::new("Health", 1.0).color(ColorRole::Danger).with_trail();
    let bar = ui.add(page, bar.size(180.0, 14.0));
    let hit = move |value| Sequence::new().call(move |ui| ui[bar].set_value(value));
    hit(0.75).wait(ms(240)).then(hit(0.4))
}

fn squash(ui: &mut Ui, page: NodeId) -> Sequence {
    let [left, right] =
        [(); 2].map(|()| ui.add(page, tile(ColorRole::Success).size(48.0, 48.0).margin(14.0)));
    Sequence::new().play(left, Squash::new).wait(ms(200)).play(right, Squash::stretch)
}
