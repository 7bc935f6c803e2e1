use temblor::Wake;
use temblor::prelude::*;
use temblor::testing::Harness;

use super::{Log, counter, ink, log, show};
use crate::laws::GREEN;
use crate::stage::ms;

/// The sprite is in the top left corner.
fn stage(sprite: Sprite) -> (Harness<Log>, Handle<Sprite>) {
    show(|ui| ui.add(ui.root(), sprite.at(0.0, 0.0)))
}

fn hero() -> Sprite {
    Sprite::new("Hero", counter()).with_clip("idle").with_zoom(3.0)
}

/// The frames that are drawn from now on, one in each period.
fn frames<const N: usize>(screen: &mut Harness<Log>, period: u64) -> [u8; N] {
    [(); N].map(|()| {
        let frame = screen.pixel(5, 5).r / 10;
        screen.advance(ms(period));
        frame
    })
}

#[test]
fn it_loops_its_own_clip_and_wakes_only_for_the_next_frame() {
    let (mut screen, _) = stage(hero());
    assert_eq!(frames(&mut screen, 100), [0, 1, 2, 0, 1]);
    screen.advance(ms(30));
    assert_eq!(screen.wake(), Wake::At(ms(600)));
    assert_eq!(log(&screen), []);
}

#[test]
fn it_plays_a_clip_once_with_its_event_and_goes_back() {
    let (mut screen, hero) = stage(hero());
    screen.advance(ms(130));
    screen.edit(|ui, _| ui[hero].play("attack"));
    assert_eq!(screen.ui()[hero].shown_clip(), "attack");
    assert_eq!(frames(&mut screen, 50), [4, 5, 6, 7, 0, 0, 1]);
    assert_eq!(log(&screen), [(130, "started"), (230, "hit"), (330, "completed")]);
    assert_eq!((screen.ui()[hero].shown_clip(), screen.ui()[hero].is_playing()), ("idle", false));
}

#[test]
fn events_keep_their_times_when_nothing_moves() {
    let ways: [fn(&mut Ui, NodeId); 2] =
        [|ui, hero| ui.set_visible(hero, false), |ui, _| ui.set_motion(Motion::Reduced)];
    for keep_still in ways {
        let (mut screen, hero) = stage(hero());
        screen.edit(|ui, _| keep_still(ui, hero.id()));
        assert_eq!(screen.wake(), Wake::Idle);
        screen.edit(|ui, _| ui[hero].play("attack"));
        assert_eq!(screen.wake(), Wake::At(ms(100)));
        screen.advance(ms(5000));
        assert_eq!(log(&screen), [(0, "started"), (100, "hit"), (200, "completed")]);
        assert_eq!(screen.wake(), Wake::Idle);
    }
}

#[test]
fn a_hidden_loop_comes_back_where_its_time_has_got_to() {
    let (mut screen, hero) = stage(hero());
    screen.edit(|ui, _| ui.set_visible(hero, false));
    screen.advance(ms(1100));
    screen.edit(|ui, _| ui.set_visible(hero, true));
    assert_eq!(frames(&mut screen, 100), [2, 0]);
}

#[test]
fn directions_and_repeats_give_these_frames() {
    let clip = || SpriteClip::new(1..4);
    for (clip, wanted) in [
        (clip().reversed(), [3, 2, 1, 3, 2, 1, 3]),
        (clip().ping_pong(), [1, 2, 3, 2, 1, 2, 3]),
        (clip().ping_pong().repeat(2), [1, 2, 3, 2, 1, 1, 1]),
        (clip().reversed().ping_pong().once(), [3, 2, 1, 1, 1, 1, 1]),
        (clip().repeat(2), [1, 2, 3, 1, 2, 3, 3]),
        (SpriteClip::new([5]).ping_pong(), [5; 7]),
    ] {
        let sheet = counter().with_clip("it", clip.clone());
        let (mut screen, _) = stage(Sprite::new("", sheet).with_clip("it").with_zoom(3.0));
        assert_eq!(frames(&mut screen, 100), wanted, "{clip:?}");
    }
}

#[test]
fn a_clip_that_ends_waits_for_the_one_in_play_and_then_stays_on_its_last_frame() {
    let sheet = counter().with_clip("fall", SpriteClip::new(2..4).once().fps(20.0));
    let (mut screen, hero) = stage(Sprite::new("", sheet).with_clip("idle").with_zoom(3.0));
    screen.edit(|ui, _| {
        ui[hero].play("attack");
        ui[hero].set_clip("fall");
    });
    assert_eq!(frames(&mut screen, 50), [4, 5, 6, 7, 2, 3, 3, 3]);
    assert_eq!(log(&screen)[2..], [(200, "completed"), (200, "started"), (300, "completed")]);
    assert_eq!(screen.wake(), Wake::Idle);
    screen.edit(|ui, _| ui[hero].restart());
    assert_eq!(frames(&mut screen, 50), [2, 3, 3]);
}

#[test]
fn a_pause_holds_a_loop_and_a_clip_where_they_are() {
    for (clip, wanted) in [(None, [0, 1, 1]), (Some("attack"), [5, 6, 7])] {
        let (mut screen, hero) = stage(hero());
        screen.edit(|ui, _| clip.map(|clip| ui[hero].play(clip)));
        screen.advance(ms(60));
        screen.edit(|ui, _| ui[hero].set_paused(true));
        assert_eq!(screen.wake(), Wake::Idle);
        screen.advance(ms(1030));
        screen.edit(|ui, _| ui[hero].set_paused(false));
        assert_eq!(frames(&mut screen, 50), wanted);
    }
}

