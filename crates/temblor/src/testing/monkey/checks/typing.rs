//! Checks that typed text is committed, or given up where the user can tell.
//!
//! The monkey types a marker, which is text that occurs nowhere else, and follows it until its
//! field no longer holds it. A field on its own needs no check, because the app reads its text.

use std::any::Any;

use temblor_core::NodeId;
use temblor_core::accesskit::Role;

use super::events::field;
use crate::testing::Harness;
use crate::testing::monkey::Outcome;
use crate::testing::monkey::step::{CONFIRMING_KEYS, Step};

#[derive(Default)]
pub(in crate::testing::monkey) struct TypingCheck {
    edit: Option<Edit>,
    /// The focused node, and the numbers that it has stood for since it got the focus.
    numbers: (Option<NodeId>, Vec<f64>),
}

struct Edit {
    field: NodeId,
    marker: String,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// A field that a table has laid over a cell.
    Cell,
    /// A field in a row, which may be handed to another record.
    Row,
    Number,
}

impl TypingCheck {
    pub(in crate::testing::monkey) fn is_following(&self) -> bool {
        self.edit.is_some()
    }

    pub(in crate::testing::monkey) fn before_step<S: Any>(&mut self, screen: &Harness<S>) {
        let ui = screen.ui();
        // The monkey's own probes move the focus between steps, which may have ended the edit.
        self.edit.take_if(|edit| !edit.is_in_field(screen));
        if self.edit.is_none() {
            let focused = ui.focused(screen.window);
            if self.numbers.0 != focused {
                self.numbers = (focused, Vec::new());
            }
            self.numbers.1.extend(focused.and_then(|node| number_of(screen, node)));
        }
    }

    pub(in crate::testing::monkey) fn after_step<S: Any>(
        &mut self,
        screen: &Harness<S>,
        outcome: &Outcome,
    ) {
        if let Some(edit) = self.edit.take() {
            edit.check_commands(outcome);
            if !edit.is_in_field(screen) {
                edit.check_end(screen, outcome, &self.numbers.1);
            } else if screen.ui().has_focus_within(edit.field) {
                // The field's own menu may have the focus, and the edit goes on under that.
                self.edit = Some(edit);
            } else {
                edit.check_left_behind(screen);
            }
        } else if let Step::TypeMarker(marker) = outcome.step {
            self.edit = Edit::begin(screen, outcome, marker);
        }
    }
}

impl Edit {
    fn begin<S: Any>(screen: &Harness<S>, outcome: &Outcome, marker: &str) -> Option<Self> {
        let field = screen.ui().focused(screen.window)?;
        let described = screen.screen_reader.node(field)?;
        let kind = match (described.role(), described.parent()?.role()) {
            (Role::SpinButton, _) => Kind::Number,
            (_, Role::Grid) => Kind::Cell,
            _ => outcome.after.rows.focus.map(|_| Kind::Row)?,
        };
        Some(Self { field, marker: marker.into(), kind }).filter(|edit| edit.is_in_field(screen))
    }

    fn is_in_field<S: Any>(&self, screen: &Harness<S>) -> bool {
        field(screen.ui(), self.field).is_some_and(|field| field.text().contains(&self.marker))
    }

    fn is_among(&self, texts: &[String]) -> bool {
        texts.iter().any(|text| text.contains(&self.marker))
    }

    fn check_commands(&self, outcome: &Outcome) {
        assert!(
            self.kind == Kind::Row || !self.is_among(&outcome.events.texts_at_commands),
            "a command ran while the typed text {:?} was neither committed nor given up",
            self.marker
        );
    }

    fn check_left_behind<S: Any>(&self, screen: &Harness<S>) {
        let shows_error = field(screen.ui(), self.field).is_some_and(|it| it.error().is_some());
        assert!(
            self.kind == Kind::Row || shows_error,
            "the focus moved on while the typed text {:?} was neither committed nor given up",
            self.marker
        );
    }

    /// The field has gone, or no longer holds the marker.
    fn check_end<S: Any>(&self, screen: &Harness<S>, outcome: &Outcome, former_numbers: &[f64]) {
        let Outcome { step, events, after, .. } = outcome;
        let marker = &self.marker;
        let confirms = matches!(step, Step::Keys(keys) if CONFIRMING_KEYS.contains(keys));
        if self.kind == Kind::Number {
            if let Some(number) = number_of(screen, self.field).filter(|_| confirms) {
                assert!(
                    former_numbers.contains(&number),
                    "the typed text {marker:?} was given up, but a part of it left the value {number}"
                );
            }
            return;
        }
        // Keys and screen readers may erase it on purpose, and a click may delete its record.
        let may_be_wanted = match step {
            Step::Pointer(..) | Step::Touch(..) => {
                self.kind == Kind::Row && !events.clicked.is_empty()
            }
            Step::ChangeData { .. } => !is_focused_record_kept(outcome),
            _ => step.is_action() && !confirms,
        };
        let is_committed = match (&after.records, self.kind) {
            (_, Kind::Cell) if events.cell_was_offered => true,
            (Some(records), _) => records.iter().any(|record| record.content.contains(marker)),
            (None, Kind::Row) => self.is_among(&events.texts_left),
            (None, _) => screen.labels().iter().any(|label| label.contains(marker)),
        };
        assert!(
            may_be_wanted || is_committed || !screen.announcements().is_empty(),
            "the typed text {marker:?} was lost: it was not committed, and the user was not told"
        );
    }
}

/// Whether the record whose row had the focus is known to be there still, just as it was.
fn is_focused_record_kept(Outcome { before, after, .. }: &Outcome) -> bool {
    let (Some(old), Some(new), Some((_, row))) =
        (&before.records, &after.records, before.rows.focus)
    else {
        return false;
    };
    old.iter().any(|record| before.rows.all[row].shows(&record.name) && new.contains(record))
}

fn number_of<S: Any>(screen: &Harness<S>, node: NodeId) -> Option<f64> {
    screen.screen_reader.node(node)?.data().numeric_value()
}
