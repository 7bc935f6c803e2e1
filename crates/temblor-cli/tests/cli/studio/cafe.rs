//! The second tutorial of `docs/studio.md`, done with nothing but clicks and keys.

use temblor::prelude::*;
use temblor::testing::Harness;
use temblor_scene::{Builder, Catalog, Document};

use super::Desk;
use super::walk_through::picture;

fn add_variables(desk: &mut Desk) {
    desk.click("Variables");
    desk.push("Add a variable");
    desk.enter("menu");
    desk.choose("Type of menu", "Table");
    desk.push("Add a field to menu");
    desk.enter("price");
    desk.choose("Type of menu price", "Number");
    desk.reach("Value of menu 1 name");
    for (index, (name, price)) in
        [("Tea", "2.5"), ("Cake", "3.2"), ("Soup", "4")].into_iter().enumerate()
    {
        if index > 0 {
            desk.push("Add an item to menu");
        }
        desk.type_text(name);
        desk.keys("Tab");
        desk.enter(price);
    }
    desk.push("Add a variable");
    desk.enter("basket");
    desk.choose("Type of basket", "List");
    desk.click("Properties");
}

fn add_bound(desk: &mut Desk, tile: &str, template: &str) {
    desk.push(tile);
    desk.push("Bind text");
    desk.enter(template);
}

fn add_card(desk: &mut Desk) {
    desk.push("Add panel");
    desk.fill("Id", "card");
    desk.choose("Repeat for", "menu");
    desk.fill("Size width", "320");
    desk.fill("Size height", "auto");
    desk.choose("Flow", "Row");
    desk.choose("Align", "Center");
    add_bound(desk, "Add label", "{{ item.name }}, {{ item.price|money('EUR') }}");
    desk.fill("Grow", "1");
    add_bound(desk, "Add button", "Add {{ item.name }}");
    desk.push("Add an action");
    desk.choose("Action 1 verb", "Append");
    desk.select_row("card");
    desk.push("Make a component of it");
}

fn add_checkout(desk: &mut Desk) {
    desk.click("Panel");
    add_bound(desk, "Add label", "Total {{ basket|total('price')|money('EUR') }}");
    desk.push("Add button");
    desk.fill("Text", "Pay");
    desk.push("Add shaker");
    desk.click("Button “Pay”");
    desk.push("Add an action");
    desk.choose("Action 1 condition", "An expression");
    desk.enter("basket|length == 0");
}

fn add_second_screen(desk: &mut Desk) {
    desk.keys("Ctrl+Shift+N");
    add_bound(desk, "Add label", "Thank you for {{ basket|map(attribute='name')|join(' and ') }}");
    desk.push("Add button");
    desk.fill("Text", "Order again");
    desk.choose_in_menu("Screens", "Make it go to Screen 1");
    desk.push("Add an action");
    desk.choose("Action 2 verb", "Assign");

    desk.click("Button “Pay”");
    desk.choose_in_menu("Screens", "Make it go to Screen 2");
    desk.choose("Action 2 condition", "An expression");
    desk.enter("basket|length > 0");
}

#[test]
fn a_cafe_is_built_through_the_interface_alone_saved_and_played() {
    let mut desk = Desk::blank();
    add_variables(&mut desk);
    add_card(&mut desk);
    add_checkout(&mut desk);
    add_second_screen(&mut desk);
    desk.keys("Ctrl+S");
    desk.fill("File name", "/cafe.json");
    desk.select_row("card");
    desk.click("Variables");
    desk.play_for(6000);
    picture(&desk, "cafe", desk.ui().window_bounds(desk.ui().root()));

    let (catalog, mut ui) = (Catalog::standard(), Ui::new());
    let saved = Document::parse(desk.file("/cafe.json"), &catalog).unwrap();
    assert_eq!(Vec::from_iter(saved.components.keys()), ["card"]);
    let scene = Builder::new(&catalog).build(&mut ui, &saved).unwrap();
    let shaker: Handle<UIShaker> = scene.handle(&ui, "shaker").unwrap();
    let mut kiosk = Harness::new(App::new(ui, ()), (480, 360));
    let press = |kiosk: &mut Harness<()>, button: &str| {
        kiosk.click(button);
        let is_refused = kiosk.ui()[shaker].is_enabled();
        kiosk.play_until_still();
        is_refused
    };
    assert!(kiosk.shows("Soup, €4.00") && kiosk.shows("Total €0.00"), "{:?}", kiosk.labels());
    assert!(press(&mut kiosk, "Pay") && kiosk.shows("Pay"));
    press(&mut kiosk, "Add Tea");
    press(&mut kiosk, "Add Cake");
    assert!(kiosk.shows("Total €5.70"));
    assert!(!press(&mut kiosk, "Pay"));
    assert!(kiosk.shows("Thank you for Tea and Cake") && !kiosk.shows("Pay"));
    press(&mut kiosk, "Order again");
    assert!(kiosk.shows("Total €0.00") && !kiosk.shows("Order again"));
}
