//! Working an app with a gamepad.

mod dragging;
mod focus;

use temblor::prelude::*;
use temblor::testing::Harness;
use temblor::{Input, Wake};

use crate::stage::ms;
use PadButton::*;

fn show<C: Children>(build: impl FnOnce(&mut Ui) -> C) -> Harness<()> {
    let ui = Ui::build(|ui| {
        Panel::column().grow(1.0).align(Align::Start).gap(4.0).with_children(build(ui))
    });
    Harness::new(App::new(ui, ()), (420, 420))
}

fn buttons(names: &str) -> Vec<NewNode<Button>> {
    names.split(' ').map(|name| Button::new(name).width(60.0).named(name)).collect()
}

/// The name of the nearest named node around the focus.
fn focused(screen: &Harness<()>) -> &str {
    let ui = screen.ui();
    ui.focused(ui.root()).and_then(|id| ui.lineage(id).find_map(|id| ui.name(id))).unwrap_or("")
}

/// Where the focus is after each press.
fn path(screen: &mut Harness<()>, presses: impl IntoIterator<Item = PadButton>) -> String {
    let press = |button| {
        screen.pad([button]);
        focused(screen).to_owned()
    };
    Vec::from_iter(presses.into_iter().map(press)).join(" ")
}

fn tilt(screen: &mut Harness<()>, stick: PadStick, x: f64, y: f64) {
    screen.input(Input::Pad(Pad::Stick(stick, Vec2::new(x, y))));
}

#[test]
fn down_leads_through_every_kind_of_control_and_changes_no_value() {
    let mut screen = show(|_| {
        (
            Slider::new("Volume", 0.0..=10.0).with_value(5.0).named("slider"),
            RadioGroup::new("Level", ["Easy", "Hard"]).named("radio"),
            NumberInput::new("Count", 0.0..=9.0).with_value(3.0).named("number"),
            Dropdown::new("Size", ["Small", "Large"]).named("dropdown"),
            TextInput::new("Name").with_text("Ada").named("text"),
            Checkbox::new("Music").named("check"),
        )
    });
    let changes = screen.edit(|ui, _| {
        let changes = ui.signal(0);
        ui.on_any(move |ui, _, _: &Changed| ui[changes] += 1);
        changes
    });
    assert_eq!(path(&mut screen, [Down; 6]), "slider radio number dropdown text check");
    assert_eq!(path(&mut screen, [Up; 5]), "text dropdown number radio slider");
    assert_eq!(screen.ui()[changes], 0);

    screen.pad([Right, Down, Down, Right, Right, Left, Down, Accept, Down, Accept]);
    assert!(screen.find("slider").numeric_value().unwrap() > 5.0);
    assert_eq!(screen.find("Count").numeric_value(), Some(4.0));
    assert!(screen.find("dropdown").value().is_some());
}

#[test]
fn a_list_is_walked_through_and_left_at_its_ends() {
    let mut screen = show(|_| {
        (
            buttons("above"),
            VirtualList::new("Fruit", ["Fig", "Pear"]).size(200.0, 90.0).named("list"),
            buttons("below"),
        )
    });
    let down = path(&mut screen, [Down; 6]);
    assert!(down.starts_with("above list list") && down.ends_with("below below"), "{down}");
    assert!(path(&mut screen, [Up; 4]).ends_with("list above above"));
}

#[test]
fn accept_works_a_check_box_beside_a_default_button_and_back_closes_a_dialog() {
    let mut screen = show(|_| {
        let ok = Button::new("OK").shortcut(Key::Enter);
        Dialog::new("Options").with_children((Checkbox::new("Music"), ok))
    });
    screen.pad([Accept]);
    assert_eq!(screen.find("Music").toggled(), Some(temblor::accesskit::Toggled::True));
    screen.pad([Back]);
    assert!(!screen.shows("Music"));
}

#[test]
fn shoulders_turn_tabs_and_triggers_go_as_tab_does() {
    let mut screen = show(|_| {
        let page = |name: &str| {
            Panel::column().named(name).with_children(buttons(&format!("{name}1 {name}2")))
        };
        Tabs::new("Pages").size(300.0, 200.0).with_children([page("a"), page("b")])
    });
    screen.pad([RightTrigger]);
    assert_eq!(path(&mut screen, [RightTrigger, RightTrigger, LeftTrigger]), "a1 a2 a1");
    screen.pad([RightShoulder]);
    assert!(screen.shows("b1") && !screen.shows("a1"));
    screen.pad([LeftShoulder]);
    assert!(screen.shows("a1"));
}

#[test]
fn a_held_direction_repeats_in_real_time_until_it_is_let_go() {
    let endings =
        [Input::Pad(Pad::Released(Down)), Input::Pad(Pad::Disconnected), Input::WindowUnfocused];
    for ending in endings {
        let mut screen = show(|_| buttons("0 1 2 3 4 5 6 7 8"));
        screen.edit(|ui, _| ui.set_paused(true));
        screen.input(Input::Pad(Pad::Pressed(Down)));
        screen.play(ms(399));
        assert_eq!(focused(&screen), "0");
        screen.play(ms(170));
        assert_eq!(focused(&screen), "3");
        screen.input(ending);
        screen.play(ms(500));
        assert_eq!((focused(&screen), screen.wake()), ("3", Wake::Idle));
    }
}

#[test]
fn a_stall_does_not_end_in_a_burst_of_repeats() {
    let mut screen = show(|_| buttons("0 1 2 3 4 5 6 7 8"));
    screen.input(Input::Pad(Pad::Pressed(Down)));
    screen.advance(ms(5000));
    assert_eq!(focused(&screen), "2");
}

