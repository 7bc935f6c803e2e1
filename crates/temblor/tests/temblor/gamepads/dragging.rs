use super::*;

/// Six slots in two rows, with a coin in the first. The signal says which slot has it.
fn inventory() -> (Harness<()>, Signal<usize>) {
    let mut place = None;
    let screen = show(|ui| {
        let place = *place.insert(ui.signal(0));
        let slot = |index: usize| {
            let source =
                DragSource::picking(move |ui, _| (ui[place] == index).then(|| ("Coin".into(), ())));
            let target = DropTarget::slot().when(move |ui, _: &Dropped<()>| ui[place] = index);
            Panel::row()
                .card()
                .height(40.0)
                .named(index.to_string())
                .with_children((source, target))
        };
        Panel::grid([Track::Px(40.0); 3])
            .gap(4.0)
            .with_children([0, 1, 2, 3, 4, 5].map(slot))
            .focused()
    });
    (screen, place.unwrap())
}

#[test]
fn an_item_is_carried_across_a_grid_and_the_focus_goes_with_it() {
    let (mut screen, place) = inventory();
    screen.pad([Accept, Right, Right, Right, Down, Accept]);
    assert_eq!((screen.ui()[place], focused(&screen)), (5, "5"));
    screen.pad([Grab, Left, Grab]);
    assert_eq!((screen.ui()[place], focused(&screen)), (4, "4"));
    screen.keys("Space Up Left Enter");
    assert_eq!((screen.ui()[place], focused(&screen)), (0, "0"));
}

#[test]
fn back_puts_the_item_down_where_it_was() {
    let (mut screen, place) = inventory();
    screen.pad([Accept, Right, Back, Down]);
    assert_eq!((screen.ui()[place], focused(&screen)), (0, "3"));
}

#[test]
fn a_button_that_can_be_dragged_is_pressed_by_accept_and_picked_up_by_grab() {
    let mut log = None;
    let mut screen = show(|ui| {
        let log = *log.insert(ui.signal(String::new()));
        let card = Button::new("Card").focused().with_children(DragSource::new("Card", 1));
        let bin = DropTarget::new().when(move |ui, _: &Dropped<i32>| ui[log] += "dropped ");
        (
            card.when(move |ui, _: &Clicked| ui[log] += "pressed "),
            Panel::row().card().size(80.0, 80.0).with_children(bin),
        )
    });
    screen.pad([Accept, Grab, Down, Accept]);
    assert_eq!(screen.ui()[log.unwrap()], "pressed dropped ");
}
