//! What has to hold for each kind of widget. A family lists its cases, and [`laws!`] tests them.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use temblor::prelude::*;
use temblor::testing::{Harness, Monkey};

use crate::stage::{BLUE, RED, ms};

pub(crate) const GREEN: Color = Color::hex(0x00ff00);

/// A widget, and the steps that take it through its states.
pub(crate) type Case = (Build, &'static [Step]);

pub(crate) type Build = fn(&mut Ui) -> AnyNode;

/// What the user does to a widget. The screen is checked after each step.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Step {
    Hover(&'static str),
    Press(&'static str),
    Click(&'static str),
    PressAt(f64, f64),
    HoverAt(f64, f64),
    DoubleTapAt(f64, f64),
    Release,
    Keys(&'static str),
    Wait,
}
use Step::*;

/// Declares a test of each law, over the given cases.
macro_rules! laws {
    ($cases:expr) => {
        crate::laws::laws!($cases, a_shaker_moves_it_and_leaves_it_exactly_at_rest, it_recovers_from_having_no_size,
            a_skin_covers_it_whole, lengths_that_make_no_sense_do_not_break_it, it_survives_the_monkey_in_both_directions);
    };
    ($cases:expr, $($law:ident),+) => {$(
        #[test]
        fn $law() {
            crate::laws::$law($cases);
        }
    )+};
}
pub(crate) use laws;

fn red_theme() -> Theme {
    let mut theme =
        ColorRole::ALL.iter().fold(Theme::light(), |it, &role| it.with_color(role, RED));
    [theme.card_shadow.color, theme.overlay_shadow.color] = [RED; 2];
    theme
}

pub(crate) fn skin_with(look: impl Fn(Part) -> Look) -> Skin {
    part::all().fold(Skin::new(), |skin, part| skin.with(part, look(part)))
}

/// Shows a case at rest, focused, disabled and after each step, and has `check` look at it each time.
pub(crate) fn go_through((build, steps): Case, skin: &Skin, check: impl Fn(&Harness<()>, &str)) {
    let start = || {
        let mut ui = Ui::new();
        ui.set_theme(red_theme().with_skin(skin.clone()));
        ui.restyle(ui.root(), |style| style.padding = 20.0.into());
        let node = build(&mut ui);
        ui.add_children(ui.root(), node);
        let node = ui.children(ui.root())[0];
        (Harness::new(App::new(ui, ()), (320, 240)), node)
    };
    let look = |screen: &mut Harness<()>, node, when: &str| {
        // The first frame is part of the way through a change of looks, and the second is past it.
        for wait in [50, 250] {
            screen.advance(ms(wait));
            check(screen, &format!("{} {when}", screen.ui().type_name(node)));
        }
    };
    let (mut screen, node) = start();
    look(&mut screen, node, "at rest");
    screen.keys("Tab");
    look(&mut screen, node, "focused");
    screen.edit(|ui, _| ui.set_disabled(node, true));
    look(&mut screen, node, "disabled");

    let (mut screen, node) = start();
    for &step in steps {
        match step {
            Hover(target) => _ = screen.hover(target),
            Press(target) => _ = screen.press(target),
            Click(target) => _ = screen.click(target),
            HoverAt(x, y) => _ = screen.hover((x, y)),
            PressAt(x, y) => _ = screen.press((x, y)),
            DoubleTapAt(x, y) => (0..2).for_each(|_| {
                screen.finger(0).touch((x, y));
                screen.finger(0).lift();
            }),
            Release => _ = screen.release(),
            Keys(keys) => _ = screen.keys(keys),
            Wait => screen.advance(ms(1000)),
        }
        look(&mut screen, node, &format!("after {step:?}"));
    }
}

/// The theme here has only reds, and the skin has no red at all. So any red on the screen, however it
/// has been blended, was painted in a theme's colour behind the skin's back.
pub(crate) fn a_skin_covers_it_whole(cases: &[Case]) {
    let shadow = Shadow::new((0.0, 1.0), 2.0, Color::BLACK);
    let loud = Look::new()
        .fill(Fill::vertical(GREEN, BLUE))
        .border_color(BLUE)
        .color(Color::hex(0x00ffff));
    let skin = skin_with(|_| loud.clone().shadow(shadow));
    for &case in cases {
        go_through(case, &skin, |screen, what| {
            let picture = screen.screenshot();
            let red = picture.pixels().iter().position(|&pixel| Color::from_pixel(pixel).r > 0);
            assert_eq!(red.map(|at| (at % 320, at / 320)), None, "{what}");
        });
    }
}

/// A skin may give any number.
pub(crate) fn lengths_that_make_no_sense_do_not_break_it(cases: &[Case]) {
    for length in [f64::NAN, -5.0, 0.0, f64::INFINITY] {
        let look = Look::new().size(length, length).padding(length).margin(length).radius(length);
        let look = look
            .border_width(length)
            .text_outline(length.min(1.0), BLUE)
            .line_height(length.min(2.0));
        let skin = skin_with(|_| look.clone().fill(Fill::gradient(length, [GREEN, BLUE])));
        for &(build, _) in cases {
            go_through((build, &[]), &skin, |screen, what| {
                let is_finite = |&node: &NodeId| screen.ui().bounds(node).is_finite();
                assert!(screen.ui().children(screen.ui().root()).iter().all(is_finite), "{what}");
            });
        }
    }
}

/// The name of each part that the cases paint, with each flag that it is painted in.
pub(crate) fn painted_parts(cases: &[Case]) -> HashSet<(&'static str, PartState)> {
    let seen = Arc::new(Mutex::new(HashSet::new()));
    let skin = skin_with(|part| {
        let seen = Arc::clone(&seen);
        Look::new().painter(move |_, _, look| {
            let flags = look.state.iter().chain([PartState::ANY]);
            seen.lock().unwrap().extend(flags.map(|flag| (part.name(), flag)));
        })
    });
    cases.iter().for_each(|&case| go_through(case, &skin, |_, _| {}));
    std::mem::take(&mut seen.lock().unwrap())
}

fn app(build: Build) -> (App<()>, NodeId) {
    let mut ui = Ui::new();
    let page = ui.add(ui.root(), Panel::column().padding(30.0));
    let node = build(&mut ui);
    ui.add_children(page, node);
    let widget = ui.children(page)[0];
    (App::new(ui, ()), widget)
}

fn show(build: Build) -> (Harness<()>, NodeId) {
    let (app, widget) = app(build);
    let mut screen = Harness::new(app, (440, 320));
    // Past any entrance of its own.
    screen.advance(ms(1000));
    screen.advance(ms(1000));
    (screen, widget)
}

/// Each pixel moves by the offset of the shake, and nothing is laid out again.
pub(crate) fn a_shaker_moves_it_and_leaves_it_exactly_at_rest(cases: &[Case]) {
    let shaker = || {
        let orbit = UIShaker::new().amplitude(9.0, 7.0).times(1.0).enabled(true);
        orbit.amplitude_modifier(AmplitudeModifier::Constant)
    };
    for &(build, _) in cases {
        let ((mut still, widget), (mut shaken, _)) = (show(build), show(build));
        let (name, place) = (still.ui().type_name(widget), still.bounds(widget));
        shaken.edit(|ui, _| ui.add(widget, shaker()));

        // The orbit's first three quarters.
        for (wait, right, down) in [(0, 9, 0), (100, 0, 7), (100, -9, 0)] {
            for screen in [&mut still, &mut shaken] {
                screen.advance(ms(wait));
            }
            assert_eq!(shaken.bounds(widget), place, "{name} was laid out anew");
            assert_ne!(shaken.screenshot(), still.screenshot(), "{name} did not move");
            for y in place.y0 as u32..place.y1 as u32 {
                for x in place.x0 as u32..place.x1 as u32 {
                    let moved = shaken.pixel(x.strict_add_signed(right), y.strict_add_signed(down));
                    let Color { r, g, b, .. } = still.pixel(x, y);
                    let error =
                        r.abs_diff(moved.r).max(g.abs_diff(moved.g)).max(b.abs_diff(moved.b));
                    assert!(error <= 2, "{name} is off by {error} at ({x}, {y})");
                }
            }
        }
        for screen in [&mut still, &mut shaken] {
            screen.advance(ms(200));
        }
        assert_eq!(shaken.ui().paint_wrapper_count(widget), 0, "{name} is still wrapped");
        assert_eq!(shaken.screenshot(), still.screenshot(), "{name} is not at rest");
    }
}

/// Neither the widget nor its window has any room for a while.
pub(crate) fn it_recovers_from_having_no_size(cases: &[Case]) {
    for &(build, _) in cases {
        let ((mut untouched, widget), (mut squeezed, _)) = (show(build), show(build));
        let style = untouched.ui().style(widget).clone();
        squeezed.edit(|ui, _| {
            ui.restyle(widget, |style| (style.width, style.height) = (0.0.into(), 0.0.into()))
        });
        squeezed.resize((0, 0));
        squeezed.edit(|ui, _| ui.restyle(widget, |squeezed| *squeezed = style));
        squeezed.resize((440, 320));
        for screen in [&mut untouched, &mut squeezed] {
            screen.advance(ms(1000));
        }
        assert_eq!(
            squeezed.screenshot(),
            untouched.screenshot(),
            "{}",
            untouched.ui().type_name(widget)
        );
    }
}

/// The monkey has each widget to itself, so that it reaches far in a few steps.
pub(crate) fn it_survives_the_monkey_in_both_directions(cases: &[Case]) {
    for (&(build, _), seed) in cases.iter().zip(0..) {
        for locale in ["en", "he"] {
            let make = move || {
                let (mut app, _) = app(build);
                app.ui_mut().set_locale(locale.parse().ok());
                app
            };
            Monkey::new(seed, (440, 320), make).run(150);
        }
    }
}
