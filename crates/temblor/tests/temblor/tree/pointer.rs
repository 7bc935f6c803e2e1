use temblor::{CursorIcon, Input, PointerButton};

use super::*;

fn probed() -> (Harness<()>, Handle<Probe>) {
    let mut ui = Ui::new();
    let probe = ui.add(ui.root(), Probe::default().at(10.0, 10.0).size(50.0, 50.0));
    (show(ui), probe)
}

#[test]
fn a_button_is_clicked_only_if_the_press_ends_on_it() {
    let mut ui = Ui::new();
    ui.add(ui.root(), Button::new("One"));
    ui.add(ui.root(), Button::new("Two"));
    let mut screen = show_with_clicks(ui);
    screen.drag("One", "Two");
    screen.right_click("One");
    assert!(screen.state().is_empty());
    screen.press("One");
    screen.hover("Two");
    screen.hover("One");
    screen.release();
    assert_eq!(screen.state(), &["One"]);
}

#[test]
fn a_button_shows_hover_and_press_and_a_finger_leaves_no_hover() {
    let mut ui = Ui::new();
    ui.add(ui.root(), Button::new("Go"));
    let mut screen = show(ui);
    let colors = Theme::light().colors;
    screen.hover("Go");
    screen.play_until_still();
    assert_eq!(screen.pixel(20, 16), colors.control_hover);
    screen.press("Go");
    assert_eq!(screen.pixel(20, 16), colors.control_pressed);
    screen.release();
    screen.touch("Go");
    screen.release();
    screen.play_until_still();
    assert_eq!(screen.pixel(20, 16), colors.control);
}

#[test]
fn a_drag_goes_on_outside_the_widget_and_the_window() {
    let (mut screen, probe) = probed();
    screen.press(probe);
    screen.input(Input::PointerLeft);
    screen.hover((-50.0, 900.0));
    assert_eq!(screen.app().cursor(screen.ui().root()), Some(CursorIcon::Crosshair));
    screen.release();
    let heard = screen.ui()[probe].heard_of("Pointer").join(" ").replace("Pointer", "");
    assert_eq!(heard, "Entered Moved Down Left Moved Up");
    assert_eq!(screen.app().cursor(screen.ui().root()), Some(CursorIcon::Default));
}

#[test]
fn a_drag_is_cancelled_when_its_widget_or_window_stops_taking_input() {
    type Interruption = fn(&mut Harness<()>, Handle<Probe>);
    let interruptions: [Interruption; 4] = [
        |screen, _| _ = screen.input(Input::WindowUnfocused),
        |screen, _| _ = screen.input(Input::PointerCancelled),
        |screen, probe| screen.edit(|ui, _| ui.set_visible(probe, false)),
        |screen, probe| screen.edit(|ui, _| ui.set_disabled(probe, true)),
    ];
    for interrupt in interruptions {
        let (mut screen, probe) = probed();
        screen.press(probe);
        interrupt(&mut screen, probe);
        screen.release();
        assert_eq!(screen.ui()[probe].heard_of("PointerCancelled").len(), 1);
        assert!(screen.ui()[probe].heard_of("PointerUp").is_empty());
    }
}

#[test]
fn a_second_button_does_not_end_the_drag_of_the_first() {
    let (mut screen, probe) = probed();
    screen.press(probe);
    screen.input(Input::PointerDown(PointerButton::Secondary));
    screen.input(Input::PointerUp(PointerButton::Secondary));
    assert!(screen.ui()[probe].heard_of("PointerUp").is_empty());
    screen.release();
    assert_eq!(screen.ui()[probe].heard_of("PointerUp").len(), 1);
}

#[test]
fn clicks_are_counted_while_they_are_quick_and_close() {
    let (mut screen, probe) = probed();
    for (wait, x) in [(0, 20.0), (100, 21.0), (900, 21.0), (100, 50.0)] {
        screen.advance(ms(wait));
        screen.click((x, 10.0));
    }
    let expected = ["1 at (10.0, 0.0)", "2 at (11.0, 0.0)", "1 at (11.0, 0.0)", "1 at (40.0, 0.0)"];
    assert_eq!(
        screen.ui()[probe].heard_of("clicks"),
        expected.map(|text| format!("clicks {text}"))
    );
}

