//! The nodes that show rows, and the focus inside them.
//!
//! A node stays with its record while that is in view, and is then given to another. A node that has
//! the focus is held: it stays with its record out of view too, until the events that follow from
//! losing the focus have been handled. If its record goes, the node is removed and not reused, so
//! that nothing which was meant for the record can reach another.

use std::cmp::Reverse;

use temblor_core::paint::Size;
use temblor_core::{
    Align, Changed, Context, Event, Flow, Handle, IntoNode, Length, NodeId, Submitted, Transform,
    Ui,
};

use super::{Face, Row, Rows};
use crate::data::TrackedRow;
use crate::data::identity::Outcome;
use crate::phrase;
use crate::{FocusLeft, SelectionMode, TextInput};

/// Text that the user had typed in a row was given up, because the row's record went or could not
/// be told from others, or because it was refused when a command ran or the focus left.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EditAbandoned {
    /// What the field held.
    pub text: String,
}

impl EditAbandoned {
    pub(in crate::data) fn report(cx: &mut Context, text: String) {
        let id = cx.id();
        let news = cx.translate(phrase::EDIT_NOT_SAVED, &[]);
        cx.ui_mut().announce(id, news);
        cx.emit(Self { text });
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Hold {
    None,
    Focused,
    /// It has lost the focus, and handlers of that may still ask for its row.
    Leaving,
}

pub(super) struct Slot {
    node: Handle<Row>,
    pub row: TrackedRow,
    /// The index that it was last filled for.
    filled: Option<usize>,
    hold: Hold,
    /// A field in it whose text the user has changed, and not yet left.
    typed_in: Option<Handle<TextInput>>,
    /// Whether that text was submitted since the last layout. If the app answers by refreshing the
    /// view, it has taken the text. Otherwise it may be waiting for the focus to leave.
    is_submitted: bool,
    /// Whether it has lost its record, and then the row that took that one's place.
    lost: Option<Option<usize>>,
    /// Whether its index may have another record than the user saw.
    is_unsure: bool,
    cancels_press: bool,
    /// Whether its record's height is known, where rows are measured.
    is_measured: bool,
}

impl Slot {
    pub(super) fn follow(&mut self, outcome: &Outcome, is_resized: bool, scrolled: isize) {
        let Some(former) = self.row.get() else {
            self.lost = self.lost.map(|heir| outcome.heir(heir?));
            return;
        };
        self.row.set(outcome.likely(former));
        self.is_unsure |= outcome.certain(former).is_none();
        let has_moved = self.row.get() != former.checked_add_signed(scrolled);
        self.cancels_press |= self.is_unsure || has_moved || (outcome.is_inferred && is_resized);
        if self.row.get().is_none() {
            self.lost = Some(outcome.heir(former));
        }
    }

    fn focused_control(&self, ui: &Ui) -> Option<usize> {
        controls(ui, self.node).position(|id| ui.has_focus(id))
    }

    fn typed(&self, ui: &Ui) -> Option<String> {
        Some(ui.get(self.typed_in?)?.text().to_owned())
    }

    /// Fills the node again, and keeps what the user is typing from being overwritten.
    fn refill(&mut self, cx: &mut Context, fill: impl FnOnce(&mut Ui) -> Face) {
        let field = self.typed_in.filter(|&field| cx.ui().contains(field));
        let typed = field.map(|it| (it, cx.ui()[it].text().to_owned(), cx.ui()[it].selection()));
        let (face, is_unsure) = (fill(cx.ui_mut()), std::mem::take(&mut self.is_unsure));
        if cx.ui().get(self.node).is_some_and(|row| *row.face() != face) {
            cx.ui_mut()[self.node].set_face(face);
        }
        let Some((field, text, selection)) = typed else { return };
        if cx.ui().get(field).is_none_or(|field| field.text() == text) {
            return;
        }
        if is_unsure {
            let id = cx.id();
            self.typed_in = None;
            cx.ui_mut().focus(id);
            EditAbandoned::report(cx, text);
        } else {
            cx.ui_mut()[field].set_text(text);
            cx.ui_mut()[field].select(selection);
        }
    }
}

/// The widgets in a row that take the focus.
fn controls(ui: &Ui, node: Handle<Row>) -> impl Iterator<Item = NodeId> {
    ui.subtree(node).into_iter().filter(|&id| ui.is_reachable(id) && ui.is_focusable(id))
}

impl Rows {
    /// The node that shows a row, unless the app has removed or hidden it.
    pub(in crate::data) fn node_of(&self, ui: &Ui, row: usize) -> Option<Handle<Row>> {
        let slot = self.slots.iter().find(|slot| slot.row.get() == Some(row))?;
        Some(slot.node).filter(|&node| ui.contains(node) && ui.is_visible(node))
    }

    /// The nodes that show rows, from the top.
    pub(in crate::data) fn nodes(&self, ui: &Ui) -> Vec<(usize, Handle<Row>)> {
        let nodes = self.slots.iter().filter_map(|slot| Some((slot.row.get()?, slot.node)));
        let mut nodes: Vec<_> = nodes.filter(|&(_, node)| ui.contains(node)).collect();
        nodes.sort_unstable_by_key(|&(row, _)| row);
        nodes
    }

    pub(super) fn held_rows(&self) -> impl Iterator<Item = usize> {
        self.slots.iter().filter(|slot| slot.hold != Hold::None).filter_map(|slot| slot.row.get())
    }

    /// A node that can be filled with any row for a moment, since the user is not in it.
    pub(in crate::data) fn spare_node(&mut self, cx: &mut Context) -> Option<Handle<Row>> {
        let is_spare = |slot: &Slot| {
            let ui = cx.ui();
            slot.hold == Hold::None && ui.contains(slot.node) && !ui.has_focus_within(slot.node)
        };
        let index = self.slots.iter().position(is_spare).or_else(|| self.add_slot(cx))?;
        Some(self.slots[index].node)
    }

    fn focused_slot(&self, cx: &Context) -> Option<usize> {
        let (ui, id) = (cx.ui(), cx.id());
        let node = ui.lineage(ui.focused(id)?).find(|&node| ui.parent(node) == Some(id))?;
        self.slots.iter().position(|slot| slot.node.id() == node)
    }

    /// If the focus is in a row, that row, and which of its controls has the focus.
    pub(super) fn focused_control(&self, cx: &Context) -> Option<(usize, usize)> {
        let slot = &self.slots[self.focused_slot(cx)?];
        slot.row.get().zip(slot.focused_control(cx.ui()))
    }

    /// Keeps up with which node has the focus, and with what is typed there.
    pub(in crate::data) fn note_focus(&mut self, cx: &mut Context, event: &Event) {
        // By the time of the next input, everything that followed from the last has been handled.
        let is_input = matches!(
            event,
            Event::PointerDown(_) | Event::PointerMoved(_) | Event::KeyDown(_) | Event::Wheel(_)
        );
        let focused = self.focused_slot(cx);
        for (index, slot) in self.slots.iter_mut().enumerate() {
            let is_focused = focused == Some(index);
            if is_focused && slot.hold != Hold::Focused {
                self.cursor = slot.row.get().or(self.cursor);
                cx.request_paint();
                self.is_pointer_taken &= matches!(event, Event::PointerDown(_));
            }
            slot.hold = match slot.hold {
                _ if is_focused => Hold::Focused,
                Hold::Focused => Hold::Leaving,
                Hold::Leaving if !is_input => Hold::Leaving,
                Hold::Leaving | Hold::None => Hold::None,
            };
            slot.typed_in.take_if(|_| slot.hold == Hold::None);
            if let &Event::Emitted { source, event } = event {
                if is_focused && event.is::<Changed>() && cx.ui().focused(cx.id()) == Some(source) {
                    (slot.typed_in, slot.is_submitted) = (cx.ui().downcast(source), false);
                } else if event.is::<Submitted>()
                    && slot.typed_in.is_some_and(|it| it.id() == source)
                {
                    slot.is_submitted = true;
                    cx.request_layout();
                } else if event.is::<FocusLeft>() {
                    slot.typed_in.take_if(|field| field.id() == source);
                }
            }
        }
    }

    /// Cancels what the user had begun in nodes whose records are gone or in doubt.
    pub(super) fn retire_lost_nodes(&mut self, cx: &mut Context) {
        self.slots.retain(|slot| cx.ui().contains(slot.node));
        let id = cx.id();
        let focused = self.focused_slot(cx);
        for index in (0..self.slots.len()).rev() {
            let slot = &mut self.slots[index];
            // The view's own presses are followed by their row, and its scrolling has none.
            if std::mem::take(&mut slot.cancels_press)
                && !(self.is_pointer_taken || cx.has_pointer())
            {
                cx.ui_mut().cancel_press(slot.node);
            }
            let Some(heir) = slot.lost.take() else { continue };
            if focused != Some(index) && slot.hold == Hold::None {
                continue;
            }
            if focused == Some(index) {
                // The rest of what is being typed must not land in the heir's field.
                let field = cx.ui().focused(id).and_then(|it| cx.ui().downcast::<TextInput>(it));
                let control = slot.focused_control(cx.ui()).filter(|_| field.is_none());
                (self.cursor, self.wanted_focus) = (heir, heir.zip(control));
                cx.ui_mut().focus(id);
            }
            let slot = self.slots.remove(index);
            if let Some(text) = slot.typed(cx.ui()).filter(|_| !slot.is_submitted) {
                EditAbandoned::report(cx, text);
            }
            cx.ui_mut().remove(slot.node);
        }
    }

    /// Adds a node with no row, unless the view lies as deep as the tree allows.
    fn add_slot(&mut self, cx: &mut Context) -> Option<usize> {
        let (id, spacing, row) = (cx.id(), cx.theme().spacing, TrackedRow::default());
        let node = Row::new(row.clone()).at(0.0, 0.0).flow(Flow::Row).align(Align::Center);
        let node = node.padding((spacing.medium, 0.0)).gap(spacing.small);
        // First, so that whatever else is in the view stays in front.
        let node = cx.ui_mut().try_insert_part(id, 0, node).ok()?;
        let (filled, typed_in, is_submitted, lost, is_unsure, cancels_press) = Default::default();
        let hold = Hold::None;
        self.slots.push(Slot {
            node,
            row,
            filled,
            hold,
            typed_in,
            is_submitted,
            lost,
            is_unsure,
            cancels_press,
            is_measured: false,
        });
        self.size_node(cx.ui_mut(), node);
        Some(self.slots.len() - 1)
    }

    pub(super) fn resize_nodes(&mut self, cx: &mut Context) {
        self.slots.retain(|slot| cx.ui().contains(slot.node));
        for slot in &mut self.slots {
            slot.is_submitted &= self.stale;
        }
        self.slots.iter().for_each(|slot| self.size_node(cx.ui_mut(), slot.node));
    }

    fn size_node(&self, ui: &mut Ui, node: Handle<Row>) {
        let least = self.is_measuring.then(|| Size::new(self.row_width, self.pitch()));
        if ui[node].least_size != least {
            ui[node].least_size = least;
        }
        ui.restyle(node, |style| {
            style.width = self.row_width.into();
            match least {
                // The row sets its own least height, which depends on its text.
                Some(_) => style.height = Length::Auto,
                None => (style.height, style.min_height) = (self.pitch().into(), Length::Auto),
            }
        });
    }

    /// The rows whose nodes have been measured.
    pub(super) fn seen_rows(&self) -> impl Iterator<Item = usize> {
        self.slots.iter().filter(|slot| slot.is_measured).filter_map(|slot| slot.row.get())
    }

    /// The height that layout has given each row that has a node.
    pub(super) fn take_heights(&mut self, ui: &Ui) -> Vec<(usize, f64)> {
        let least = self.pitch();
        let height = |slot: &mut Slot| {
            let row = slot.row.get().filter(|_| slot.filled.is_some() && ui.contains(slot.node))?;
            slot.is_measured = true;
            Some((row, ui.bounds(slot.node).height().max(least)))
        };
        self.slots.iter_mut().filter_map(height).collect()
    }

    /// Gives each of `wanted` a node, and removes the nodes that are left over.
    pub(super) fn assign_nodes(&mut self, cx: &mut Context, wanted: std::ops::Range<usize>) {
        self.slots.retain(|slot| cx.ui().contains(slot.node));
        let (mut has_node, mut free) = (vec![false; wanted.len()], Vec::new());
        for (index, slot) in self.slots.iter().enumerate() {
            let place = slot.row.get().filter(|row| wanted.contains(row));
            let is_needed = place
                .is_some_and(|row| !std::mem::replace(&mut has_node[row - wanted.start], true));
            if !is_needed && slot.hold == Hold::None {
                slot.row.set(None);
                free.push(index);
            }
        }
        // The topmost node gets the topmost row, so after a leap each is where it was.
        free.sort_unstable_by_key(|&index| Reverse(self.slots[index].filled));
        for row in wanted.clone().filter(|row| !has_node[row - wanted.start]) {
            let Some(index) = free.pop().or_else(|| self.add_slot(cx)) else { break };
            let slot = &mut self.slots[index];
            slot.row.set(Some(row));
            slot.is_measured = false;
            // A finger that scrolls, or a drag of rows, goes on though its first node is reused.
            if slot.filled.take().is_some() && !self.is_pointer_taken && !cx.has_pointer() {
                cx.ui_mut().cancel_press(slot.node);
            }
        }
        free.sort_unstable();
        for index in free.into_iter().rev() {
            cx.ui_mut().remove(self.slots.remove(index).node);
        }
    }

    /// Places the nodes, and fills those that have a new row, or all of them when they are stale.
    pub(super) fn fill_nodes(
        &mut self,
        cx: &mut Context,
        mut fill: impl FnMut(&mut Ui, Handle<Row>, usize) -> Face,
    ) {
        let stale = std::mem::take(&mut self.stale);
        // Tab stops in one row only, so that it can leave the view.
        let focused = self.focused_slot(cx).and_then(|index| self.slots[index].row.get());
        let current = self.cursor.filter(|row| self.visible().contains(row));
        let tab_row = focused.or(current).unwrap_or(self.visible().start);
        for at in 0..self.slots.len() {
            let top = self.slots[at].row.get().map_or(0.0, |row| self.node_span(row).start);
            let slot = &mut self.slots[at];
            let (node, ui) = (slot.node, cx.ui_mut());
            let Some(index) = slot.row.get().filter(|_| ui.contains(node)) else { continue };
            let selected =
                (self.mode != SelectionMode::None).then(|| self.selection.contains(index));
            let is_new = slot.filled.replace(index) != Some(index);
            if is_new || ui[node].selected != selected {
                ui[node].selected = selected;
            }
            ui.set_transform(node, Transform::IDENTITY.moved(0.0, top));
            ui.set_tab_stop(node, index == tab_row);
            if stale && std::mem::take(&mut slot.is_submitted) {
                slot.typed_in = None;
            }
            if is_new || stale {
                slot.refill(cx, |ui| fill(ui, node, index));
                if let Some(look) = &self.look {
                    let look = look(cx.ui(), index);
                    Row::set_look(cx.ui_mut(), node, look);
                }
            }
            // The node may be as tall as it was, so layout would have nothing to report.
            if self.is_measuring && !slot.is_measured {
                cx.request_layout();
            }
        }
        if let Some((row, place)) = self.wanted_focus.take() {
            let (id, ui) = (cx.id(), cx.ui_mut());
            let node = self.node_of(ui, row);
            let control = node.and_then(|node| controls(ui, node).take(place + 1).last());
            ui.focus(control.unwrap_or(id));
        }
    }
}
