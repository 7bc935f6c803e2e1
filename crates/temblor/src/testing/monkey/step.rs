//! One step of the monkey: how it is chosen, and how it is carried out.

use std::any::Any;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use temblor_core::accesskit::{Action, ActionData, ActionRequest};
use temblor_core::paint::{Point, Vec2};
use temblor_core::{
    ColorScheme, Display, Ime, Input, KeyPress, Modifiers, Motion, Pad, PadButton, PadStick,
    PointerButton, PointerKind, Preferences, Shortcut, TouchPhase, Ui,
};

use super::checks::{self, Events, FocusPlace};
use super::{ChangeData, Dice, Phase, Twin, pick};
use crate::testing::Harness;

const KEYS: &str = "Tab Tab Tab Shift+Tab Enter Enter Space Escape Escape Left Right Up Down Down Home \
    End PageUp PageDown Backspace Delete Shift+Left Shift+Down Shift+End Ctrl+Right Alt+Down Command+A \
    Command+C Command+X Command+V Command+Z Command+Shift+Z Command+D Command+S F2 F5 F10 Menu";
const TEXTS: [&str; 10] =
    ["a", "Q", "7", "-", "1e9", " ", "e\u{301}", "ж", "two words", "\u{202e}"];

const MOST_FINGERS: u64 = 3;

/// A shortcut that the monkey binds itself, so that every app has a command to run during an edit.
const COMMAND: &str = "Command+Shift+F9";

/// The keys that end an edit and keep its text.
pub(super) const CONFIRMING_KEYS: [&str; 5] = ["Enter", "Tab", "Shift+Tab", "Command+S", COMMAND];

pub(super) fn bind_command(ui: &mut Ui) {
    ui.bind(ui.root(), COMMAND.parse::<Shortcut>().expect("it is a valid shortcut"));
}

/// Where the pointer is, and what does the pointing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Place {
    pub point: Point,
    kind: PointerKind,
}

/// What the choice of a step depends on, besides the screen.
pub(super) struct Situation {
    pub number: u64,
    pub phase: Phase,
    pub largest: (u32, u32),
    /// How many ways the test has given to change the data.
    pub data_changes: usize,
    /// Whether a field holds text that has yet to be committed.
    pub is_typing: bool,
}