#[test]
fn a_node_with_a_transform_is_hit_where_it_is_drawn() {
    let mut ui = Ui::new();
    let bar = ui.add(ui.root(), Panel::row().at(50.0, 90.0).size(100.0, 20.0));
    ui.add(bar, Button::new("End").size(20.0, 20.0));
    ui.set_transform(bar, Transform::IDENTITY.rotated(90.0));
    let mut screen = show_with_clicks(ui);
    assert!(!screen.click((60.0, 100.0)));
    assert!(screen.click((100.0, 60.0)));
    assert_eq!(screen.state(), &["End"]);
}

#[test]
fn what_is_clipped_away_or_disabled_cannot_be_clicked() {
    let mut ui = Ui::new();
    let window = ui.add(ui.root(), Panel::row().size(50.0, 40.0).clipped());
    ui.add(window, Button::new("Wide").width(150.0));
    let group = ui.add(ui.root(), Panel::column().disabled());
    ui.add(group, Button::new("Off"));
    let mut screen = show_with_clicks(ui);
    screen.click((100.0, 20.0));
    screen.click("Off");
    assert!(screen.state().is_empty());
    screen.click((25.0, 20.0));
    screen.edit(|ui, _| ui.set_disabled(group, false));
    screen.click("Off");
    assert_eq!(screen.state(), &["Wide", "Off"]);
}

#[test]
fn hover_follows_a_widget_that_moves_from_under_the_pointer() {
    let (mut screen, probe) = probed();
    screen.hover(probe);
    screen.edit(|ui, _| ui.set_transform(probe, Transform::IDENTITY.moved(100.0, 0.0)));
    assert_eq!(screen.ui()[probe].heard.last().unwrap(), "PointerLeft");
}

#[test]
fn after_switching_away_and_back_the_focus_is_kept_and_no_modifier_is_stuck() {
    let (mut screen, probe) = probed();
    screen.click(probe);
    screen.input(Input::Modifiers(Modifiers::ALT));
    screen.hover((20.0, 20.0));
    screen.input(Input::WindowUnfocused);
    screen.input(Input::WindowFocused);
    screen.hover((21.0, 20.0));
    assert!(screen.ui().has_focus(probe));
    let probe = &screen.ui()[probe];
    assert_eq!(probe.heard_of("Focus"), ["FocusGained", "FocusLost", "FocusGained"]);
    assert_eq!(probe.heard_of("held")[1..], ["held Modifiers(ALT)", "held Modifiers(0x0)"]);
}

#[test]
fn the_pointer_goes_through_what_is_invisible_or_set_to_let_it() {
    let ways: [fn(&mut Ui, NodeId); 2] =
        [|ui, node| ui.set_opacity(node, 0.0), |ui, node| ui.set_pointer_through(node, true)];
    for let_through in ways {
        let mut ui = Ui::new();
        ui.add(ui.root(), Button::new("Under"));
        let cover = ui.add(ui.root(), Panel::column().background(RED).pinned(Pins::FILL));
        ui.add(cover, Label::new("Cover").grow(1.0));
        let mut screen = show_with_clicks(ui);
        screen.click("Under");
        assert!(screen.state().is_empty());
        screen.edit(|ui, _| let_through(ui, cover.id()));
        screen.click("Under");
        assert_eq!(screen.state(), &["Under"]);
    }
}

#[test]
fn a_cancelled_press_clicks_nothing() {
    let mut ui = Ui::new();
    let row = ui.add(ui.root(), Panel::row());
    ui.add(row, Button::new("Delete"));
    let mut screen = show_with_clicks(ui);
    screen.press("Delete");
    screen.edit(|ui, _| ui.cancel_press(row));
    screen.release();
    screen.input(temblor::Input::KeyDown(Key::Space.into()));
    screen.edit(|ui, _| ui.cancel_press(row));
    screen.input(temblor::Input::KeyUp(Key::Space.into()));
    assert!(screen.state().is_empty());
    screen.click("Delete");
    assert_eq!(screen.state(), &["Delete"]);
}
