use temblor::Wake;
use temblor::prelude::*;

use crate::showcase::{Showcase, heard, ms, page, watching};

fn toolbar() -> (Showcase, Handle<Tooltip>) {
    let mut ui = page();
    let bar = ui.add(ui.root(), Panel::row().padding(80.0));
    let undo = ui.add(bar, IconButton::new("Undo", Icon::Undo));
    let redo = ui.add(bar, IconButton::new("Redo", Icon::Redo));
    ui.add(bar, Tooltip::new("History"));
    ui.add(redo, Tooltip::new("Do it again"));
    let tooltip = ui.add(undo, Tooltip::new("Take it back"));
    (watching(ui, undo.id()), tooltip)
}

#[test]
fn it_shows_under_its_parent_once_the_pointer_has_rested_and_goes_with_it() {
    let (mut screen, _) = toolbar();
    let resting = screen.screenshot();
    screen.hover("Undo");
    screen.advance(ms(499));
    assert!(!screen.shows("Take it back"));
    screen.advance(ms(1));
    let (bubble, button) = (screen.bounds("Take it back"), screen.bounds("Undo"));
    assert!((bubble.center().x - button.center().x).abs() <= 0.5 && bubble.y0 == button.y1 + 8.0);
    assert!(!screen.shows("History"));
    screen.hover((390.0, 390.0));
    screen.play_until_still();
    assert_eq!((screen.screenshot(), screen.wake()), (resting, Wake::Idle));
}

#[test]
fn the_next_one_shows_at_once_and_a_click_hides_it() {
    let (mut screen, _) = toolbar();
    screen.hover("Redo");
    screen.advance(ms(500));
    screen.hover("Undo");
    assert!(screen.shows("Take it back") && !screen.shows("Do it again"));
    screen.click("Undo");
    screen.advance(ms(2000));
    assert_eq!((screen.shows("Take it back"), heard(&mut screen).as_str()), (false, "Clicked"));
}

#[test]
fn it_shows_for_the_keyboard_until_escape_also_in_a_paused_game() {
    let (mut screen, tooltip) = toolbar();
    screen.edit(|ui, _| ui.set_paused(true));
    screen.keys("Tab");
    screen.advance(ms(500));
    assert!(screen.ui()[tooltip].is_open());
    screen.keys("Escape");
    assert!(!screen.shows("Take it back"));
}

#[test]
fn a_long_press_shows_it_above_the_finger_and_presses_nothing() {
    let (mut screen, _) = toolbar();
    screen.touch("Undo");
    screen.advance(ms(600));
    assert!(screen.bounds("Take it back").y1 < screen.bounds("Undo").y0);
    screen.release();
    assert_eq!((screen.shows("Take it back"), heard(&mut screen).as_str()), (false, ""));
}

#[test]
fn screen_readers_get_its_text_as_the_description_of_its_parent() {
    let (mut screen, tooltip) = toolbar();
    screen.hover("Undo");
    screen.advance(ms(500));
    screen.edit(|ui, _| ui[tooltip].set_text("Undo the move"));
    assert_eq!(screen.find("Undo").description().as_deref(), Some("Undo the move"));
    assert!(screen.shows("Undo the move"));
    screen.edit(|ui, _| ui.remove(tooltip));
    assert_eq!((screen.find("Undo").description(), screen.shows("Undo the move")), (None, false));
}
