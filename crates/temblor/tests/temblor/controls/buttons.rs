use temblor::CursorIcon;
use temblor::accesskit::{Action, Role};
use temblor::prelude::*;

use crate::showcase::{heard, showcase};

fn check_every_way_of_pressing(widget: impl IntoNode, role: Role) {
    let (mut screen, button) = showcase(widget);
    assert_eq!(screen.find("Go").role(), role);
    screen.keys("Tab Enter Space");
    assert_eq!(heard(&mut screen), "Clicked Clicked");
    screen.click("Go");
    screen.touch("Go");
    screen.release();
    screen.act("Go", Action::Click, None);
    assert_eq!(heard(&mut screen), "Clicked Clicked Clicked");

    screen.drag("Go", (300.0, 300.0));
    screen.right_click("Go");
    screen.edit(|ui, _| ui.set_disabled(button, true));
    screen.click("Go");
    screen.act("Go", Action::Click, None);
    assert_eq!(heard(&mut screen), "");
}

#[test]
fn a_button_is_pressed_by_pointer_keys_and_screen_reader() {
    check_every_way_of_pressing(Button::new("Go").with_icon(Icon::Play), Role::Button);
}

#[test]
fn an_icon_button_is_pressed_by_pointer_keys_and_screen_reader() {
    check_every_way_of_pressing(IconButton::new("Go", Icon::Play), Role::Button);
}

#[test]
fn a_link_is_pressed_by_pointer_keys_and_screen_reader() {
    check_every_way_of_pressing(Link::new("Go"), Role::Link);
}

#[test]
fn a_link_shows_a_hand_and_tells_its_address() {
    let (mut screen, _) = showcase(Link::new("Help").with_url("https://example.com"));
    screen.hover("Help");
    assert_eq!(screen.app().cursor(screen.ui().root()), Some(CursorIcon::Pointer));
    assert_eq!(screen.find("Help").data().url(), Some("https://example.com"));
}

#[test]
fn an_icon_can_be_any_path() {
    let square = BezPath::from_svg("M0 0H8V8H0Z").unwrap();
    let (screen, _) = showcase(IconButton::new("Corner", Icon::filled(square)));
    let colors = Theme::light().colors;
    assert_eq!([screen.pixel(28, 28), screen.pixel(35, 35)], [colors.text; 2]);
    assert_eq!([screen.pixel(27, 27), screen.pixel(36, 36)], [colors.background; 2]);
}
