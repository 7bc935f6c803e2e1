use super::*;

fn grid(names: &str) -> NewNode<Panel> {
    Panel::grid([Track::Px(60.0); 3]).gap(4.0).with_children(buttons(names))
}

fn column(names: &str) -> NewNode<Panel> {
    Panel::column().gap(4.0).with_children(buttons(names))
}

#[test]
fn a_grid_wraps_along_its_rows_and_columns() {
    let mut screen = show(|_| (grid("a b c d e f g").wrap_focus().focused(), buttons("outside")));
    assert_eq!(path(&mut screen, [Left, Right, Up, Down, Right, Down, Down]), "c a g a b e b");
}

#[test]
fn a_column_that_wraps_can_still_be_left_sideways() {
    let mut screen =
        show(|_| Panel::row().with_children((column("a b").wrap_focus().focused(), column("x y"))));
    assert_eq!(path(&mut screen, [Up, Down, Right, Up]), "b a x x");
}

#[test]
fn a_group_remembers_for_the_arrows_and_for_the_program_but_not_for_tab() {
    let mut group = None;
    let mut screen = show(|ui| {
        let menu = column("a b c").remember_focus().known_as(*group.insert(ui.reserve()));
        Panel::row().with_children((menu.focused(), column("x y z")))
    });
    assert_eq!(path(&mut screen, [Down, Down, Right, Up, Up, Left]), "b c z y x c");
    screen.keys("Right Tab");
    assert_eq!(focused(&screen), "a");
    screen.keys("Down Right");
    screen.edit(|ui, _| ui.focus(group.unwrap()));
    assert_eq!(focused(&screen), "b");

    screen.keys("Right");
    screen.edit(|ui, _| ui.remove(ui.children(group.unwrap())[1]));
    assert_eq!(path(&mut screen, [Left]), "c");
}

#[test]
fn a_named_neighbour_wins_while_it_can_take_the_focus() {
    let mut far = None;
    let mut screen = show(|ui| {
        let far = *far.insert(ui.reserve());
        let first = column("a b").focus_neighbour(Direction::Down, far).focused();
        (first, column("near"), column("far").known_as(far))
    });
    assert_eq!(path(&mut screen, [Down, Down, Up, Up]), "b far near b");
    screen.edit(|ui, _| ui.set_disabled(far.unwrap(), true));
    assert_eq!(path(&mut screen, [Down]), "near");
}

#[test]
fn a_branch_starts_focused_beside_a_dialog_that_a_signal_keeps_closed() {
    let screen = show(|ui| {
        let page = Panel::column().child_if(|_| true, |_| column("first").focused());
        (page, Dialog::new("Pause").two_way(ui.signal(false)).with_children(buttons("resume")))
    });
    assert_eq!(focused(&screen), "first");
}
