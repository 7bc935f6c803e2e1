//! Widgets that hold and arrange others.

mod collapsible;
mod page_offset;
mod panel;
mod screen_stack;
mod scroll_view;
mod separator;
mod splitter;
mod tabs;

pub use collapsible::{Collapsible, CollapsibleBuilder};
pub use panel::{Border, Panel, PanelBuilder, PanelLook};
pub use screen_stack::{ScreenShown, ScreenStack, ScreenStackBuilder, ScreenTransition};
pub use scroll_view::{ScrollAxes, ScrollView, ScrollViewBuilder, Scrolled};
pub use separator::Separator;
pub use splitter::{PaneSizes, ParsePaneSizesError, Splitter};
pub use tabs::{TabCloseRequested, TabMoved, Tabs, TabsBuilder};
use temblor_core::paint::Rect;
use temblor_core::{Context, NodeId, Position, Scroller, Ui, View};

use crate::Label;

/// The children that count as a container's pages, panes or screens, hidden or not.
pub(crate) fn content_children(view: &View) -> Vec<NodeId> {
    content_children_of(view.ui(), view.id())
}

pub(crate) fn content_children_of(ui: &Ui, container: NodeId) -> Vec<NodeId> {
    let floats = |child: NodeId| matches!(ui.style(child).position, Position::Overlay(_));
    let children = ui.children(container).iter().copied();
    children.filter(|&child| !ui.is_decorator(child) && !floats(child)).collect()
}

/// The part of a container through which its children show, under a header that ends at `top`.
fn below(view: &View, top: f64) -> Rect {
    Rect { y0: top.min(view.size().height), ..view.rect() }
}

/// Brings the focus out to the container from a child that is about to go out of sight. An edit
/// in progress there is committed first.
fn take_focus_from(cx: &mut Context, child: NodeId) {
    let (id, ui) = (cx.id(), cx.ui_mut());
    if ui.has_focus_within(child) {
        ui.commit_edits(id);
        ui.focus(id);
    }
}

/// Lets a pane or a screen that is a bare label scroll its text, as a container would its children.
fn scroll_if_label(ui: &mut Ui, child: NodeId) {
    if ui.downcast::<Label>(child).is_some() {
        Scroller::add_to(ui, child);
    }
}
