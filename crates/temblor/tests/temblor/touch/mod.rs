//! Gestures, the containers that are made for fingers, and a screen that is left alone.

mod carousel;
mod gestures;
mod handles;
mod keyboard;
mod stretch;
mod targets;
mod unattended;
mod visitors;
mod zoom_view;

use temblor::Wake;
use temblor::prelude::*;
use temblor::testing::{Harness, Target};

use crate::laws::Step::*;
use crate::laws::{Case, laws};
use crate::stage::{BLUE, RED, assert_close, assert_near, ms};

pub(crate) const CASES: &[Case] = &[
    (
        |_| Carousel::new("It").height(90.0).with_children(pages()).erased(),
        &[Hover("Page 2"), Click("Page 2")],
    ),
    (
        |_| {
            ZoomView::new("It")
                .with_zoom(2.0)
                .height(90.0)
                .with_children(Label::new("Map"))
                .erased()
        },
        &[Click("It"), Keys("+")],
    ),
    (
        |_| {
            Panel::column()
                .with_children((TextInput::new("Name"), ScreenKeyboard::new().always()))
                .erased()
        },
        &[Click("Name"), Click("Shift"), Press("E"), Wait, Release],
    ),
    (|_| TextInput::new("Name").with_text("Lovelace").erased(), &[DoubleTapAt(50.0, 35.0)]),
];

laws!(CASES);

fn pages() -> [NewNode<Panel>; 3] {
    ["One", "Two", "Three"].map(|name| Panel::row().centered().with_children(Button::new(name)))
}

fn show<N: IntoNode>(locale: &str, node: N) -> (Harness<()>, Handle<N::Widget>) {
    let mut ui = Ui::new();
    ui.set_locale(locale.parse().ok());
    let handle = ui.add(ui.root(), node.size(200.0, 200.0));
    (Harness::new(App::new(ui, ()), (200, 200)), handle)
}

/// Moves a finger that is down, in ten steps over this many milliseconds.
fn stroke(screen: &mut Harness<()>, finger: u64, from: (f64, f64), to: (f64, f64), time: u64) {
    for step in 1..=10 {
        screen.advance(ms(time / 10));
        screen.finger(finger).slide(Point::from(from).lerp(to.into(), f64::from(step) / 10.0));
    }
}

fn swipe(screen: &mut Harness<()>, from: (f64, f64), to: (f64, f64), time: u64) {
    screen.finger(0).touch(from);
    stroke(screen, 0, from, to, time);
    screen.finger(0).lift();
}

fn tap<'a>(screen: &mut Harness<()>, target: impl Into<Target<'a>>) {
    screen.finger(0).touch(target);
    screen.finger(0).lift();
}
