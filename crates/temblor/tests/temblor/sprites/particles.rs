use temblor::Wake;
use temblor::paint::{Particle, ParticleBatch};
use temblor::prelude::*;
use temblor::testing::Harness;

use super::{Log, ink, log, show, target};
use crate::laws::GREEN;
use crate::stage::{assert_close, assert_near, ms};

fn stage(emitter: ParticleEmitter) -> (Harness<Log>, Handle<ParticleEmitter>) {
    show(|ui| {
        let target = target(ui);
        ui.add(target, emitter.enabled(true))
    })
}

/// One white square of 4 pixels that stays as it is for a second.
fn lone() -> ParticleEmitter {
    let square = ParticleEmitter::new().with_shape(ParticleShape::Square).with_particle_size(4.0);
    let lasting = square.with_lifetime(ms(1000)).with_lifetime_variation(0.0).with_fade_out(0.0);
    lasting
        .with_count(1)
        .with_colors([Color::WHITE])
        .with_speed(0.0)
        .with_drag(0.0)
        .with_spread(0.0)
}

fn draw(particle: Particle, sampling: Sampling) -> (Rect, f64) {
    let mut batch = ParticleBatch::default();
    batch.refill(|list| list.push(particle));
    let painter = Painter::new("", move |_, canvas| canvas.particles(&batch, sampling));
    ink(&show(|ui| ui.add(ui.root(), painter.grow(1.0))).0)
}

#[test]
fn a_particle_has_the_ink_of_its_shape_at_any_angle() {
    let round = 20.0 * 6.0 - 36.0 * (1.0 - std::f64::consts::FRAC_PI_4);
    for (shape, area) in [(ParticleShape::Square, 120.0), (ParticleShape::Round, round)] {
        for (angle, size) in [(0.0, (20.0, 6.0)), (0.4, (6.0, 20.0)), (2.3, (20.0, 6.0))] {
            let (axis, dot) = (Vec2::from_angle(angle), Particle::new((50.3, 31.8), 1.0, GREEN));
            let (place, light) =
                draw(Particle { shape, axis, size: size.into(), ..dot }, Sampling::Smooth);
            assert_close(light, area, 1.5);
            assert_near(place.center().to_vec2(), (50.3, 31.8), 0.8);
        }
    }
}

#[test]
fn with_hard_edges_a_particle_is_whole_pixels_wherever_it_is() {
    for (diameter, side, pixels) in
        [(0.3, 1.0, 1.0), (2.0, 2.0, 4.0), (3.2, 3.0, 5.0), (4.0, 4.0, 12.0)]
    {
        for x in [50.0, 50.3, 50.5, 50.9] {
            let (place, light) = draw(Particle::new((x, x), diameter, GREEN), Sampling::Nearest);
            assert_eq!((place.size(), light), (Size::new(side, side), pixels), "{diameter} at {x}");
        }
    }
}

#[test]
fn a_particle_flies_by_its_speed_gravity_and_drag() {
    let thrown = || lone().with_direction(0.0).with_speed(100.0).with_gravity((0.0, 200.0));
    // With a drag of 2 for half a second, it coasts for (1 - 1/e) / 2 = 0.316 s.
    for (emitter, wanted) in [
        (thrown(), (50.0, 25.0)),
        (thrown().with_drag(2.0), (31.6, 18.4)),
        (thrown().with_zoom(0.5), (25.0, 12.5)),
    ] {
        let (mut screen, _) = stage(emitter);
        screen.advance(ms(500));
        assert_near(ink(&screen).0.center() - Point::new(100.0, 80.0), wanted, 0.6);
    }
}

#[test]
fn a_burst_starts_after_its_delay_and_leaves_nothing_behind() {
    for motion in [Motion::Full, Motion::Reduced] {
        let (mut screen, target) = show(target);
        screen.edit(|ui, _| {
            ui.set_motion(motion);
            ui.burst(target, lone().with_delay(ms(200)))
        });
        assert_eq!((ink(&screen).1, screen.wake()), (0.0, Wake::At(ms(200))));
        screen.advance(ms(300));
        let wanted = if motion == Motion::Full {
            (16.0, Wake::NextFrame)
        } else {
            (0.0, Wake::At(ms(1200)))
        };
        assert_eq!((ink(&screen).1, screen.wake()), wanted);
        screen.advance(ms(2000));
        assert_eq!(log(&screen), [(200, "started"), (1200, "completed")]);
        assert_eq!((ink(&screen).1, screen.wake()), (0.0, Wake::Idle));
        assert_eq!(
            (screen.ui().children(target), screen.ui().paint_wrapper_count(target)),
            (&[][..], 0)
        );
    }
}

