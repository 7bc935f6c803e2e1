use temblor::UIShaker;

use super::{Screen, failures};
use crate::{read, show};

pub(crate) const CAFE: &str = include_str!("../../../../../examples/scenes/cafe.json");

fn press(screen: &mut Screen, name: &str) -> usize {
    screen.click(name);
    let ui = screen.ui();
    let shakers =
        ui.subtree(ui.root()).into_iter().filter_map(|node| ui.downcast::<UIShaker>(node));
    let shaking = shakers.filter(|&shaker| ui[shaker].is_enabled()).count();
    screen.advance(crate::ms(2000));
    shaking
}

#[test]
fn a_guest_orders_from_start_to_finish() {
    let (mut screen, scene) = show(CAFE);
    screen.resize((540, 820));
    let heard = failures(&mut screen, &scene);
    for name in ["Latte", "Latte", "Cocoa", "Espresso", "Latte", "Green tea"] {
        press(&mut screen, &format!("Add {name}"));
    }
    assert_eq!(press(&mut screen, "Add Lemonade"), 1);
    assert!(screen.shows("€20.20") && screen.shows("Your tray is full"));

    press(&mut screen, "Your basket");
    press(&mut screen, "One Cocoa fewer");
    press(&mut screen, "One Latte fewer");
    assert!(
        screen.shows("2 × Latte") && !screen.shows("1 × Cocoa") && screen.shows("Total €12.90")
    );
    assert_eq!(press(&mut screen, "Order"), 1);
    press(&mut screen, "Your name");
    screen.type_text("Ada");
    press(&mut screen, "DE");
    assert!(screen.shows("Summe 12,90\u{a0}€"));

    assert_eq!(press(&mut screen, "Bestellen"), 0);
    assert!(screen.shows("Danke, Ada") && screen.shows("42"));
    press(&mut screen, "Neue Bestellung");
    assert!(screen.shows("0 Tassen"));
    assert_eq!(screen.state().last().unwrap(), "ordered");
    assert_eq!(heard.take(), [""; 0]);
}

#[test]
fn it_is_saved_whole_with_its_comments() {
    let saved = read(CAFE).to_json(&temblor_scene::Catalog::standard());
    assert_eq!(read(&saved), read(CAFE));
    assert!(saved.contains("// A tray holds") && saved.contains("// The cup is"));
}
