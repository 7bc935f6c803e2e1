use temblor::accesskit::{Action, Role};
use temblor::prelude::*;
use temblor::{Input, Wake};

use super::{BLUE, RED};
use crate::showcase::{heard, showcase};

fn blank() -> Painter {
    Painter::new("Board", |_, _| {})
}

#[test]
fn it_paints_its_data_inside_its_own_rectangle_and_again_when_that_changes() {
    let flood = Painter::with_data("Board", RED, |&color, _, canvas| {
        canvas.fill(Rect::new(-99.0, -99.0, 999.0, 999.0), color);
    });
    let (mut screen, board) = showcase(flood.size(50.0, 50.0));
    assert_eq!(
        [screen.pixel(69, 69), screen.pixel(70, 69)],
        [RED, Theme::light().colors.background]
    );
    screen.edit(|ui, _| *ui[board].data_mut() = BLUE);
    assert_eq!((screen.pixel(20, 20), screen.wake()), (BLUE, Wake::Idle));
}

#[test]
fn an_interactive_one_tells_of_a_drag_in_its_own_coordinates() {
    let (mut screen, board) = showcase(blank().interactive().size(50.0, 50.0));
    screen.app_mut().on(board, |_, heard, pointed: &Pointed| {
        heard.push(match pointed {
            Pointed::Down(pointer) if pointer.position == Point::new(5.0, 10.0) => "down",
            Pointed::Moved(pointer) if pointer.is_primary() => "dragged",
            Pointed::Up(pointer) if pointer.position == Point::new(180.0, 10.0) => "up",
            Pointed::Cancelled => "cancelled",
            _ => return,
        });
    });
    screen.drag((25.0, 30.0), (200.0, 30.0));
    screen.touch((25.0, 30.0));
    screen.input(Input::PointerCancelled);
    assert_eq!(heard(&mut screen), "down dragged dragged up down cancelled");
}

#[test]
fn a_focusable_one_takes_the_arrows_and_lets_tab_go_by() {
    let (mut screen, board) = showcase(blank().focusable().size(50.0, 50.0));
    screen.edit(|ui, _| ui.add(ui.root(), Button::new("Below")));
    screen.app_mut().on(board, |_, heard, keyed: &Keyed| match keyed {
        Keyed::Down(press) if press.key == Key::Down => heard.push("down"),
        Keyed::Up(press) if press.key == Key::Down => heard.push("up"),
        Keyed::Cancelled => heard.push("cancelled"),
        _ => {}
    });
    assert_eq!(screen.find("Board").role(), Role::Canvas);
    screen.act("Board", Action::Focus, None);
    screen.keys("Down Tab");
    assert_eq!(heard(&mut screen), "down up cancelled");
    assert_eq!(screen.focused_label().as_deref(), Some("Below"));
}

#[test]
fn an_animated_one_asks_for_frames_unless_motion_is_reduced() {
    let (mut screen, _) = showcase(blank().animated().size(50.0, 50.0));
    assert_eq!(screen.wake(), Wake::NextFrame);
    screen.edit(|ui, _| ui.set_motion(Motion::Reduced));
    assert_eq!(screen.wake(), Wake::Idle);
}
