//! Closing and moving tabs for the user.
//!
//! The tabs tell the app first, and act once its handlers and bindings have run. So where the pages come
//! from a list, the app changes the list, and the tabs find that nothing is left to do.

use std::time::Duration;

use temblor_core::{Changed, Context, Handle, NodeId, TimeSource, Ui};

use super::Tabs;
use crate::containers::content_children_of;
use crate::phrase;
use crate::shared::numbered;

/// The user asked to close a tab. Its page is removed, unless a handler calls [`Tabs::refuse_close`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TabCloseRequested {
    /// The page.
    pub page: NodeId,
    /// Its place among the pages, from 0.
    pub index: usize,
}

/// The user has dragged a tab to another place, or sent it there by key. Its page is moved after the handlers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TabMoved {
    /// The page.
    pub page: NodeId,
    /// The place that it had among the pages, from 0.
    pub from: usize,
    /// The place that it gets, once it has been taken out of the old one.
    pub to: usize,
}

impl Tabs {
    pub(super) fn request_close(&mut self, cx: &mut Context, page: Option<NodeId>) {
        let tab = page.and_then(|page| self.strip.tab_of(page));
        let Some(tab) = tab.filter(|tab| tab.closable && tab.enabled) else { return };
        let (page, index, was_selected, id) = (tab.page, tab.index, self.page == page, cx.id());
        cx.consume();
        cx.ui_mut().commit_edits(id);
        cx.emit(TabCloseRequested { page, index });
        self.closing.push(page);
        after_handlers(cx, move |ui, tabs| {
            let is_allowed = ui[tabs].closing.extract_if(.., |it| *it == page).count() > 0;
            if is_allowed && ui.contains(page) && ui.parent(page) == Some(id) {
                ui.remove(page);
            }
            if was_selected && !ui.contains(page) {
                ui.emit(tabs, Changed);
            }
        });
    }

    /// Moves a page's tab to `position` in the strip, if there is such a place.
    pub(super) fn request_move(&self, cx: &mut Context, page: NodeId, position: usize) {
        let places = self.strip.tab_of(page).zip(self.strip.tabs.get(position));
        let Some((from, to)) = places.map(|(tab, other)| (tab.index, other.index)) else { return };
        if from == to {
            return;
        }
        cx.emit(TabMoved { page, from, to });
        after_handlers(cx, move |ui, tabs| {
            let pages = content_children_of(ui, tabs.id());
            let other = pages.get(to).filter(|_| pages.contains(&page));
            if let Some(index) = ui.children(tabs).iter().position(|child| Some(child) == other) {
                // It stays with its parent, and so cannot fail.
                _ = ui.move_to(page, tabs, index);
                ui.announce(tabs, numbered(ui, tabs.id(), phrase::TAB_MOVED, position));
            }
        });
    }

    /// Moves a page's tab by one place.
    pub(super) fn request_step(&self, cx: &mut Context, page: Option<NodeId>, step: isize) {
        let position = page.and_then(|page| self.strip.position_of(page));
        if let Some((page, position)) = page.zip(position).filter(|_| self.reorderable) {
            cx.consume();
            self.request_move(cx, page, position.wrapping_add_signed(step));
        }
    }
}

fn after_handlers(cx: &mut Context, work: impl FnOnce(&mut Ui, Handle<Tabs>) + 'static) {
    let (id, ui) = (cx.id(), cx.ui_mut());
    let timer = ui.after(id, Duration::ZERO, move |ui| {
        if let Some(tabs) = ui.downcast(id) {
            work(ui, tabs);
        }
    });
    ui.set_time_source(timer, TimeSource::Real);
}