#[derive(Debug)]
pub(super) enum Step {
    /// Moves the pointer, and then feeds in these inputs with no frame between them.
    Pointer(Place, Vec<Input>),
    /// One of several fingers comes down, slides, lifts or is taken away.
    Touch(u64, TouchPhase, Place),
    /// The touch screen goes while fingers are on it, and comes back as a new device.
    UnplugTouchScreen,
    Keys(&'static str),
    Pad(Vec<Pad>),
    Type(&'static str),
    /// Types text that is found nowhere else, so that it can be followed to wherever it ends up.
    TypeMarker(String),
    Ime(Ime),
    ScreenReader(ActionRequest),
    Wait(Duration),
    SetDisplay(Display),
    SetPreferences(Preferences),
    ChangeData {
        way: usize,
        roll: usize,
    },
    EditTree {
        seed: u64,
    },
    /// Hides or disables the focused node until the end of the step.
    TakeFocusedNode {
        hides: bool,
    },
    /// Takes back all edits to the tree, and gives the window this size again.
    Restore((u32, u32)),
}

const DOWN: Input = Input::PointerDown(PointerButton::Primary);
const UP: Input = Input::PointerUp(PointerButton::Primary);

impl Step {
    pub(super) fn choose<S: Any>(twin: &Twin<S>, situation: &Situation, dice: &mut Dice) -> Self {
        let (screen, is_using) = (&twin.harness, situation.phase == Phase::Using);
        if is_using && situation.number.is_multiple_of(Phase::STEPS) {
            return Self::Restore(situation.largest);
        }
        // Faults gather in the middle of a gesture, which uniform choices would seldom disturb.
        let is_pressing = screen.ui().is_pointer_down(screen.window);
        if is_using && (is_pressing || situation.is_typing) && dice.random_ratio(2, 3) {
            return match dice.random_range(0..6) {
                0..2 if situation.data_changes > 0 => change_data(situation, dice),
                0..3 => Self::Pointer(twin.pointer, vec![wheel(dice)]),
                _ if !twin.fingers.is_empty() => touch(twin, dice),
                _ if is_pressing => Self::Pointer(twin.pointer, vec![UP]),
                _ => Self::Keys(pick(dice, &CONFIRMING_KEYS)),
            };
        }
        match dice.random_range(0..100) {
            0..4 => touch(twin, dice),
            4..16 if !twin.fingers.is_empty() => touch(twin, dice),
            4..38 => point(screen, dice),
            38..57 => type_something(dice),
            57..60 => work_gamepad(dice),
            60..64 => ask_as_screen_reader(screen, dice),
            64..81 => {
                let wait = pick(dice, &[1, 16, 16, 16, 17, 33, 120, 700, 5_000]);
                Self::Wait(Duration::from_millis(wait))
            }
            81..83 => change_display(situation, dice),
            83..85 => Self::TakeFocusedNode { hides: dice.random() },
            85..88 if situation.data_changes > 0 => change_data(situation, dice),
            _ if !is_using => Self::EditTree { seed: dice.random() },
            85..92 => Self::Pointer(place(screen, dice), vec![DOWN]),
            92..94 => Self::Pointer(twin.pointer, vec![DOWN, UP]),
            // It starts as a number does, which a number field must not take for the whole.
            _ => Self::TypeMarker(format!("{}w{}w", dice.random_range(1..10), situation.number)),
        }
    }

    /// Where it puts a button down, if it does.
    pub(super) fn press(&self) -> Option<Place> {
        self.place_of(TouchPhase::Started, |input| matches!(input, Input::PointerDown(_)))
    }

    /// Where it lets the main button up, if it does.
    pub(super) fn release(&self) -> Option<Place> {
        self.place_of(TouchPhase::Ended, |input| {
            matches!(input, Input::PointerUp(PointerButton::Primary))
        })
    }

    /// Whether the user acts on something by it. Scrolling and waiting only change what shows.
    pub(super) fn is_action(&self) -> bool {
        match self {
            Self::Pointer(..) | Self::Touch(..) => self.press().or(self.release()).is_some(),
            Self::Keys(_) | Self::Type(_) | Self::TypeMarker(_) => true,
            Self::Ime(_) | Self::Pad(_) | Self::ScreenReader(_) => true,
            _ => false,
        }
    }

    fn place_of(&self, wanted: TouchPhase, is_wanted: impl Fn(&Input) -> bool) -> Option<Place> {
        match self {
            Self::Pointer(place, inputs) => inputs.iter().any(is_wanted).then_some(*place),
            Self::Touch(_, phase, place) => (*phase == wanted).then_some(*place),
            _ => None,
        }
    }
}

impl<S: Any> Twin<S> {
    /// Carries out a step. If the focused node went by it, this gives the place that it had.
    pub(super) fn perform(&mut self, step: &Step, changes: &[ChangeData<S>]) -> Option<FocusPlace> {
        let screen = &mut self.harness;
        // A harness keeps every announcement, which would pass for a leak in a long run.
        screen.screen_reader.heard.clear();
        Events::take(screen.app.ui_mut());
        // A press moves the focus itself, so the node that had it says nothing about Tab.
        let focus = FocusPlace::on(screen).filter(|_| step.press().is_none());
        match step {
            Step::Pointer(place, inputs) => {
                self.pointer = *place;
                screen.feed(Input::PointerMoved(place.point, place.kind));
                feed_all(screen, inputs.iter().cloned());
            }
            &Step::Touch(finger, phase, place) => {
                self.fingers.retain(|&(other, _)| other != finger);
                if matches!(phase, TouchPhase::Started | TouchPhase::Moved) {
                    self.fingers.push((finger, place));
                }
                screen.input(Input::Touch { finger, phase, position: place.point });
            }
            // The back end for a bare kernel cancels each finger where it last was, all at once.
            Step::UnplugTouchScreen => {
                self.first_finger += MOST_FINGERS;
                let cancel = |(finger, place): (u64, Place)| Input::Touch {
                    finger,
                    phase: TouchPhase::Cancelled,
                    position: place.point,
                };
                feed_all(screen, self.fingers.drain(..).map(cancel));
            }
            Step::Keys(keys) => _ = screen.keys(keys),
            Step::Pad(inputs) => feed_all(screen, inputs.iter().copied().map(Input::Pad)),
            Step::TypeMarker(text) => {
                let presses = text.chars().map(KeyPress::typing);
                feed_all(
                    screen,
                    presses.flat_map(|it| [Input::KeyDown(it.clone()), Input::KeyUp(it)]),
                );
            }
            Step::Type(text) => screen.type_text(text),
            Step::Ime(ime) => _ = screen.input(Input::Ime(ime.clone())),
            Step::ScreenReader(request) => _ = screen.input(Input::Access(request.clone())),
            Step::Wait(duration) => screen.advance(*duration),
            Step::SetDisplay(display) => screen.set_display(*display),
            Step::SetPreferences(wishes) => screen.edit(|ui, _| ui.set_preferences(*wishes)),
            // A handler may ask a getter straight after a change, before any widget is updated.
            Step::ChangeData { way, roll } => screen.edit(|ui, state| {
                changes[*way](ui, state, *roll);
                checks::getters(ui);
            }),
            Step::EditTree { seed } => screen.edit(|ui, _| {
                self.edits.make_one(ui, &mut Dice::seed_from_u64(*seed));
                checks::getters(ui);
            }),
            Step::TakeFocusedNode { hides } => {
                screen.edit(|ui, _| self.edits.take_focused_node(ui, *hides));
            }
            Step::Restore(size) => {
                screen.resize(*size);
                self.edits.undo_all(screen);
            }
        }
        focus.filter(|place| place.is_vacant(screen))
    }
}

fn feed_all<S: Any>(screen: &mut Harness<S>, inputs: impl Iterator<Item = Input>) {
    for input in inputs {
        screen.feed(input);
    }
    screen.draw();
}

fn change_data(situation: &Situation, dice: &mut Dice) -> Step {
    let way = dice.random_range(0..situation.data_changes);
    Step::ChangeData { way, roll: dice.random::<u32>() as usize }
}

fn point<S: Any>(screen: &Harness<S>, dice: &mut Dice) -> Step {
    let right = PointerButton::Secondary;
    let inputs = match dice.random_range(0..20) {
        0..9 => vec![DOWN, UP],
        9 => vec![Input::PointerDown(right), Input::PointerUp(right)],
        10..12 => vec![DOWN],
        12..14 => vec![UP],
        14..16 => vec![wheel(dice)],
        16 => pick(dice, &interruptions()),
        _ => Vec::new(),
    };
    Step::Pointer(place(screen, dice), inputs)
}

/// Most touches are taps and short strokes, with a second or third finger now and then.
fn touch<S: Any>(twin: &Twin<S>, dice: &mut Dice) -> Step {
    let anywhere = Place { kind: PointerKind::Touch, ..place(&twin.harness, dice) };
    if twin.fingers.is_empty() || dice.random_ratio(1, 4) {
        // This may be a finger that is down already, as when the system has lost its release.
        let finger = twin.first_finger + dice.random_range(0..MOST_FINGERS);
        return Step::Touch(finger, TouchPhase::Started, anywhere);
    }
    let (finger, at) = pick(dice, &twin.fingers);
    let stroke = Vec2::new(dice.random_range(-30.0..30.0), dice.random_range(-60.0..60.0));
    let (phase, place) = match dice.random_range(0..10) {
        0..5 => (TouchPhase::Ended, at),
        5..7 => (TouchPhase::Moved, Place { point: at.point + stroke, ..at }),
        7 => (pick(dice, &[TouchPhase::Moved, TouchPhase::Ended]), anywhere),
        8 => (TouchPhase::Cancelled, at),
        _ => return Step::UnplugTouchScreen,
    };
    Step::Touch(finger, phase, place)
}

fn wheel(dice: &mut Dice) -> Input {
    let distance = dice.random_range(-150.0..200.0) * pick(dice, &[1.0, 1.0, 1.0, 20.0]);
    Input::Wheel(Vec2::new(0.0, distance))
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
fn place<S: Any>(screen: &Harness<S>, dice: &mut Dice) -> Place {
    let display = screen.display();
    let mut controls = screen.screen_reader.nodes();
    controls.retain(|node| {
        [Action::Click, Action::Focus].iter().any(|&a| node.data().supports_action(a))
    });
    let (across, down): (f64, f64) = dice.random();
    let aimed = !controls.is_empty() && dice.random_ratio(3, 4);
    let point = match aimed.then(|| pick(dice, &controls).bounding_box()).flatten() {
        Some(area) => {
            let (x, y) = (area.x0 + across * area.width(), area.y0 + down * area.height());
            Point::new(x / display.scale, y / display.scale)
        }
        None => {
            let room = display.logical_size();
            Point::new(across * (room.width + 40.0) - 20.0, down * (room.height + 40.0) - 20.0)
        }
    };
    let kind = if dice.random_ratio(1, 6) { PointerKind::Touch } else { PointerKind::Mouse };
    Place { point, kind }
}

fn type_something(dice: &mut Dice) -> Step {
    let text = pick(dice, &TEXTS);
    match dice.random_range(0..12) {
        0..2 => Step::Type(text),
        2 => {
            let composing = |text: &str| Ime::Preedit(text.into(), Some(0..text.len()));
            Step::Ime(pick(dice, &[composing(text), composing(""), Ime::Commit(text.into())]))
        }
        _ => Step::Keys(pick(dice, &KEYS.split_whitespace().collect::<Vec<_>>())),
    }
}

/// Nothing is left held, or time alone would go on pressing it through the steps that only wait.
fn work_gamepad(dice: &mut Dice) -> Step {
    let (button, stick) =
        (pick(dice, &PadButton::ALL), pick(dice, &[PadStick::Left, PadStick::Right]));
    let tilt = Vec2::new(dice.random_range(-1.0..1.0), dice.random_range(-1.0..1.0));
    Step::Pad(match dice.random_range(0..8) {
        0 => vec![Pad::Stick(stick, tilt), Pad::Stick(stick, Vec2::ZERO)],
        1 => vec![Pad::Pressed(button), Pad::Disconnected],
        _ => vec![Pad::Pressed(button), Pad::Released(button)],
    })
}

/// Any action on any node, whether or not the node offers it.
fn ask_as_screen_reader<S: Any>(screen: &Harness<S>, dice: &mut Dice) -> Step {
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
    Step::ScreenReader(ActionRequest { action, target_tree, target_node, data })
}

fn change_display(situation: &Situation, dice: &mut Dice) -> Step {
    if dice.random_ratio(1, 5) {
        let schemes = [ColorScheme::Light, ColorScheme::Dark, ColorScheme::HighContrast];
        let motion = pick(dice, &[Motion::Full, Motion::Full, Motion::Full, Motion::Reduced]);
        return Step::SetPreferences(Preferences {
            scheme: pick(dice, &schemes),
            motion,
            ..Preferences::default()
        });
    }
    let mut side = |most: u32| match dice.random_range(0..20) {
        _ if situation.phase == Phase::Using => f64::from(most),
        0 => pick(dice, &[0.0, 1.0, 30.0]),
        _ => f64::from(most) * dice.random_range(0.5..=1.0),
    };
    let size = (side(situation.largest.0), side(situation.largest.1));
    let scale = pick(dice, &[0.75, 1.0, 1.0, 1.0, 1.0, 1.1, 1.25, 1.5, 2.0]);
    let refresh_rate = pick(dice, &[None, Some(30.0), Some(144.0)]);
    Step::SetDisplay(Display { refresh_rate, ..Display::logical(size, scale) })
}
