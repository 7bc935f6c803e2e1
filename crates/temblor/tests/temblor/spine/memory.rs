//! What a node costs, as the allocator counts it.

use temblor::{Display, Surface};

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