#[test]
fn the_left_stick_steers_once_for_a_push_however_it_trembles() {
    let mut screen = show(|_| buttons("0 1 2 3"));
    for y in [0.1, 0.3, f64::NAN] {
        tilt(&mut screen, PadStick::Left, 0.0, y);
    }
    assert_eq!(focused(&screen), "");
    for y in [0.6, 0.5, 0.6, 0.4, 1.0] {
        tilt(&mut screen, PadStick::Left, 0.2, y);
    }
    assert_eq!(focused(&screen), "0");
    for y in [0.0, 0.9, 0.0] {
        tilt(&mut screen, PadStick::Left, 0.0, y);
    }
    screen.play(ms(1000));
    assert_eq!(focused(&screen), "1");
}

#[test]
fn the_right_stick_scrolls_what_holds_the_focus() {
    let mut ui = Ui::new();
    let content = (buttons("top"), Panel::row().height(5000.0));
    let view = ui.add(ui.root(), ScrollView::new("Story").height(100.0).with_children(content));
    let mut screen = Harness::new(App::new(ui, ()), (200, 100));
    screen.pad([Down]);
    tilt(&mut screen, PadStick::Right, 0.05, 1.0);
    screen.play(ms(400));
    tilt(&mut screen, PadStick::Right, 0.05, 0.1);
    screen.play_until_still();
    assert_eq!(screen.ui().scroll(view), Vec2::new(0.0, 600.0));
}

#[test]
fn handlers_and_shortcuts_come_before_the_usual_meaning() {
    let mut ui = Ui::new();
    let heard = ui.signal(Vec::new());
    let pause = Button::new("Pause").shortcut("PadStart".parse::<Shortcut>().unwrap());
    let board = Panel::column().with_children(buttons("a b")).when_pad(move |ui, pad| {
        ui[heard].extend(pad.press());
        pad.press() == Some(Down) || matches!(pad, Pad::Stick(..))
    });
    let pause = pause.when(move |ui, _: &Clicked| ui[heard].push(Select));
    ui.add_children(ui.root(), (board.focused(), pause));
    let mut screen = Harness::new(App::new(ui, ()), (200, 200));
    screen.pad([Down, Start]);
    tilt(&mut screen, PadStick::Left, 1.0, 0.0);
    assert_eq!((focused(&screen), &screen.ui()[heard][..]), ("a", &[Down, Start, Select][..]));
    assert!(!screen.pad([Select]), "what nothing uses is left for the game");
}

#[test]
fn a_binding_follows_the_device_that_was_used_last() {
    let mut screen = show(|_| Label::following(|ui| format!("{:?}", ui.last_device())));
    screen.pad([Select]);
    assert!(screen.shows("Gamepad"));
    screen.keys("F3");
    tilt(&mut screen, PadStick::Left, 0.1, 0.0);
    assert!(screen.shows("Keyboard"), "a stick that drifts is not in use");
    screen.touch((300.0, 300.0));
    assert!(screen.shows("Touch"));
    screen.hover((200.0, 300.0));
    assert!(screen.shows("Mouse"));
}

#[test]
fn the_strongest_rumble_counts_and_each_ends_by_itself() {
    let mut screen = show(|_| Label::new("Still"));
    screen.edit(|ui, _| {
        ui.rumble(0.3, ms(200));
        ui.rumble(7.0, ms(50));
        ui.rumble(f64::NAN, ms(900));
        ui.set_paused(true);
    });
    assert_eq!(screen.wake(), Wake::At(ms(50)));
    let strengths = [0, 50, 150].map(|wait| {
        screen.advance(ms(wait));
        screen.ui().rumble_strength()
    });
    assert_eq!((strengths, screen.wake()), ([1.0, 0.3, 0.0], Wake::Idle));
}

#[test]
fn a_shaker_drives_the_rumble_from_its_start_to_its_end_also_under_reduced_motion() {
    for motion in [Motion::Full, Motion::Reduced] {
        let mut shaker = None;
        let mut screen = show(|ui| {
            ui.set_motion(motion);
            ui.set_shake_intensity(0.5);
            let steady = crate::stage::holding(8.0, 0.0).delay(ms(100)).duration(ms(300));
            let own = (steady.known_as(*shaker.insert(ui.reserve())), Rumble::new());
            (
                Label::new("Hero").with_children(own),
                Label::new("Foe").with_children(UIShaker::explosion().enabled(true)),
            )
        });
        screen.edit(|ui, _| ui[shaker.unwrap()].shake());
        let strengths = [99, 1, 250, 200].map(|wait| {
            screen.play(ms(wait));
            screen.ui().rumble_strength()
        });
        assert_eq!(strengths, [0.0, 0.4, 0.4, 0.0], "{motion:?}");
    }
}

#[test]
fn down_leads_through_the_controls_of_forms_too() {
    let mut screen = show(|_| {
        (
            SegmentedControl::new("View", ["List", "Grid"]).named("segments"),
            RangeSlider::new("Price", 0.0..=9.0).named("range"),
            ComboBox::new("Country", ["Chile", "Japan"]).named("combo"),
            MultiSelect::new("Tags", ["Old", "New"]).named("chips"),
            DatePicker::new("Day").with_today(Date::new(2027, 1, 12).unwrap()).named("date"),
            TimePicker::new("Hour").named("time"),
        )
    });
    assert_eq!(path(&mut screen, [Down; 6]), "segments range combo chips date time");
}
