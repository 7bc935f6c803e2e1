use super::*;

/// A surface that notes the gestures that `takes` picks.
fn surface(
    content: impl Children,
    takes: fn(Gesture) -> bool,
) -> (Harness<()>, Signal<Vec<Gesture>>) {
    let (mut screen, panel) = show("en", Panel::column().background(RED).with_children(content));
    let heard = screen.edit(|ui, _| {
        let heard = ui.signal(Vec::new());
        ui.on_gesture(panel, move |ui, gesture, _| {
            ui[heard].extend(takes(gesture).then_some(gesture));
            takes(gesture)
        });
        heard
    });
    (screen, heard)
}

fn of_two_fingers(gesture: Gesture) -> bool {
    matches!(
        gesture,
        Gesture::PinchStart | Gesture::Pinch { .. } | Gesture::Turn { .. } | Gesture::PinchEnd
    )
}

/// The whole scale and the whole angle.
fn totals(heard: &[Gesture]) -> (f64, f64) {
    heard.iter().fold((1.0, 0.0), |(all, turned), gesture| match gesture {
        Gesture::Pinch { scale, .. } => (all * scale, turned),
        Gesture::Turn { degrees } => (all, turned + degrees),
        _ => (all, turned),
    })
}

#[test]
fn a_double_tap_allows_for_a_finger_that_lands_beside_the_first() {
    let (mut screen, heard) = surface((), |it| matches!(it, Gesture::Tap | Gesture::DoubleTap));
    for (wait, x) in [(0, 50.0), (150, 70.0), (150, 70.0), (600, 70.0), (100, 150.0)] {
        screen.advance(ms(wait));
        tap(&mut screen, (x, 50.0));
    }
    let [tap, double] = [Gesture::Tap, Gesture::DoubleTap];
    assert_eq!(screen.ui()[heard], [tap, double, tap, tap, tap]);
}

#[test]
fn a_quick_stroke_is_a_swipe_and_presses_no_button_but_a_slow_one_is_not() {
    let wide = Button::new("Wide").height(100.0).when(|_, _: &Clicked| panic!("it was pressed"));
    let (mut screen, heard) = surface(wide, |it| matches!(it, Gesture::Swipe(_)));
    swipe(&mut screen, (150.0, 50.0), (50.0, 60.0), 100);
    swipe(&mut screen, (50.0, 120.0), (60.0, 190.0), 100);
    swipe(&mut screen, (50.0, 150.0), (150.0, 150.0), 1000);
    assert_eq!(screen.ui()[heard], [Gesture::Swipe(Side::Left), Gesture::Swipe(Side::Bottom)]);
}

#[test]
fn two_fingers_pinch_with_no_turn_and_then_turn() {
    let button = Button::new("Under").height(200.0).when(|_, _: &Clicked| panic!("it was pressed"));
    let (mut screen, heard) = surface(button, of_two_fingers);
    screen.finger(0).touch((60.0, 100.0));
    screen.finger(1).touch((100.0, 100.0));
    stroke(&mut screen, 1, (100.0, 100.0), (140.0, 104.0), 100);
    assert_near(totals(&screen.ui()[heard]), (2.0, 0.0), 0.01);
    stroke(&mut screen, 1, (140.0, 104.0), (60.0, 180.0), 100);
    assert_near(totals(&screen.ui()[heard]), (2.0, 90.0), 1e-6);
    screen.finger(1).cancel();
    screen.finger(0).lift();
    let heard = &screen.ui()[heard];
    assert_eq!((heard[0], heard[heard.len() - 1]), (Gesture::PinchStart, Gesture::PinchEnd));
}

#[test]
fn two_fingers_on_two_sliders_do_not_pinch() {
    let (mut screen, heard) =
        surface(["A", "B"].map(|it| Slider::new(it, 0.0..=1.0)), of_two_fingers);
    let [a, b] = ["A", "B"].map(|it| screen.bounds(it).center().y);
    screen.finger(0).touch((100.0, a));
    screen.finger(1).touch((100.0, b));
    stroke(&mut screen, 0, (100.0, a), (200.0, a), 100);
    stroke(&mut screen, 1, (100.0, b), (50.0, b), 100);
    assert_eq!(screen.ui()[heard], []);
    assert_eq!(screen.find("A").numeric_value(), Some(1.0));
    assert_close(screen.find("B").numeric_value().unwrap(), 0.25, 0.05);
}
