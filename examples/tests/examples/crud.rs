#[path = "../../seven_guis/crud.rs"]
mod example;

use std::time::Duration;

use temblor::Wake;
use temblor::testing::Harness;

use crate::app;

fn book() -> Harness<()> {
    Harness::new(app(example::address_book), (480, 300))
}

fn people(screen: &Harness<()>) -> Vec<String> {
    screen.find("People").children().filter_map(|row| row.label()).collect()
}

fn enter(screen: &mut Harness<()>, field: &str, text: &str) {
    screen.click(field);
    screen.keys("Ctrl+A Backspace");
    screen.type_text(text);
}

#[test]
fn the_person_selected_in_a_filtered_list_is_the_one_updated_and_deleted() {
    let mut screen = book();
    assert!(screen.find("Delete").is_disabled());
    enter(&mut screen, "Filter by surname", "t");
    screen.click("Tisch, Roman");
    enter(&mut screen, "Name", "Rita");
    screen.click("Update");
    assert_eq!(people(&screen), ["Tisch, Rita"]);
    screen.click("Delete");
    enter(&mut screen, "Filter by surname", "");
    assert_eq!(people(&screen), ["Emil, Hans", "Mustermann, Max"]);
}

#[test]
fn a_person_with_no_surname_is_refused_with_a_shake() {
    let mut screen = book();
    enter(&mut screen, "Name", "Ada");
    screen.click("Create");
    screen.play(Duration::from_millis(50));
    assert_eq!((people(&screen).len(), screen.wake()), (3, Wake::NextFrame));
    screen.type_text("Byron");
    screen.click("Create");
    assert_eq!(screen.find("Byron, Ada").is_selected(), Some(true));
}

#[test]
fn a_monkey_finds_no_fault() {
    temblor::testing::Monkey::unleash((480, 300), || app(example::address_book));
}

#[test]
fn a_person_who_is_filtered_out_cannot_be_changed() {
    let mut screen = book();
    screen.click("Emil, Hans");
    enter(&mut screen, "Filter by surname", "t");
    assert!(screen.find("Update").is_disabled() && screen.find("Delete").is_disabled());
    screen.click("Create");
    assert!(screen.find("Update").is_disabled() && screen.find("Delete").is_disabled());
    enter(&mut screen, "Filter by surname", "e");
    assert_eq!(people(&screen), ["Emil, Hans", "Emil, Hans"]);
}
