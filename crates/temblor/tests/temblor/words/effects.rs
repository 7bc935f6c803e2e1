use temblor::{Display, Surface};

use super::*;

const LINE: &str = "Keep   moving   on";

#[test]
fn an_effect_changes_its_word_and_leaves_the_neighbours_still() {
    let rest = still(LINE);
    let before = changed_columns(&still("Keep"), &still(""));
    let after = changed_columns(&rest, &still("Keep   moving"));
    for tag in every_effect() {
        let (mut screen, _) = show_markup(&line_with(&tag));
        let layouts = screen.app().stats().layouts;
        let mut pictures = Vec::new();
        for _ in 0..6 {
            screen.advance(ms(70));
            let changed = changed_columns(&screen.screenshot(), &rest);
            assert!(changed.iter().all(|x| x > before.last().unwrap() && *x < after[0]), "{tag}");
            pictures.push(screen.screenshot());
        }
        pictures.dedup();
        assert!(pictures.len() >= 2, "{tag} does not move");
        assert!(screen.screenshot() == screen.full_repaint(), "{tag} leaves stale pixels");
        assert_eq!(screen.app().stats().layouts, layouts, "{tag}");
        assert_eq!(screen.find(LINE).value().as_deref(), Some(LINE));
    }
}

#[test]
fn the_picture_is_the_same_at_any_frame_rate() {
    for tag in every_effect() {
        let [slow, usual, fast] = [30, 60, 144].map(|rate| {
            let (mut screen, _) = show_markup(&line_with(&tag));
            play_at(&mut screen, rate);
            screen.screenshot()
        });
        assert!(slow == usual && usual == fast && fast != still(LINE), "{tag}");
    }
}

#[test]
fn an_effect_with_a_duration_waits_plays_and_ends_exactly_at_rest() {
    for tag in every_effect() {
        let (mut screen, _) =
            show_markup(&line_with(&format!("{tag} delay_ms=100 duration_ms=400")));
        assert!(screen.screenshot() == still(LINE) && screen.wake() == Wake::At(ms(100)), "{tag}");
        screen.advance(ms(170));
        assert!(screen.screenshot() != still(LINE), "{tag}");
        screen.advance(ms(1000));
        assert!(screen.screenshot() == still(LINE) && screen.wake() == Wake::Idle, "{tag}");
        assert_log(&screen, &[(100, "started"), (500, "completed")]);
    }
}

#[test]
fn effects_follow_pause_slow_motion_and_hit_stop() {
    let after = |time: u64, change: fn(&mut Ui)| {
        let (mut screen, _) = show_markup(&line_with("wave"));
        screen.edit(|ui, _| change(ui));
        screen.advance(ms(time));
        (screen.screenshot(), screen.wake())
    };
    let (usual, _) = after(100, |_| {});
    assert!(after(400, |ui| ui.set_time_scale(0.25)).0 == usual);
    assert!(after(250, |ui| ui.hit_stop(ms(150))).0 == usual);
    let (paused, wake) = after(100, |ui| ui.set_paused(true));
    assert!(paused == after(0, |_| {}).0 && paused != usual && wake == Wake::Idle);
}

#[test]
fn a_hidden_label_asks_for_no_frames_and_goes_on_when_it_shows() {
    let ((mut screen, label), (mut seen, _)) =
        (show_markup(&line_with("wave")), show_markup(&line_with("wave")));
    assert_eq!(screen.wake(), Wake::NextFrame);
    screen.edit(|ui, _| ui.set_visible(label, false));
    screen.advance(ms(300));
    assert_eq!(screen.wake(), Wake::Idle);
    screen.edit(|ui, _| ui.set_visible(label, true));
    seen.advance(ms(300));
    assert!(screen.screenshot() == seen.screenshot() && screen.wake() == Wake::NextFrame);
}

#[test]
fn under_reduced_motion_nothing_moves_and_a_colour_stays_on() {
    let reduced = |source: &str| {
        let (mut screen, _) = show_markup(source);
        screen.edit(|ui, _| ui.set_motion(Motion::Reduced));
        screen.advance(ms(130));
        assert_eq!(screen.wake(), Wake::Idle, "{source}");
        assert_log(&screen, &[(0, "started")]);
        screen.screenshot()
    };
    for tag in ["shake", "wave", "pulse"] {
        assert!(reduced(&line_with(tag)) == still(LINE), "{tag}");
    }
    let colored = show_markup("Keep   <color=danger>moving</color>   on").0.screenshot();
    assert!(reduced(&line_with("glow color=danger")) == colored);
}

#[test]
fn the_shake_intensity_scales_a_shake() {
    let (mut screen, _) = show_markup(&line_with("shake amplitude=2"));
    screen.edit(|ui, _| ui.set_shake_intensity(2.0));
    let (mut doubled, _) = show_markup(&line_with("shake amplitude=4"));
    screen.advance(ms(60));
    doubled.advance(ms(60));
    assert!(screen.screenshot() == doubled.screenshot());
}

