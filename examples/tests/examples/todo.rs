#[path = "../../todo.rs"]
mod example;

use temblor::testing::{Harness, Monkey};

#[test]
fn a_ticked_task_is_no_longer_counted() {
    let mut screen = Harness::new(example::app(), (380, 420));
    screen.click("New task");
    screen.type_text("Milk\nTea\n");
    screen.click("Milk");
    assert!(screen.shows("1 left"));
}

#[test]
fn a_monkey_finds_no_fault() {
    Monkey::unleash((380, 420), example::app);
}
