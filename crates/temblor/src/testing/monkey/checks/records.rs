//! Checks that an action reaches the record that the user saw.

use std::any::Any;
use std::collections::HashSet;

use temblor_core::{Description, TouchPhase, Ui};

use super::Rows;
use crate::testing::Harness;
use crate::testing::monkey::step::{Place, Step};
use crate::testing::monkey::{Observation, Outcome};

/// One record, as the app holds it.
#[derive(PartialEq, Eq, Hash)]
pub(in crate::testing::monkey) struct Record {
    /// A text that only its row shows.
    pub name: String,
    pub content: String,
}

#[derive(Default)]
pub(in crate::testing::monkey) struct RecordCheck {
    /// The latest press, if it was on a row.
    press: Option<Press>,
    previous_press: Option<Press>,
    /// Whether the monkey knows what the latest press was on. It does not for one that began before
    /// this check did.
    is_press_known: bool,
    /// The row over which this step lets the button up.
    released_on: Option<usize>,
}

struct Press {
    place: Place,
    /// What the user saw at that moment.
    rows: Rows,
    row: usize,
}

impl RecordCheck {
    pub(in crate::testing::monkey) fn before_step<S: Any>(
        &mut self,
        screen: &Harness<S>,
        step: &Step,
        before: &Observation,
    ) {
        let ui = screen.ui();
        let row_at =
            |place: Place| before.rows.around(ui, ui.hit_test(screen.window, place.point)?);
        self.released_on = step.release().and_then(row_at);
        if let Some(place) = step.press() {
            // With a button down already, the move to this place may drag the rows along.
            self.is_press_known = !ui.is_pointer_down(screen.window);
            let row = row_at(place).filter(|_| self.is_press_known);
            let press = row.map(|row| Press { place, rows: before.rows.clone(), row });
            self.previous_press = std::mem::replace(&mut self.press, press);
        }
    }

    pub(in crate::testing::monkey) fn after_step(&mut self, ui: &Ui, outcome: &Outcome) {
        if outcome.step.is_action() {
            self.check_release(ui, outcome);
            self.check_double_click(outcome);
            self.check_changed_record(outcome);
        } else {
            check_focus(outcome);
        }
        let interruption = match outcome.step {
            Step::Touch(_, TouchPhase::Cancelled, _) => Some("a touch that was cancelled"),
            Step::UnplugTouchScreen => Some("a finger on a screen that was unplugged"),
            _ => None,
        };
        if let Some(culprit) = interruption {
            assert!(outcome.events.clicked.is_empty(), "{culprit} pressed a button");
        }
        if let Step::ChangeData { .. } = outcome.step {
            check_selection(&outcome.before.rows, &outcome.after.rows);
        }
    }

    fn check_release(&self, ui: &Ui, outcome: &Outcome) {
        let Some((press, place)) = self.press.as_ref().zip(outcome.step.release()) else { return };
        let (before, after) = (&outcome.before.rows, &outcome.after.rows);
        for row in outcome.events.clicked.iter().filter_map(|&node| before.around(ui, node)) {
            assert_same("a click", (&press.rows, press.row), (before, row));
        }
        // A finger selects as it lifts.
        if let Some(row) = self.released_on.filter(|_| place == press.place)
            && let Some(later_row) = after.find(&before.all[row])
            && after.all[later_row].is_selected
            && !before.all[row].is_selected
            && outcome.events.clicked.is_empty()
        {
            assert_same("a tap", (&press.rows, press.row), (before, row));
        }
    }

    fn check_double_click(&self, outcome: &Outcome) {
        let (Some(first), Some(second)) = (&self.previous_press, &self.press) else { return };
        let view = second.rows.all[second.row].view;
        if outcome.step.press() == Some(first.place)
            && outcome.events.submitted.iter().any(|&node| Description::id_of(node) == view)
        {
            assert_same("a double click", (&first.rows, first.row), (&second.rows, second.row));
        }
    }

    /// An action on several records, or on one that does not show, has no one row to answer to.
    fn check_changed_record(&self, outcome: &Outcome) {
        let Outcome { before, after, step, .. } = outcome;
        let (Some(old), Some(new)) = (&before.records, &after.records) else { return };
        let kept: HashSet<&Record> = new.iter().collect();
        let changed: Vec<&Record> = old.iter().filter(|record| !kept.contains(record)).collect();
        let [Record { name, .. }] = changed[..] else { return };
        let Some(row) = before.rows.showing(name) else { return };
        let was_pressed = self.press.as_ref().is_some_and(|it| it.rows.all[it.row].shows(name));
        let is_meant = was_pressed
 || (!self.is_press_known && step.press().or(step.release()).is_some())
            || before.rows.all[row].is_selected
            || before.rows.focus.is_some_and(|(_, focused)| focused == row)
            // A screen reader names its target itself.
            || matches!(step, Step::ScreenReader(_));
        assert!(
            is_meant,
            "an action changed the record {name:?}, which the user had not pressed, selected or typed in"
        );
    }
}

fn check_focus(outcome: &Outcome) {
    let (before, after) = (&outcome.before.rows, &outcome.after.rows);
    if let (Some((node, row)), Some((later_node, later_row))) = (before.focus, after.focus)
        && node == later_node
    {
        assert_same("the focus", (before, row), (after, later_row));
    }
}

fn check_selection(before: &Rows, after: &Rows) {
    for view in before.all.iter().filter(|row| row.is_selected).map(|row| row.view) {
        // A view may well select the neighbour of a record that went, and an app one that is new.
        if let Some((row, later_row)) = before.selected_in(view).zip(after.selected_in(view))
            && after.find(&before.all[row]).and(before.find(&after.all[later_row])).is_some()
        {
            assert_same("the selection", (before, row), (after, later_row));
        }
    }
}

fn assert_same(what: &str, (rows, row): (&Rows, usize), (later, later_row): (&Rows, usize)) {
    assert!(
        !rows.differs(row, later, later_row),
        "{what} went to the row {:?}, but the user had chosen {:?}",
        later.all[later_row].words(),
        rows.all[row].words()
    );
}
