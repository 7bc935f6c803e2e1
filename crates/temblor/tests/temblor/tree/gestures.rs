//! Gestures, and several fingers at once.

use temblor::{Input, TouchPhase};

use super::*;

/// Writes down the gestures that it is offered, and takes those that it is set to.
struct Surface {
    takes: fn(Gesture) -> bool,
    heard: Vec<String>,
}

impl Widget for Surface {
    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Gesture(gesture, _) => {
                self.heard.push(format!("{gesture:.0?}"));
                if (self.takes)(*gesture) {
                    cx.consume();
                }
            }
            Event::PointerCancelled => self.heard.push("Cancelled".into()),
            _ => {}
        }
    }
}

/// An inner surface that takes drags across, in an outer one that takes drags down and long presses.
fn surfaces() -> (Harness<()>, [Handle<Surface>; 2]) {
    let mut ui = Ui::new();
    let surface = |takes| Surface { takes, heard: Vec::new() }.grow(1.0);
    let outer = ui.add(
        ui.root(),
        surface(|it| matches!(it, Gesture::DragStart(Axis::Vertical) | Gesture::LongPress)),
    );
    let inner = ui.add(outer, surface(|it| it == Gesture::DragStart(Axis::Horizontal)));
    (show(ui), [inner, outer])
}

fn heard(screen: &Harness<()>, surfaces: [Handle<Surface>; 2]) -> [String; 2] {
    surfaces.map(|surface| screen.ui()[surface].heard.join(", "))
}

fn finger<S: 'static>(
    screen: &mut Harness<S>,
    finger: u64,
    phase: TouchPhase,
    position: impl Into<Point>,
) {
    screen.input(Input::Touch { finger, phase, position: position.into() });
}

#[test]
fn a_press_that_barely_moves_is_a_tap() {
    let (mut screen, surfaces) = surfaces();
    screen.press((50.0, 50.0));
    screen.hover((54.0, 52.0));
    screen.release();
    assert_eq!(heard(&screen, surfaces), ["Tap", "Tap"]);
}

#[test]
fn the_innermost_widget_that_wants_a_drag_wins_it_and_hears_of_the_fling() {
    let (mut screen, surfaces) = surfaces();
    screen.touch((50.0, 50.0));
    for y in [60.0, 70.0] {
        screen.advance(ms(10));
        screen.slide((50.0, y));
    }
    screen.release();
    let outer = "DragStart(Vertical), Drag, Drag, DragEnd { velocity: Vec2 { x: 0, y: 1000 } }";
    assert_eq!(heard(&screen, surfaces), ["DragStart(Vertical)", outer]);
}

#[test]
fn a_drag_that_stops_before_it_ends_flings_nothing() {
    let (mut screen, surfaces) = surfaces();
    screen.press((50.0, 50.0));
    screen.hover((60.0, 50.0));
    screen.advance(ms(10));
    screen.hover((60.0, 150.0));
    screen.advance(ms(200));
    screen.release();
    let inner = "DragStart(Horizontal), Drag, Drag, DragEnd { velocity: Vec2 { x: 0, y: 0 } }";
    assert_eq!(heard(&screen, surfaces), [inner, ""]);
}

#[test]
fn a_long_press_takes_the_finger_from_a_button() {
    let (mut screen, surfaces @ [inner, _]) = surfaces();
    let clicks = screen.edit(|ui, _| {
        let clicks = ui.signal(0);
        ui.add(inner, Button::new("Go").when(move |ui, _: &Clicked| ui[clicks] += 1));
        clicks
    });
    screen.touch("Go");
    screen.advance(ms(499));
    assert_eq!(heard(&screen, surfaces), ["Hold", "Hold"]);
    screen.advance(ms(1));
    screen.release();
    assert_eq!((heard(&screen, surfaces)[0].as_str(), screen.ui()[clicks]), ("Hold, LongPress", 0));
}

#[test]
fn two_fingers_work_two_controls_but_not_one_twice() {
    let mut ui = Ui::new();
    ui.add_children(ui.root(), [Button::new("A"), Button::new("B")]);
    let mut screen = show_with_clicks(ui);
    let [a, b] = ["A", "B"].map(|label| screen.bounds(label).center());
    for (number, place) in [(1, a), (2, b), (3, a)] {
        finger(&mut screen, number, TouchPhase::Started, place);
    }
    for (number, place) in [(3, a), (2, b), (1, a)] {
        finger(&mut screen, number, TouchPhase::Ended, place);
    }
    finger(&mut screen, 4, TouchPhase::Started, b);
    finger(&mut screen, 4, TouchPhase::Cancelled, b);
    assert_eq!(screen.state(), &["B", "A"]);
    assert!(!screen.ui().is_pointer_down(screen.ui().root()));
}
