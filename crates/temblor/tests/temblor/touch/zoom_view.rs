use temblor::accesskit::Action;

use super::*;

fn map(locale: &str) -> (Harness<()>, Handle<ZoomView>) {
    let pin = Panel::row().background(BLUE).at(50.0, 70.0).size(20.0, 20.0).named("Pin");
    show(
        locale,
        ZoomView::new("Map").with_children(Panel::row().background(RED).with_children(pin)),
    )
}

#[test]
fn what_is_under_the_fingers_stays_under_them_and_the_last_finger_pans() {
    for locale in ["en", "he"] {
        let (mut screen, view) = map(locale);
        let Point { x, y } = screen.bounds("Pin").center();
        screen.finger(0).touch((x - 15.0, y));
        screen.finger(1).touch((x + 15.0, y));
        for step in 1..=30 {
            let reach = 15.0 + f64::from(step);
            screen.finger(0).slide((x - reach, y));
            screen.finger(1).slide((x + reach, y));
        }
        assert_close(screen.ui()[view].zoom(), 3.0, 1e-6);
        assert_near(screen.bounds("Pin").center().to_vec2(), (x, y), 1.0);
        screen.finger(1).lift();
        stroke(&mut screen, 0, (x - 45.0, y), (x - 45.0, y + 40.0), 200);
        assert_near(screen.bounds("Pin").center().to_vec2(), (x, y + 40.0), 1.0);
    }
}

#[test]
fn a_double_tap_goes_in_and_a_second_comes_exactly_back() {
    let (mut screen, view) = map("en");
    let rest = screen.screenshot();
    for zoom in [2.5, 1.0] {
        tap(&mut screen, (60.0, 80.0));
        tap(&mut screen, (60.0, 80.0));
        screen.play(ms(600));
        assert_eq!((screen.ui()[view].zoom(), screen.pixel(60, 80)), (zoom, BLUE));
    }
    assert_eq!((screen.screenshot(), screen.wake()), (rest, Wake::Idle));
}

#[test]
fn the_mouse_the_keys_and_a_screen_reader_zoom_and_pan_within_the_limits() {
    let (mut screen, view) = map("en");
    screen.keys("Tab - + +");
    screen.act("Map", Action::Increment, None);
    screen.play_until_still();
    assert_close(screen.ui()[view].zoom(), 1.25_f64.powi(3), 1e-9);
    let before = screen.ui()[view].offset();
    screen.drag((100.0, 100.0), (120.0, 70.0));
    screen.keys("Right");
    assert_near(screen.ui()[view].offset() - before, (20.0, 30.0), 1e-6);
    screen.input(temblor::Input::Modifiers(Modifiers::COMMAND));
    screen.scroll((100.0, 100.0), (0.0, -6000.0));
    assert_eq!(screen.ui()[view].zoom(), 8.0);
}
