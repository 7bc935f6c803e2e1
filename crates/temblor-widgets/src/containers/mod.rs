//! Widgets that hold and arrange others.

mod collapsible;
mod panel;
mod screen_stack;
mod scroll_view;
mod separator;
mod splitter;
mod tabs;

pub use collapsible::Collapsible;
pub use panel::{Border, Panel, PanelBuilder, PanelLook};
pub use screen_stack::{ScreenShown, ScreenStack, ScreenTransition};
pub use scroll_view::{ScrollAxes, ScrollView, Scrolled};
pub use separator::Separator;
pub use splitter::Splitter;
pub use tabs::Tabs;
use temblor_core::{NodeId, Position, View};

/// The children that count as a container's pages, panes or screens, hidden or not.
fn content_children(view: &View) -> Vec<NodeId> {
    let ui = view.ui();
    let floats = |child: NodeId| matches!(ui.style(child).position, Position::Overlay(_));
    let children = ui.children(view.id()).iter().copied();
    children.filter(|&child| !ui.is_decorator(child) && !floats(child)).collect()
}