#[test]
fn each_play_has_one_end_however_it_is_cut_short() {
    let (mut screen, hero) = stage(hero());
    let cuts: [fn(&mut Ui, Handle<Sprite>); 4] = [
        |ui, hero| ui[hero].stop(),
        |ui, hero| ui[hero].set_sheet(counter()),
        |ui, hero| {
            let holder = ui.add(ui.root(), Panel::row().at(0.0, 0.0).size(50.0, 50.0));
            ui.move_to(hero, holder, 0).unwrap();
        },
        |ui, hero| ui[hero].play("idle"),
    ];
    for cut in cuts {
        screen.edit(|ui, _| ui[hero].play("attack"));
        screen.edit(|ui, _| cut(ui, hero));
        assert_eq!(frames(&mut screen, 100), [0, 1, 2]);
    }
    let ends: Vec<_> = log(&screen).iter().map(|it| it.1).filter(|&it| it != "started").collect();
    assert_eq!(ends, ["stopped", "stopped", "detached", "restarted", "completed"]);
}

#[test]
fn an_unknown_clip_finishes_at_once_and_says_what_there_is() {
    let (mut screen, hero) = stage(hero());
    screen.edit(|ui, _| ui[hero].play("atack"));
    assert_eq!(log(&screen), [(0, "started"), (0, "completed")]);
    let message = r#"the sheet has no clip `atack`; its clips are ["attack", "idle"]"#;
    assert_eq!(screen.ui()[hero].error().unwrap().to_string(), message);
    assert_eq!(frames(&mut screen, 100), [0, 1]);
    screen.edit(|ui, _| ui[hero].set_frame(8));
    assert_eq!(
        screen.find("Hero").description().unwrap(),
        "the sheet has no frame 8; its 8 frames are numbered from 0"
    );
}

#[test]
fn one_frame_can_be_shown_as_an_icon() {
    let (mut screen, icon) = stage(hero().with_frame(6));
    assert_eq!((frames(&mut screen, 100), screen.wake()), ([6, 6], Wake::Idle));
    screen.edit(|ui, _| ui[icon].set_clip("idle"));
    assert_eq!(frames(&mut screen, 100), [0, 1]);
}

#[test]
fn its_pixels_are_equal_squares_at_any_scale_and_flip() {
    for (scale, side) in [(1.0, 3), (1.25, 3), (1.5, 4), (2.0, 6)] {
        for (flips_x, flips_y) in [(false, false), (true, false), (false, true), (true, true)] {
            let mut sprite = hero().with_frame(5);
            sprite.set_flipped_x(flips_x);
            sprite.set_flipped_y(flips_y);
            let mut ui = Ui::build(|_| sprite.at(7.0, 7.0));
            let root = ui.root();
            ui[root].set_background(Color::BLACK);
            let screen = Harness::scaled(App::new(ui, ()), (40, 40), scale);
            let (place, picture) = (ink(&screen).0, screen.screenshot());
            assert_eq!(place.size(), Size::new(4.0, 4.0) * f64::from(side));
            for (x, y) in (0..4 * side).flat_map(|y| (0..4 * side).map(move |x| (x, y))) {
                let turned = |at: u32, flips| if flips { 3 - at / side } else { at / side };
                let wanted = match (turned(x, flips_x), turned(y, flips_y)) {
                    (0, 0) => GREEN,
                    (3, 3) => Color::BLACK,
                    _ => Color::rgb(50, 0, 200),
                };
                assert_eq!(
                    picture.color_at(place.x0 as u32 + x, place.y0 as u32 + y),
                    wanted,
                    "{scale}"
                );
            }
        }
    }
}

#[test]
fn its_color_multiplies_its_pixels() {
    let (screen, _) = stage(hero().with_frame(5).with_color(Color::rgb(255, 51, 128)));
    let pixels = [(1, 1), (5, 5), (10, 10)].map(|(x, y)| screen.pixel(x, y));
    assert_eq!(pixels, [Color::rgb(0, 51, 0), Color::rgb(50, 0, 100), Color::BLACK]);
}

#[test]
fn a_flash_keeps_to_its_own_pixels_and_leaves_its_particles_alone() {
    let (mut screen, hero) = stage(hero().with_frame(5));
    let rest = screen.screenshot();
    let dot = ParticleEmitter::new().with_speed(0.0).with_origin((4.0, 4.0)).with_colors([GREEN]);
    screen.edit(|ui, _| ui.burst(hero, dot));
    screen.edit(|ui, _| ui.add(hero, Flash::hit().enabled(true)));
    let pixels = [(1, 1), (5, 5), (10, 10), (13, 5), (48, 48)].map(|(x, y)| screen.pixel(x, y));
    assert_eq!(pixels, [Color::WHITE, Color::WHITE, Color::BLACK, Color::BLACK, GREEN]);
    screen.play_until_still();
    assert_eq!(screen.screenshot(), rest);
}

#[test]
fn a_large_strobe_keeps_to_three_flashes_a_second_and_a_small_one_is_free() {
    let flashes = |zoom: f64| {
        let art = Bitmap::from_fn(2, 1, |x, _| [Color::BLACK, Color::WHITE][x as usize]);
        let (mut screen, _) = stage(Sprite::new("", SpriteSheet::grid(art, 1, 1)).with_zoom(zoom));
        let seen = frames::<41>(&mut screen, 100);
        seen.windows(2).filter(|pair| pair[1] > pair[0]).count()
    };
    assert_eq!(flashes(100.0), 20);
    assert!((6..=12).contains(&flashes(158.0)), "{}", flashes(158.0));
}
