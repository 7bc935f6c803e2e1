use std::time::Duration;

use temblor::accesskit::Action;
use temblor::prelude::*;
use temblor::testing::Harness;

use crate::showcase::{heard, number, showcase};

const PLANE: &str = "Saturation and brightness";
const RED: Color = Color::hex(0xff0000);

#[test]
fn the_pointer_picks_a_shade_and_a_hue() {
    let (mut screen, picker) = showcase(ColorPicker::new("Tint", RED));
    screen.click(PLANE);
    assert_eq!(screen.ui()[picker].value(), Color::hex(0x804040));
    assert_eq!(heard(&mut screen), "Changed Submitted");
    screen.click("Hue");
    assert_eq!(screen.find("Hex code").value().as_deref(), Some("#408080"));
}

#[test]
fn the_hue_survives_a_trip_through_black() {
    let (mut screen, picker) = showcase(ColorPicker::new("Tint", Color::hex(0x0000ff)));
    screen.drag(PLANE, (0.0, 399.0));
    assert_eq!(screen.ui()[picker].value(), Color::BLACK);
    screen.edit(|ui, _| ui[picker].set_value(Color::hex(0x777777)));
    screen.drag(PLANE, (399.0, 0.0));
    assert_eq!(screen.ui()[picker].value(), Color::hex(0x0000ff));
}

#[test]
fn keys_reach_the_shade_the_hue_the_opacity_and_the_code() {
    let (mut screen, picker) = showcase(ColorPicker::new("Tint", RED).translucent());
    screen.keys("Tab Shift+Down Shift+Down Tab Tab Home");
    assert_eq!(screen.ui()[picker].value(), Color::rgba(204, 0, 0, 0));
    screen.keys("Tab");
    screen.type_text("12345678");
    assert_eq!(screen.ui()[picker].value(), Color::rgba(0x12, 0x34, 0x56, 0x78));
}

#[test]
fn a_code_that_it_cannot_take_is_rejected_and_put_back() {
    for code in ["teal", "#12"] {
        let (mut screen, _) = showcase(ColorPicker::new("Tint", RED));
        screen.keys("Shift+Tab");
        screen.type_text(code);
        screen.keys("Enter");
        assert_eq!(heard(&mut screen), "Rejected");
        assert_eq!(screen.find("Hex code").value().as_deref(), Some("#ff0000"));
    }
}

#[test]
fn a_screen_reader_sets_each_of_its_three_numbers() {
    let (mut screen, _) = showcase(ColorPicker::new("Tint", RED));
    screen.act("Hue", Action::SetValue, number(120.0));
    screen.act("Brightness", Action::SetValue, number(40.0));
    screen.act("Saturation", Action::SetValue, number(50.0));
    assert_eq!(screen.find("Tint").value().as_deref(), Some("#336633"));
}

#[test]
fn it_gives_back_exactly_the_colour_that_it_was_given() {
    for rgb in (0..=0xff_ffff).step_by(997) {
        assert_eq!(ColorPicker::new("Tint", Color::hex(rgb)).value(), Color::hex(rgb));
    }
}

#[test]
fn a_huge_translucent_swatch_takes_little_memory() {
    let mut ui = Ui::new();
    let mut theme = Theme::light();
    theme.control_height = 100_000.0;
    let picker = ui.add(ui.root(), ColorPicker::new("Tint", RED.with_alpha(0.5)).translucent());
    ui.set_subtree_theme(picker, theme);
    let memory = allocation_counter::measure(|| {
        Harness::new(App::new(ui, ()), (300, 400));
    });
    assert!(memory.bytes_max < 16 << 20, "it takes {} bytes", memory.bytes_max);
}

#[test]
fn one_finger_picks_the_shade_while_another_picks_the_hue() {
    let (mut screen, picker) = showcase(ColorPicker::new("Tint", RED));
    let (plane, hue) = (screen.bounds(PLANE), screen.bounds("Hue"));
    screen.finger(1).touch((plane.x0 + 5.0, plane.y0 + 5.0));
    screen.finger(2).touch((hue.x0 + 30.0, hue.center().y));
    screen.advance(Duration::from_secs(1));
    screen.finger(2).slide("Hue");
    screen.finger(1).slide(PLANE);
    assert_eq!(screen.ui()[picker].value(), Color::hex(0x408080));
}
