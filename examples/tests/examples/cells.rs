#[path = "../../seven_guis/cells/main.rs"]
mod example;

use std::time::Duration;

use temblor::Wake;
use temblor::testing::Harness;

use crate::app;

/// Types these down column A, from A0.
fn sheet_of(entries: &[&str]) -> Harness<()> {
    let mut screen = Harness::new(app(example::spreadsheet), (480, 300));
    screen.keys("Tab Down");
    entries.iter().for_each(|entry| screen.type_text(&format!("{entry}\n")));
    screen
}

fn column_a(screen: &Harness<()>, rows: usize) -> Vec<String> {
    let cells = screen.find("Sheet").children().skip(1).filter_map(|row| row.children().next());
    cells.take(rows).map(|cell| cell.label().unwrap_or_default()).collect()
}

#[test]
fn a_change_reaches_every_cell_that_depends_on_it() {
    let mut screen = sheet_of(&["2", "=A0*10", "=a0 + a1", "=SUM(A0:A2) / -(1 + 1)", "Total"]);
    assert_eq!(column_a(&screen, 5), ["2", "20", "22", "-22", "Total"]);
    screen.keys("Home");
    screen.type_text("0.1\n");
    assert_eq!(column_a(&screen, 5), ["0.1", "1", "1.1", "-1.1", "Total"]);
    screen.keys("F2");
    assert_eq!(screen.find("A 1").value().as_deref(), Some("=A0*10"));
}

#[test]
fn a_cycle_is_refused_with_a_shake_until_it_is_broken() {
    let mut screen = sheet_of(&["1", "=A0+1", "=A1+1"]);
    screen.keys("Home");
    screen.type_text("=A2\n");
    screen.play(Duration::from_millis(50));
    assert!(screen.shows("A0 would depend on itself, through A2"));
    assert_eq!(screen.wake(), Wake::NextFrame);
    assert_eq!(column_a(&screen, 3), ["1", "2", "3"]);

    screen.keys("Escape Down");
    screen.type_text("5\n");
    screen.keys("Home");
    screen.type_text("=A2\n");
    assert_eq!(column_a(&screen, 3), ["6", "5", "6"]);
}

#[test]
fn a_formula_with_no_answer_is_an_error_that_spreads() {
    let screen = sheet_of(&["=1/0", "=1/A0", "=0.1+0.2", "=8-2-1"]);
    assert_eq!(column_a(&screen, 4), ["#ERROR", "#ERROR", "0.3", "5"]);
}

#[test]
fn a_formula_that_cannot_be_read_says_where() {
    let cell = "a number or a cell from A0 to Z99";
    let faults = [
        ("=1+", format!("Expected {cell} at the end")),
        ("=A100", format!("Expected {cell} at A100")),
        ("=é", format!("Expected {cell} at É")),
        ("=(1", "Expected ) at the end".into()),
        ("=1 2", "Expected +, -, * or / at 2".into()),
    ];
    for (formula, complaint) in faults {
        assert_eq!(sheet_of(&[formula]).announcements()[0], complaint);
    }
}

#[test]
fn a_monkey_finds_no_fault() {
    temblor::testing::Monkey::unleash((480, 300), || app(example::spreadsheet));
}
