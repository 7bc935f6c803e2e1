//! The widgets of a form, kept in line with its description.

use temblor::prelude::*;
use temblor::{Modality, Overlay, Position};

use super::controls;
use super::field_input::Scrub;
use super::form::{Face, Form, Row};
use crate::studio::on;

const LABEL_WIDTH: f64 = 112.0;
const INDENT: f64 = 12.0;
const TAIL_WIDTH: f64 = 24.0;

pub(super) struct Rows {
    parent: NodeId,
    built: Vec<Built>,
}

struct Built {
    row: Row,
    node: NodeId,
    label: Handle<Label>,
    tooltip: Handle<Tooltip>,
    /// One for each of the row's controls.
    controls: Vec<NodeId>,
    /// Whether new widgets are to take its place.
    is_stale: bool,
}

impl Rows {
    pub(super) fn add(ui: &mut Ui, section: NodeId) -> Self {
        let parent = ui.add(section, Panel::column().gap(4.0).padding((0.0, 2.0, 2.0, 8.0))).id();
        Self { parent, built: Vec::new() }
    }

    pub(super) fn face(&self, control: NodeId) -> Option<Face> {
        let mut all =
            self.built.iter().flat_map(|built| built.controls.iter().zip(&built.row.controls));
        all.find(|(node, _)| **node == control).map(|(_, control)| control.face.clone())
    }

    /// A popup goes with its row, so the rows that have one are made anew when they are next shown.
    pub(super) fn close_popups(&mut self, ui: &Ui) {
        let is_popup = |node: NodeId| {
            let position = ui.style(node).position;
            matches!(position, Position::Overlay(Overlay { modality: Modality::Popup, .. }))
        };
        for built in &mut self.built {
            built.is_stale |= ui.subtree(built.node).into_iter().any(is_popup);
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, form: Form, typing: Option<NodeId>) {
        let focus = ui.focused(self.parent);
        let focused_row = self
            .built
            .iter()
            .position(|it| focus.is_some_and(|focus| ui.is_within(focus, it.node)));
        let mut former = std::mem::take(&mut self.built).into_iter();
        let mut passed_over = Vec::new();
        for row in form.rows {
            // Rows come and go, but never change their order.
            let ahead = former.as_slice().iter().position(|built| built.suits(&row, typing));
            passed_over.extend(former.by_ref().take(ahead.unwrap_or(0)));
            let built = match ahead.and_then(|_| former.next()) {
                Some(built) => Built { row, ..built },
                None => {
                    let last = self.built.last().map(|built| built.node);
                    let index =
                        ui.children(self.parent).iter().position(|&node| Some(node) == last);
                    Built::new(ui, self.parent, index.map_or(0, |index| index + 1), row)
                }
            };
            built.show(ui, typing);
            self.built.push(built);
        }
        passed_over.into_iter().chain(former).for_each(|built| ui.remove(built.node));

        // Whoever goes by keyboard keeps their place when the control that they used goes away.
        if let Some(index) =
            focused_row.filter(|_| !focus.is_some_and(|it| ui.contains(it) && ui.is_shown(it)))
            && let Some(built) = self.built.get(index).or(self.built.last())
        {
            ui.focus(built.node);
        }
    }
}

impl Built {
    fn new(ui: &mut Ui, parent: NodeId, index: usize, row: Row) -> Self {
        let indent = (INDENT * row.depth as f64).min(LABEL_WIDTH / 2.0);
        let node = ui
            .insert(parent, index, Panel::row().gap(4.0).align(Align::Center).min_height(28.0))
            .id();
        let label =
            Label::new(&*row.label).font_size(12.0).max_lines(2).width(LABEL_WIDTH - indent);
        let label = ui.add(node, label.margin((indent, 0.0, 0.0, 0.0)));
        let tooltip = ui.add(label, Tooltip::new("").with_side(Side::Left));
        let middle =
            ui.add(node, Panel::row().gap(4.0).align(Align::Center).grow(1.0).min_width(0.0)).id();
        let tail = ui.add(node, Panel::row().width(TAIL_WIDTH)).id();
        let homes = std::iter::repeat_n(middle, row.controls.len() - 1).chain([tail]);
        let controls: Vec<_> =
            homes.zip(&row.controls).map(|(home, it)| controls::add(ui, home, it)).collect();
        if let [Face::Field { nudge: Some(_), .. }, _] =
            row.controls.iter().map(|it| &it.face).collect::<Vec<_>>()[..]
        {
            let (scrub, field) = (ui.add(label, Scrub::default()), controls[0]);
            on(ui, scrub, move |studio, ui, input| {
                studio.field_input(ui, field, scrub.id(), *input)
            });
        }
        Self { row, node, label, tooltip, controls, is_stale: false }
    }

    fn suits(&self, row: &Row, typing: Option<NodeId>) -> bool {
        let mut pairs = self.row.controls.iter().zip(&row.controls).zip(&self.controls);
        !self.is_stale
            && (&self.row.label, self.row.depth, self.controls.len())
                == (&row.label, row.depth, row.controls.len())
            && pairs.all(|((old, new), &node)| {
                old.name == new.name && (typing == Some(node) || old.face.is_like(&new.face))
            })
    }

    fn show(&self, ui: &mut Ui, typing: Option<NodeId>) {
        // A value that is given stands out from those that are left to their defaults.
        let is_given =
            matches!(self.row.controls.last().map(|it| &it.face), Some(Face::Tool(_, Some(_))));
        let color = if is_given { ColorRole::Text } else { ColorRole::TextMuted };
        if ui[self.label].look().color != color.into() {
            ui[self.label].set_color(color);
        }
        if ui[self.tooltip].text() != self.row.help {
            ui[self.tooltip].set_text(self.row.help);
        }
        for (&node, control) in self.controls.iter().zip(&self.row.controls) {
            controls::show(ui, node, &control.face, typing == Some(node));
        }
    }
}