#[test]
fn a_stream_keeps_its_rate_and_runs_out_when_it_is_told_to() {
    // The squares follow each other 10 pixels apart.
    let stream = || lone().with_count(0).with_rate(8.0).with_direction(0.0).with_speed(80.0);
    let squares = |screen: &Harness<Log>| (ink(screen).1 / 16.0).round();
    assert_eq!(squares(&stage(stream().prewarmed()).0), 8.0);
    let (mut screen, emitter) = stage(stream());
    screen.advance(ms(300));
    assert_eq!(squares(&screen), 3.0);
    screen.advance(ms(60_000));
    assert_eq!(squares(&screen), 8.0);
    screen.edit(|ui, _| ui[emitter].stop_emitting());
    screen.advance(ms(500));
    assert_eq!(squares(&screen), 4.0);
    screen.advance(ms(600));
    assert_eq!((squares(&screen), log(&screen)), (0.0, vec![(0, "started"), (61_300, "stopped")]));

    let (mut screen, _) = stage(stream().with_duration(ms(500)));
    screen.advance(ms(900));
    assert_eq!(squares(&screen), 4.0);
    screen.advance(ms(900));
    assert_eq!(log(&screen)[1], (1500, "completed"));
}

#[test]
fn a_seed_gives_the_same_particles_on_every_start() {
    let two_starts = |emitter: ParticleEmitter| {
        let (mut screen, emitter) = stage(emitter);
        [(); 2].map(|()| {
            screen.advance(ms(150));
            let picture = screen.screenshot();
            screen.advance(ms(3000));
            screen.edit(|ui, _| ui[emitter].trigger());
            picture
        })
    };
    let [first, second] = two_starts(ParticleEmitter::sparks().with_seed(4));
    assert_eq!(first, second);
    assert_ne!(first, two_starts(ParticleEmitter::sparks().with_seed(5))[0]);
    let [first, second] = two_starts(ParticleEmitter::sparks());
    assert_ne!(first, second);
}

#[test]
fn starts_overlap_and_keep_the_settings_that_they_had() {
    let (mut screen, emitter) = stage(lone());
    screen.edit(|ui, _| {
        ui[emitter].trigger_at((0.0, 0.0));
        ui[emitter].set_colors([GREEN]);
        ui[emitter].trigger_at((40.0, 0.0));
    });
    let pixels = [(100, 80), (80, 60), (120, 60)].map(|(x, y)| screen.pixel(x, y));
    assert_eq!(pixels, [Color::WHITE, Color::WHITE, GREEN]);
}

#[test]
fn particles_can_be_behind_their_parent_confined_to_it_or_pictures() {
    let over_green = |emitter: ParticleEmitter| {
        let card = Panel::row().background(GREEN).at(80.0, 60.0).size(40.0, 40.0);
        let emitter = emitter.with_origin((1.0, 0.5)).enabled(true);
        let (screen, _) = show(|ui| ui.add(ui.root(), card.with_children(emitter)));
        [screen.pixel(118, 80), screen.pixel(121, 80)]
    };
    assert_eq!(over_green(lone()), [Color::WHITE; 2]);
    assert_eq!(over_green(lone().behind()), [GREEN, Color::WHITE]);
    assert_eq!(over_green(lone().confined()), [Color::WHITE, Color::BLACK]);
    let halves = [Color::hex(0xff0000), Color::hex(0x0000ff)];
    assert_eq!(
        over_green(lone().with_picture(Bitmap::from_fn(4, 4, |x, _| halves[x as usize / 2]))),
        halves
    );
}

#[test]
fn particles_follow_a_parent_that_is_mirrored() {
    let (mut screen, _) = stage(lone().with_origin((1.0, 0.5)));
    let from_the_left = ink(&screen).0.center().x;
    screen.edit(|ui, _| ui.set_locale("he".parse().ok()));
    assert_eq!((from_the_left, ink(&screen).0.center().x), (120.0, 80.0));
}

#[test]
fn only_three_bursts_a_second_may_cover_the_window() {
    let (mut screen, emitter) = stage(lone().with_particle_size(180.0).with_lifetime(ms(50)));
    let shown = (0..9).filter(|_| {
        screen.advance(ms(100));
        screen.edit(|ui, _| ui[emitter].trigger());
        screen.pixel(100, 80) == Color::WHITE
    });
    assert_eq!(shown.count(), 3);
}

#[test]
fn numbers_that_make_no_sense_do_no_harm() {
    type Set = fn(ParticleEmitter, f64) -> ParticleEmitter;
    let setters: [Set; 8] = [
        |it, number| it.with_speed(number),
        |it, number| it.with_particle_size(number),
        |it, number| it.with_gravity((number, number)),
        |it, number| it.with_spin(number).with_tumble(number).with_sway(number),
        |it, number| it.with_lifetime_variation(number).with_end_color(GREEN),
        |it, number| it.with_zoom(number).with_streak(ms(30)),
        |it, number| it.with_drag(number).with_fade_in(number),
        |it, number| it.with_rate(number).with_lifetime(ms(0)),
    ];
    for number in [f64::NAN, f64::INFINITY, -3.0, 1e9, 1e300] {
        for set in setters {
            let (mut screen, _) = stage(set(ParticleEmitter::new(), number));
            screen.advance(ms(100));
            assert_eq!(screen.screenshot(), screen.full_repaint());
        }
    }
}

#[test]
fn a_storm_of_bursts_on_one_node_all_finish() {
    let (mut screen, target) = show(target);
    screen.edit(|ui, _| (0..1100).for_each(|_| _ = ui.burst(target, lone())));
    screen.advance(ms(1000));
    assert_eq!((screen.state().len(), screen.ui().children(target).len()), (2200, 0));
}
