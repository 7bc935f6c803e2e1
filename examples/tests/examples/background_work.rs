#[path = "../../background_work.rs"]
mod example;

use temblor::accesskit::{Action, ActionData};
use temblor::testing::Harness;

use crate::app;

fn counting_up_to(limit: f64) -> Harness<()> {
    let mut screen = Harness::new(app(example::prime_counter), (400, 200));
    screen.act("Up to", Action::SetValue, Some(ActionData::NumericValue(limit)));
    screen.click("Count primes");
    screen
}

#[test]
fn the_count_arrives_and_the_progress_bar_goes() {
    let mut screen = counting_up_to(1000.0);
    screen.finish_tasks();
    assert!(screen.shows("There are 168 primes up to 1000") && !screen.shows("Progress"));
}

#[test]
fn cancelling_ends_the_task() {
    let mut screen = counting_up_to(1e9);
    assert!(screen.shows("Progress") && screen.find("Count primes").is_disabled());
    screen.click("Cancel");
    assert_eq!(screen.app().stats().tasks, 0);
    assert!(screen.shows("Cancelled") && !screen.find("Count primes").is_disabled());
}
