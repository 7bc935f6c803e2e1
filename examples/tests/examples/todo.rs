#[path = "../../todo.rs"]
mod example;

use temblor::testing::{Harness, Monkey};

#[test]
fn the_to_do_list_adds_ticks_deletes_and_refuses() {
    let mut screen = Harness::new(example::app(), (400, 400));
    assert!(screen.shows("Nothing to do") && screen.shows("0 left"));
    screen.click("New task");
    screen.keys("Enter");
    let page = screen.ui().children(screen.ui().root())[0];
    assert_eq!(screen.ui().paint_wrapper_count(page), 1);

    screen.type_text("Milk\n");
    screen.click("Delete");
    assert!(screen.shows("Nothing to do") && !screen.shows("Milk"));
    screen.click("New task");
    screen.type_text("Eggs\nTea\n");
    assert_eq!(screen.find("New task").value().as_deref(), Some(""));
    assert!(screen.shows("2 left") && !screen.shows("Nothing to do"));
    screen.click("Tea");
    assert!(screen.shows("1 left"));
    screen.keys("Tab Enter");
    assert!(screen.shows("Eggs") && screen.shows("1 left") && !screen.shows("Tea"));
}

#[test]
fn a_monkey_finds_no_fault() {
    Monkey::unleash((380, 420), example::app);
}
