//! What a node costs, as the allocator counts it.

use temblor::{Anchor, Display, Modality, Overlay, Surface};

use super::*;

/// The bytes that stay allocated for each of many nodes in a scroll view, after their first frame.
fn bytes_for_each(add: impl Fn(&mut Ui, NodeId, usize)) -> usize {
    const COUNT: usize = 30_000;
    let mut ui = Ui::new();
    let (window, page) = (ui.root(), ui.add(ui.root(), ScrollView::new("Page")).id());
    let (mut app, mut pixels) = (App::new(ui, ()), vec![0; 200 * 200]);
    app.set_display(window, Display::new(200, 200));
    let mut frame = |app: &mut App<()>| {
        app.frame(window, ms(0), Surface { pixels: &mut pixels, width: 200, height: 200, age: 0 });
    };
    frame(&mut app);
    let counted = allocation_counter::measure(|| {
        app.edit(ms(0), |ui, ()| (0..COUNT).for_each(|number| add(ui, page, number)));
        frame(&mut app);
    });
    usize::try_from(counted.bytes_current).unwrap() / COUNT
}

#[test]
fn a_plain_node_costs_at_most_a_kilobyte() {
    let panel = bytes_for_each(|ui, page, _| _ = ui.add(page, block(RED, 100.0, 20.0)));
    let label =
        bytes_for_each(|ui, page, number| _ = ui.add(page, Label::new(format!("Row {number}"))));
    println!("A panel costs {panel} bytes, and a label {label}.");
    assert!(panel.max(label) <= 1000, "a panel costs {panel} bytes, and a label {label}");
}

#[test]
fn ten_times_the_popups_allocate_about_ten_times_as_much() {
    let bytes_for = |count: usize| {
        let mut app = App::new(Ui::new(), ());
        let window = app.ui().root();
        app.set_display(window, Display::new(200, 200));
        let overlay = Overlay { anchor: Anchor::At(Point::ZERO), modality: Modality::Popup };
        let counted = allocation_counter::measure(|| {
            app.edit(ms(0), |ui, ()| {
                (0..count).for_each(|_| _ = ui.add(window, block(RED, 4.0, 4.0).overlay(overlay)))
            });
            app.prepare_frame(window, ms(0));
        });
        counted.bytes_total
    };
    let (few, many) = (bytes_for(200), bytes_for(2000));
    assert!(many < 14 * few, "{few} bytes grew to {many}");
}
