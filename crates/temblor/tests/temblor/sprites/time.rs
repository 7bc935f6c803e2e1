//! What holds for every motion of this family.

use std::time::Duration;

use temblor::prelude::*;
use temblor::testing::Harness;
use temblor::{Display, Surface, Wake};

use super::{Log, counter, show, target};
use crate::stage::ms;

type Start = fn(&mut Ui, NodeId);

const MOTIONS: [(&str, Start); 6] = [
    ("sprite", |ui, node| _ = ui.add(node, Sprite::new("", counter()).with_zoom(8.0))),
    ("fire", |ui, node| _ = ui.burst(node, ParticleEmitter::fire())),
    ("rain", |ui, node| _ = ui.burst(node, ParticleEmitter::rain())),
    ("confetti", |ui, node| _ = ui.burst(node, ParticleEmitter::confetti().with_zoom(0.4))),
    ("number", |ui, node| _ = ui.float_text(node, FloatingText::damage(7).with_duration(ms(1500)))),
    ("lottie", |ui, node| _ = ui.add(node, Sprite::new("", super::lottie::slider()))),
];

fn stage(start: Start) -> (Harness<Log>, NodeId) {
    show(|ui| {
        let node = target(ui);
        start(ui, node);
        node
    })
}

fn picture_at(start: Start, time: Duration) -> Bitmap {
    let (mut screen, _) = stage(start);
    screen.advance(time);
    screen.screenshot()
}

#[test]
fn the_picture_is_the_same_at_30_60_and_144_frames_a_second() {
    for (name, start) in MOTIONS {
        let wanted = picture_at(start, ms(500));
        assert_ne!(wanted, picture_at(start, ms(300)), "{name} moves");
        for rate in [30, 60, 144] {
            let (mut screen, _) = stage(start);
            for frame in 1..=rate / 2 {
                screen.advance(ms(1000) * frame / rate - screen.now());
            }
            assert_eq!(screen.screenshot(), wanted, "{name} at {rate}");
            assert_eq!(screen.full_repaint(), wanted, "{name} at {rate}, in full");
        }
    }
}

#[test]
fn each_obeys_pause_time_scale_and_hit_stop() {
    for (name, start) in MOTIONS {
        let (mut screen, _) = stage(start);
        screen.advance(ms(100));
        screen.edit(|ui, _| ui.set_paused(true));
        screen.advance(ms(700));
        assert_eq!(
            (screen.screenshot(), screen.wake()),
            (picture_at(start, ms(100)), Wake::Idle),
            "{name}"
        );
        screen.edit(|ui, _| {
            ui.set_paused(false);
            ui.set_time_scale(0.25);
            ui.hit_stop(ms(300));
        });
        screen.advance(ms(300 + 4 * 250));
        assert_eq!(screen.screenshot(), picture_at(start, ms(350)), "{name}");
    }
}

#[test]
fn none_asks_for_frames_while_hidden_or_moves_under_reduced_motion() {
    for (name, start) in MOTIONS {
        let (mut screen, node) = stage(start);
        screen.edit(|ui, _| ui.set_visible(node, false));
        screen.advance(ms(10));
        let is_asleep = |screen: &Harness<Log>| match screen.wake() {
            Wake::At(time) => time > ms(1000),
            wake => wake == Wake::Idle,
        };
        assert!(is_asleep(&screen), "{name} is hidden");
        screen.edit(|ui, _| {
            ui.set_visible(node, true);
            ui.set_motion(Motion::Reduced);
        });
        let still = screen.screenshot();
        screen.advance(ms(440));
        assert!(is_asleep(&screen) && screen.screenshot() == still, "{name} is reduced");
    }
}

/// Velato makes new paths for each frame of a Lottie animation, so that is left out.
#[test]
fn a_steady_effect_allocates_nothing_and_runs_no_layout() {
    for (name, start) in &MOTIONS[..5] {
        let mut ui = Ui::new();
        let (window, node) = (ui.root(), target(&mut ui));
        start(&mut ui, node);
        let (mut app, mut pixels, mut now) = (App::new(ui, ()), vec![0; 200 * 160], Duration::ZERO);
        app.set_display(window, Display::new(200, 160));
        let mut frames = |app: &mut App<()>, count| {
            let drawn = (0..count).filter(|_| {
                now += ms(10);
                let surface = Surface { pixels: &mut pixels, width: 200, height: 160, age: 1 };
                !app.frame(window, now, surface).damage.is_empty()
            });
            drawn.count()
        };
        frames(&mut app, 40);
        let (layouts, mut drawn) = (app.stats().layouts, 0);
        let counted = allocation_counter::measure(|| drawn = frames(&mut app, 60));
        assert!(drawn >= 6, "{name} drew {drawn} frames");
        assert_eq!((counted.count_total, app.stats().layouts), (0, layouts), "{name}");
    }
}
