use std::sync::Arc;

use temblor::prelude::*;

use crate::containers::assert_looks;

type Log = Vec<(&'static str, &'static str, &'static str)>;

pub(crate) fn log_table(ui: &mut Ui) -> LiveTable<Log> {
    let log = ui.signal(Arc::new(vec![
        ("09:14:02", "Info", "Listening on port 8080"),
        (
            "09:14:07",
            "Warn",
            "The disk cache is 91% full, and old entries will be dropped from now on",
        ),
        ("09:14:09", "Error", "Cannot write to disk 3"),
        ("09:14:11", "Info", "Retrying in 5 s"),
        ("09:14:16", "Info", "The disk is back"),
    ]));
    let level = Column::new("Level").fitted().sortable().live(|log: &Log, at| log[at].1.into());
    let columns = [
        Column::new("Time").fitted().frozen().sortable().live(|log: &Log, at| {
            CellText::new(log[at].0).styled(|all| all.color(ColorRole::TextMuted))
        }),
        level.widget(|| Label::new("").bold().small(), |label, log, at| label.set_text(log[at].1)),
        Column::new("Message").max_lines(3).live(|log: &Log, at| log[at].2.into()),
    ];
    let look =
        |log: &Log, at: usize| (log[at].1 == "Error").then(|| Look::new().color(ColorRole::Danger));
    let mut table = Table::live("Log", log, columns).with_record_look(look);
    table.set_highlighter(|_, text| {
        text.match_indices("disk").map(|(at, it)| at..at + it.len()).collect()
    });
    table
}

#[test]
fn a_log_with_highlights_and_a_wrapped_row() {
    let build = |ui: &mut Ui, page| {
        let table = log_table(ui);
        ui.add(page, table.grow(1.0));
    };
    assert_looks("live_table", (480, 220), build, |screen| _ = screen.click("Retrying in 5 s"));
}

#[test]
fn a_tree_with_columns() {
    let build = |ui: &mut Ui, page| _ = ui.add(page, super::tree::files().grow(1.0));
    assert_looks("tree_table", (340, 200), build, |screen| {
        screen.click("src");
        screen.keys("Right Right Right");
    });
}
