use temblor::accesskit::Role;
use temblor::prelude::*;

use super::show;

#[test]
fn a_view_says_that_it_is_empty_loading_or_failed() {
    let (mut screen, list) = show(|_| VirtualList::empty("Mail").with_empty_text("No mail"));
    assert_eq!(screen.find("No mail").role(), Role::Status);
    screen.edit(|ui, _| ui[list].set_loading(true));
    assert!(
        screen.shows("Loading…")
            && !screen.shows("No mail")
            && screen.find("Mail").data().is_busy()
    );
    screen.edit(|ui, _| ui[list].set_error("The server is away"));
    assert_eq!(screen.find("The server is away").role(), Role::Alert);
    assert!(!screen.shows("Loading…"));
}

#[test]
fn a_failure_below_the_rows_covers_none_of_them() {
    let (mut screen, list) = show(|_| {
        VirtualList::generated("Mail", 0, |row| format!("Letter {row}")).with_error("Offline")
    });
    screen.edit(|ui, _| ui[list].set_row_count(50));
    screen.keys("Tab End");
    assert_eq!(screen.bounds("Letter 49").y1, screen.bounds("Offline").y0);
    screen.edit(|ui, _| ui[list].set_error(""));
    assert_eq!((screen.bounds("Letter 49").y1, screen.shows("Offline")), (201.0, false));
}