#[test]
fn large_words_flash_at_most_three_times_a_second() {
    let flashes = |limits: bool| {
        let mut ui = Ui::new();
        ui.set_limits_flashes(limits);
        let blink = WordEffect::glow(Color::WHITE).frequency(10.0);
        ui.add(ui.root(), Label::new("").font_size(150.0).append_with_effect("HH", blink));
        let mut screen = Harness::new(App::new(ui, ()), (240, 200));
        let is_dark = [(); 120].map(|()| {
            screen.advance(Duration::from_secs(1) / 60);
            screen.pixel(18, 100).r < 100
        });
        is_dark.windows(2).filter(|pair| pair == &[true, false]).count()
    };
    assert_eq!(flashes(false), 20);
    assert!((2..=6).contains(&flashes(true)), "{}", flashes(true));
}

#[test]
fn a_joined_word_moves_whole_even_if_the_effect_is_on_a_part_of_it() {
    let picture = |range: std::ops::Range<usize>, effect: WordEffect| {
        let mut label = Label::new("سلام");
        label.add_effect(range, effect.amplitude(4.0, 4.0));
        let (mut screen, _) = show(label);
        let font = include_bytes!("../../fonts/NotoSansArabic-Subset.ttf");
        screen.edit(|ui, _| ui.load_font(font.as_slice()).unwrap());
        screen.advance(ms(100));
        screen.screenshot()
    };
    let whole = picture(0..8, WordEffect::wave().as_one());
    assert!(
        picture(0..8, WordEffect::wave()) == whole && picture(2..3, WordEffect::wave()) == whole
    );
    assert!(whole != picture(0..0, WordEffect::wave()));
}

#[test]
fn letters_in_pieces_are_where_the_whole_text_has_them_in_both_directions() {
    for locale in ["en", "he"] {
        let [whole, pieces] = ["", "frequency=0 color=text"].map(|settings| {
            let (open, close) = if settings.is_empty() {
                ("<i></i>".into(), "")
            } else {
                (format!("<glow {settings}>"), "</glow>")
            };
            let source = format!("One <mark>two {open}<u>three</u> four five{close}</mark> six");
            let (mut screen, _) = show(
                Label::from_markup(parse(&source)).text_shadow((2.0, 1.0), Color::hex(0xff0000)),
            );
            screen.edit(|ui, _| ui.set_locale(locale.parse().ok()));
            screen.screenshot()
        });
        assert!(whole == pieces, "{locale}");
    }
}

#[test]
fn a_new_text_stops_the_effects_and_a_clone_has_its_own() {
    let (mut screen, label) = show_markup(&line_with("wave"));
    let (mut clone, _) = show(screen.ui()[label].clone());
    screen.advance(ms(100));
    clone.advance(ms(100));
    assert!(screen.screenshot() == clone.screenshot());
    screen.edit(|ui, _| ui[label].set_text("<wave>Calm</wave>"));
    screen.advance(ms(20));
    assert!(screen.screenshot() == still("<wave>Calm</wave>") && screen.wake() == Wake::Idle);
    assert_log(&screen, &[(0, "started"), (100, "stopped")]);
}

#[test]
fn numbers_and_ranges_that_make_no_sense_leave_the_text_still() {
    let mut label = Label::new(LINE);
    label.add_effect(0..9, WordEffect::pulse().zoom(f64::NAN).amplitude(f64::INFINITY, f64::NAN));
    label.add_effect(99..200, WordEffect::shake());
    label.add_effect(std::ops::Range { start: 9, end: 2 }, WordEffect::shake());
    let (mut screen, _) = show(label);
    screen.advance(ms(100));
    assert!(screen.screenshot() == still(LINE) && screen.wake() == Wake::Idle);
}

#[test]
fn a_steady_effect_allocates_nothing() {
    for tag in ["shake", "wave", "pulse", "glow", "rainbow"] {
        let mut ui = Ui::new();
        let source = format!("<b><mark>Bold</mark></b> <link=a>link</link> {}", line_with(tag));
        ui.add(ui.root(), Label::from_markup(parse(&source)).margin(8.0));
        let (window, mut app) = (ui.root(), App::new(ui, ()));
        app.set_display(window, Display::new(300, 40));
        let (mut pixels, mut now) = (vec![0; 300 * 40], Duration::ZERO);
        let mut play = |frames: usize| {
            let drawn = (0..frames).filter(|_| {
                let age = u8::from(!now.is_zero());
                now += ms(20);
                let surface = Surface { pixels: &mut pixels, width: 300, height: 40, age };
                !app.frame(window, now, surface).damage.is_empty()
            });
            drawn.count()
        };
        play(400);
        let made = allocation_counter::measure(|| assert!(play(100) > 30, "{tag} moves"));
        assert_eq!(made.count_total, 0, "{tag}");
    }
}
