use temblor::accesskit::{Action, Role, Toggled};
use temblor::prelude::*;

use crate::showcase::{heard, showcase};

fn sizes() -> RadioGroup {
    RadioGroup::new("Size", ["Small", "Medium", "Large"])
}

#[test]
fn a_click_selects_the_option_that_it_both_starts_and_ends_on() {
    let (mut screen, group) = showcase(sizes());
    screen.click("Large");
    screen.click("Large");
    screen.drag("Small", "Medium");
    assert_eq!(screen.ui()[group].value(), Some("Large"));
    screen.touch("Medium");
    screen.release();
    assert_eq!(screen.ui()[group].selected(), Some(1));
    assert_eq!(heard(&mut screen), "Changed Changed");
}

#[test]
fn it_is_one_stop_for_tab_and_the_arrows_go_round_it() {
    let (mut screen, group) = showcase(sizes().with_selected(None));
    screen.edit(|ui, _| ui.add(ui.root(), Button::new("Next")));
    screen.keys("Tab");
    assert_eq!(screen.ui()[group].value(), None);
    for (keys, expected) in [("Space", "Small"), ("Up", "Large"), ("Right Down", "Medium")] {
        screen.keys(keys);
        assert_eq!(screen.ui()[group].value(), Some(expected));
        assert_eq!(screen.focused_label().as_deref(), Some(expected));
    }
    screen.keys("Tab");
    assert_eq!(screen.focused_label().as_deref(), Some("Next"));
}

#[test]
fn a_screen_reader_reads_and_presses_each_option() {
    let (mut screen, _) = showcase(sizes());
    screen.act("Medium", Action::Click, None);
    assert_eq!(screen.find("Size").role(), Role::RadioGroup);
    assert_eq!(screen.find("Medium").toggled(), Some(Toggled::True));
    assert_eq!(screen.find("Small").toggled(), Some(Toggled::False));
}

#[test]
fn a_row_goes_on_below_where_it_does_not_fit() {
    let (screen, _) = showcase(sizes().horizontal().width(190.0));
    assert_eq!(screen.bounds("Medium").y0, screen.bounds("Small").y0);
    assert!(screen.bounds("Large").y0 >= screen.bounds("Small").y1);
}

#[test]
fn the_selection_follows_its_text_into_new_options() {
    let (mut screen, group) = showcase(sizes().with_selected(2));
    screen.edit(|ui, _| ui[group].set_options(["Large", "Huge"]));
    assert_eq!(screen.ui()[group].selected(), Some(0));
    screen.edit(|ui, _| ui[group].set_options(["Tiny"]));
    assert_eq!(screen.ui()[group].selected(), None);
}

#[test]
fn a_press_never_passes_to_the_option_that_takes_its_place() {
    let (mut screen, group) = showcase(sizes().with_selected(2));
    screen.press("Medium");
    screen.edit(|ui, _| ui[group].set_options(["Tiny", "Small", "Medium", "Large"]));
    screen.release();
    assert_eq!(screen.ui()[group].value(), Some("Large"));

    screen.press("Small");
    screen.edit(|ui, _| ui[group].set_options(["Least", "Small"]));
    screen.release();
    assert_eq!(screen.ui()[group].value(), Some("Small"));
}
