//! Tab goes on from where the focus was, whatever became of its node.

use super::*;

/// Buttons A to D, each in a panel of its own, with the focus on C.
fn row() -> (Harness<()>, [Handle<Button>; 4]) {
    let mut ui = Ui::new();
    let buttons = ["A", "B", "C", "D"].map(|label| {
        let panel = ui.add(ui.root(), Panel::row());
        ui.add(panel, Button::new(label))
    });
    ui.focus(buttons[2]);
    (show(ui), buttons)
}

#[test]
fn tab_goes_on_from_a_node_that_was_hidden_disabled_or_removed() {
    let fates: [fn(&mut Ui, NodeId); 3] = [
        |ui, node| ui.set_visible(node, false),
        |ui, node| ui.set_disabled(node, true),
        |ui, node| ui.remove(node),
    ];
    for fate in fates {
        for levels_up in 0..2 {
            for (keys, heir) in [("Tab", "D"), ("Shift+Tab", "B")] {
                let (mut screen, [_, _, c, _]) = row();
                let node = screen.ui().lineage(c).nth(levels_up).unwrap();
                screen.edit(|ui, _| fate(ui, node));
                assert_eq!(screen.focused_label(), None);
                screen.keys(keys);
                assert_eq!(screen.focused_label().as_deref(), Some(heir));
            }
        }
    }
}

#[test]
fn the_place_outlasts_its_neighbours_and_a_dialog() {
    let (mut screen, [_, b, c, _]) = row();
    let dialog = screen.edit(|ui, _| ui.add(ui.root(), Dialog::new("Delete?")));
    for button in [c, b] {
        screen.edit(|ui, _| ui.remove(ui.parent(button).unwrap()));
    }
    screen.edit(|ui, _| ui.remove(dialog));
    screen.keys("Tab");
    assert_eq!(screen.focused_label().as_deref(), Some("D"));
}

#[test]
fn a_gamepad_goes_on_from_the_place_too() {
    for (direction, heir) in [(Direction::Down, "D"), (Direction::Up, "B")] {
        let (mut screen, [_, _, c, _]) = row();
        screen.edit(|ui, _| ui.remove(c));
        screen.edit(|ui, _| ui.move_focus(ui.root(), direction));
        assert_eq!(screen.focused_label().as_deref(), Some(heir));
    }
}

#[test]
fn tab_passes_over_a_subtree_that_is_no_stop_but_a_click_focuses_it() {
    let (mut screen, [_, b, _, _]) = row();
    screen.edit(|ui, _| ui.set_tab_stop(ui.parent(b).unwrap(), false));
    screen.keys("Shift+Tab");
    assert_eq!(screen.focused_label().as_deref(), Some("A"));
    screen.click("B");
    assert!(screen.ui().has_focus(b));
    screen.keys("Tab");
    assert_eq!(screen.focused_label().as_deref(), Some("C"));
}
