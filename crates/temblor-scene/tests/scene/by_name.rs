//! Properties that are read and set by name while the app runs.

use temblor::prelude::*;
use temblor::testing::Harness;
use temblor_scene::{Assets, Catalog, Value};

use crate::ms;

fn set(screen: &mut Harness<()>, node: impl Into<NodeId>, key: &str, value: impl Into<Value>) {
    let (catalog, assets) = (Catalog::standard(), Assets::default());
    screen.edit(|ui, _| catalog.set_property(ui, node, key, value, &assets)).unwrap();
}

#[test]
fn a_panel_that_scrolls_for_want_of_room_does_not_count_as_clipped() {
    let mut ui = Ui::new();
    let panel = ui.add(ui.root(), Panel::column().grow(1.0));
    ui.add(panel, Panel::row().height(900.0));
    let (mut screen, catalog) = (Harness::new(App::new(ui, ()), (200, 200)), Catalog::standard());
    assert_eq!(screen.ui().style(panel).overflow, temblor::Overflow::Auto);
    assert_eq!(catalog.property_of(screen.ui(), panel, "clip"), Ok(Some(false.into())));
    set(&mut screen, panel, "clip", true);
    assert_eq!(catalog.property_of(screen.ui(), panel, "clip"), Ok(Some(true.into())));
}

#[test]
fn the_pointer_goes_through_a_node_that_says_so() {
    let mut ui = Ui::new();
    let tick = ui.add(ui.root(), Checkbox::new("Behind"));
    let cover = ui.add(ui.root(), Panel::row().card().pinned(Pins::FILL));
    let mut screen = Harness::new(App::new(ui, ()), (200, 200));
    let point = screen.bounds("Behind").center();
    screen.click(point);
    assert!(!screen.ui()[tick].is_checked());
    set(&mut screen, cover, "pointer_through", true);
    screen.click(point);
    assert!(screen.ui()[tick].is_checked());
}

#[test]
fn a_timer_that_gets_another_period_counts_from_then() {
    let mut ui = Ui::new();
    let timer = ui.add(ui.root(), Timer::after(ms(100)));
    let mut screen = Harness::new(App::new(ui, ()), (20, 20));
    screen.advance(ms(90));
    set(&mut screen, timer, "period_ms", 50.0);
    screen.advance(ms(49));
    assert!(screen.ui()[timer].is_running());
    screen.advance(ms(1));
    assert!(!screen.ui()[timer].is_running());
}
