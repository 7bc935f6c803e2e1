//! What the monkey does as a user.

use std::any::Any;
use std::time::Duration;

use rand::RngExt;
use temblor_core::accesskit::{Action, ActionData, ActionRequest};
use temblor_core::paint::{Point, Vec2};
use temblor_core::{
    ColorScheme, Display, Ime, Input, Modifiers, Motion, PointerButton, PointerKind, Preferences,
};

use super::{Dice, pick};
use crate::testing::Harness;

const KEYS: &str = "Tab Tab Tab Shift+Tab Enter Enter Space Escape Escape Left Right Up Down Down Home \
    End PageUp PageDown Backspace Delete Shift+Left Shift+Down Shift+End Ctrl+Right Alt+Down Command+A \
    Command+C Command+X Command+V Command+Z Command+Shift+Z Command+D Command+S F2 F5 F10 Menu";

const TEXTS: [&str; 10] =
    ["a", "Q", "7", "-", "1e9", " ", "e\u{301}", "ж", "two words", "\u{202e}"];

pub(super) fn point<S: Any>(screen: &mut Harness<S>, dice: &mut Dice) {
    let place = place(screen, dice);
    let kind = if dice.random_ratio(1, 6) { PointerKind::Touch } else { PointerKind::Mouse };
    screen.feed(Input::PointerMoved(place, kind));
    let (down, up) = (Input::PointerDown, Input::PointerUp);
    let inputs = match dice.random_range(0..20) {
        0..9 => vec![down(PointerButton::Primary), up(PointerButton::Primary)],
        9 => vec![down(PointerButton::Secondary), up(PointerButton::Secondary)],
        10..12 => vec![down(PointerButton::Primary)],
        12..14 => vec![up(PointerButton::Primary)],
        14..16 => vec![Input::Wheel(Vec2::new(0.0, dice.random_range(-150.0..200.0)))],
        16 => pick(dice, &interruptions()),
        _ => Vec::new(),
    };
    for input in inputs {
        _ = screen.feed(input);
    }
    screen.draw();
}

fn interruptions() -> [Vec<Input>; 7] {
    [
        vec![Input::PointerLeft],
        vec![Input::PointerCancelled],
        vec![Input::WindowUnfocused, Input::WindowFocused],
        vec![Input::Wheel(Vec2::new(90.0, 0.0))],
        vec![Input::Modifiers(Modifiers::SHIFT)],
        vec![Input::Modifiers(Modifiers::COMMAND)],
        vec![Input::Modifiers(Modifiers::empty())],
    ]
}

/// Mostly on something that reacts, or a large window would be nearly all misses.
fn place<S: Any>(screen: &Harness<S>, dice: &mut Dice) -> Point {
    let display = screen.display();
    let mut controls = screen.screen_reader.nodes();
    controls.retain(|node| {
        [Action::Click, Action::Focus].iter().any(|&a| node.data().supports_action(a))
    });
    let (across, down): (f64, f64) = dice.random();
    let aimed = !controls.is_empty() && dice.random_ratio(3, 4);
    match aimed.then(|| pick(dice, &controls).bounding_box()).flatten() {
        Some(area) => {
            let (x, y) = (area.x0 + across * area.width(), area.y0 + down * area.height());
            Point::new(x / display.scale, y / display.scale)
        }
        None => {
            let room = display.logical_size();
            Point::new(across * (room.width + 40.0) - 20.0, down * (room.height + 40.0) - 20.0)
        }
    }
}

pub(super) fn type_something<S: Any>(screen: &mut Harness<S>, dice: &mut Dice) {
    let text = pick(dice, &TEXTS);
    match dice.random_range(0..12) {
        0..2 => screen.type_text(text),
        2 => {
            let composing = |text: &str| Ime::Preedit(text.into(), Some(0..text.len()));
            let ime = pick(dice, &[composing(text), composing(""), Ime::Commit(text.into())]);
            screen.input(Input::Ime(ime));
        }
        _ => _ = screen.keys(pick(dice, &KEYS.split_whitespace().collect::<Vec<_>>())),
    }
}

/// Any action on any node, whether or not the node offers it.
pub(super) fn ask_as_screen_reader<S: Any>(screen: &mut Harness<S>, dice: &mut Dice) {
    use Action::*;
    let (target_node, target_tree) = pick(dice, &screen.screen_reader.lasting_nodes()).locate();
    let actions = [
        Click,
        Focus,
        Blur,
        Expand,
        Collapse,
        Increment,
        Decrement,
        ScrollDown,
        ScrollUp,
        ScrollIntoView,
        SetValue,
        ReplaceSelectedText,
        ShowContextMenu,
    ];
    let number = ActionData::NumericValue(pick(dice, &[0.5, -3.0, 1e300, f64::NAN]));
    let text = ActionData::Value(pick(dice, &TEXTS).into());
    let (action, data) = (pick(dice, &actions), pick(dice, &[None, Some(number), Some(text)]));
    screen.input(Input::Access(ActionRequest { action, target_tree, target_node, data }));
}

pub(super) fn wait<S: Any>(screen: &mut Harness<S>, dice: &mut Dice) {
    screen.advance(Duration::from_millis(pick(dice, &[1, 16, 16, 16, 17, 33, 120, 700, 5_000])));
}

pub(super) fn change_display<S: Any>(
    screen: &mut Harness<S>,
    dice: &mut Dice,
    largest: (u32, u32),
) {
    if dice.random_ratio(1, 5) {
        let schemes = [ColorScheme::Light, ColorScheme::Dark, ColorScheme::HighContrast];
        let motion = pick(dice, &[Motion::Full, Motion::Full, Motion::Full, Motion::Reduced]);
        let preferences = Preferences { scheme: pick(dice, &schemes), motion };
        return screen.edit(|ui, _| ui.set_preferences(preferences));
    }
    let mut side = |most: u32| match dice.random_range(0..20) {
        0 => pick(dice, &[0.0, 1.0, 30.0]),
        _ => f64::from(most) * dice.random_range(0.5..=1.0),
    };
    let size = (side(largest.0), side(largest.1));
    let scale = pick(dice, &[0.75, 1.0, 1.0, 1.0, 1.0, 1.1, 1.25, 1.5, 2.0]);
    let refresh_rate = pick(dice, &[None, Some(30.0), Some(144.0)]);
    screen.set_display(Display { refresh_rate, ..Display::logical(size, scale) });
}
