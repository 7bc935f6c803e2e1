//! The forms as keyed lists of rows.

use std::mem::{Discriminant, discriminant};
use std::rc::Rc;

use temblor::prelude::*;
use temblor::{Modality, Overlay, Position, TextInputKind};

use super::controls::BoundControl;
use super::field_input::Scrub;
use super::form::{Control, ControlKind, Row};
use super::{SECTIONS, describe, subject};
use crate::studio::{Studio, defer, state};

const LABEL_WIDTH: f64 = 112.0;
const INDENT: f64 = 12.0;
const ACTION_WIDTH: f64 = 24.0;

/// A row's description. It holds closures, which cannot be compared, so a new description always
/// counts as a change. That also puts a control back when the edit that it asked for was refused.
#[derive(Clone)]
pub(super) struct KeyedRow {
    key: Rc<RowKey>,
    pub row: Rc<Row>,
}

impl PartialEq for KeyedRow {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.row, &other.row)
    }
}

/// What two rows must share for one set of widgets to show both.
#[derive(PartialEq, Eq, Hash)]
struct RowKey {
    /// This changes when no row may keep its widgets.
    epoch: u64,
    label: String,
    depth: usize,
    controls: Vec<ControlKey>,
}

#[derive(PartialEq, Eq, Hash)]
struct ControlKey {
    name: String,
    kind: Discriminant<ControlKind>,
    is_multi_line: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Forms {
    /// The rows of each section, and the panel that shows them.
    sections: [(Signal<Vec<KeyedRow>>, Handle<Panel>); SECTIONS.len()],
    /// Where the caret goes in the field that is about to replace the focused one.
    caret: Signal<Option<usize>>,
}

impl Forms {
    pub(super) fn new(ui: &mut Ui) -> Self {
        let sections = SECTIONS.map(|_| (ui.signal(Vec::new()), ui.reserve()));
        let forms = Self { sections, caret: ui.signal(None) };
        let causes = |ui: &Ui| {
            let studio = state(ui);
            let edits = (studio.revision(), studio.adjusting(), studio.adjustment_count);
            ((subject(ui), studio.interruptions), edits)
        };
        let (mut epoch, mut last) = (0, (None, 0));
        ui.follow(ui.root(), causes, move |ui, (now, _)| {
            let (is_new_subject, is_interrupted) = (now.0 != last.0, now.1 != last.1);
            if !is_new_subject {
                forms.keep_focus(ui);
            }
            // A popup goes with its row, so new rows close it.
            epoch += u64::from(is_new_subject || (is_interrupted && forms.has_popup(ui)));
            last = now;
            forms.describe_rows(ui, epoch);
        });
        forms
    }

    pub(super) fn section(self, index: usize) -> NewNode<Collapsible> {
        let (rows, list) = self.sections[index];
        Collapsible::new(SECTIONS[index])
            .open()
            .visible_if(move |ui| !ui[rows].is_empty())
            .with_children(
                Panel::column().gap(4.0).padding((0.0, 2.0, 2.0, 8.0)).known_as(list).each(
                    rows,
                    |row| Rc::clone(&row.key),
                    move |ui, row| self.row(ui, row),
                ),
            )
    }

    fn describe_rows(self, ui: &mut Ui, epoch: u64) {
        // A field of several lines stays while the user types in it, even if its last line break goes.
        let field = state(ui).adjusting().and_then(|it| ui.get(ui.downcast::<TextInput>(it)?));
        let kept = field
            .filter(|it| it.kind() == TextInputKind::MultiLine)
            .map(|it| it.settings().label.clone());
        let control_key = |Control { name, kind }: &Control| ControlKey {
            name: name.clone(),
            kind: discriminant(kind),
            is_multi_line: matches!(kind, ControlKind::Field { text, .. } if text.contains('\n') || kept.as_ref() == Some(name)),
        };
        let keyed = |row: Row| {
            let controls = row.controls.iter().map(control_key).collect();
            let key = RowKey { epoch, label: row.label.clone(), depth: row.depth, controls };
            KeyedRow { key: Rc::new(key), row: Rc::new(row) }
        };
        for ((rows, _), form) in self.sections.into_iter().zip(describe(state(ui).editor())) {
            ui[rows] = form.rows.into_iter().map(keyed).collect();
        }
    }

    fn has_popup(self, ui: &Ui) -> bool {
        self.sections.iter().flat_map(|&(_, list)| ui.subtree(list)).any(|node| {
            matches!(
                ui.style(node).position,
                Position::Overlay(Overlay { modality: Modality::Popup, .. })
            )
        })
    }

    /// If the coming change removes or hides the focused control, this focuses the row in its place.
    fn keep_focus(self, ui: &mut Ui) {
        let Some(focus) = ui.focused(ui.root()) else { return };
        let place = self.sections.iter().find_map(|&(_, list)| {
            Some((list, ui.children(list).iter().position(|&row| ui.is_within(focus, row))?))
        });
        let Some((list, index)) = place else { return };
        defer(ui, move |_, ui| {
            let (caret, rows) = (ui[self.caret].take(), ui.children(list));
            let is_lost = !ui.contains(focus) || !ui.is_shown(focus);
            let Some(&row) = rows.get(index).or(rows.last()).filter(|_| is_lost) else { return };
            ui.focus(row);
            let field = ui.focused(row).and_then(|it| ui.downcast::<TextInput>(it));
            if let Some((field, caret)) = field.zip(caret) {
                ui[field].select(caret..caret);
            }
        });
    }

    fn row(self, ui: &mut Ui, signal: Signal<KeyedRow>) -> NewNode<Panel> {
        let KeyedRow { key, row } = signal.get(ui);
        let bound = |index| BoundControl { row: signal, index, caret: self.caret };
        let mut controls: Vec<_> = (key.controls.iter().enumerate())
            .map(|(index, it)| bound(index).build(ui, &it.name, it.is_multi_line))
            .collect();
        let action = controls.pop();

        // A value that is given stands out from those that are left to their defaults.
        let color = move |ui: &Ui| match ui[signal].row.controls.last().map(|it| &it.kind) {
            Some(ControlKind::Tool(_, Some(_))) => ColorRole::Text,
            _ => ColorRole::TextMuted,
        };
        let is_number = matches!(
            &row.controls[..],
            [Control { kind: ControlKind::Field { step: Some(_), .. }, .. }, _]
        );
        let (first, scrub) = (bound(0), ui.reserve());
        let scrub = is_number.then(|| {
            Scrub::default().known_as(scrub).when_with_state(
                move |ui, studio: &mut Studio, input| {
                    first.handle_input(studio, ui, scrub.id(), *input);
                },
            )
        });
        let indent = (INDENT * row.depth as f64).min(LABEL_WIDTH / 2.0);
        let label = Label::new(&*row.label)
            .font_size(12.0)
            .max_lines(2)
            .width(LABEL_WIDTH - indent)
            .margin((indent, 0.0, 0.0, 0.0))
            .follow(color, Label::set_color)
            .with_children((
                Tooltip::new("")
                    .with_side(Side::Left)
                    .follow(move |ui| ui[signal].row.help, Tooltip::set_text),
                scrub,
            ));
        Panel::row().gap(4.0).align(Align::Center).min_height(28.0).with_children((
            label,
            Panel::row()
                .gap(4.0)
                .align(Align::Center)
                .grow(1.0)
                .min_width(0.0)
                .with_children(controls),
            Panel::row().width(ACTION_WIDTH).with_children(action),
        ))
    }
}
