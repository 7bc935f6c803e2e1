//! Widgets that hold others.

use temblor::{
    Changed, Collapsible, Panel, ScreenShown, ScreenStack, ScreenTransition, ScrollAxes,
    ScrollView, Scrolled, Separator, Side, Splitter, TabCloseRequested, TabMoved, Tabs, ThemeColor,
    Ui,
};

use super::gestures::with_gestures;
use crate::catalog::theme;
use crate::describe::Description;
use crate::describe::codec::{choice, theme_color};
use crate::{Catalog, Node, Property};

pub(super) const FAMILY: &str = "Containers";

scene_values! {
ScrollAxes => choice([
    ("vertical", Self::Vertical),
    ("horizontal", Self::Horizontal),
    ("both", Self::Both),
]),
ScreenTransition => choice([
    ("cut", Self::Cut),
    ("fade", Self::Fade),
    ("zoom", Self::Zoom),
    ("from_left", Self::Slide(Side::Left)),
    ("from_right", Self::Slide(Side::Right)),
    ("from_top", Self::Slide(Side::Top)),
    ("from_bottom", Self::Slide(Side::Bottom)),
]),
}

pub(super) fn register(catalog: &mut Catalog) {
    catalog.register(with_gestures(panel()));
    sections(catalog);
    catalog.register(
        Description::new("scroll_view", "Scrolls children that are too large for it.", || {
            ScrollView::new("")
        })
        .family(FAMILY)
        .container()
        .declared()
        .event::<Scrolled>("scroll", "It was scrolled.")
        .action("scroll_to_start", "Scrolls it to its top left.", |view| {
            view.set_offset((0.0, 0.0))
        })
        .action(
            "scroll_to_end",
            "Scrolls it to the last of its content.",
            ScrollView::scroll_to_end,
        )
        .sample("size", [200.0, 120.0]),
    );
    let page = |title: &str| Node::new("panel").with("name", title).with("padding", 12.0);
    catalog.register(
        Description::new(
            "tabs",
            "Shows one child at a time, under a row of their `name`s.",
            || Tabs::new(""),
        )
        .family(FAMILY)
        .container()
        .declared()
        .input::<Changed>("change", "The user chose another page.")
        .input::<TabCloseRequested>("close", "The user closed a tab, whose page is about to go.")
        .input::<TabMoved>("move", "The user moved a tab.")
        .sample("size", [240.0, 140.0])
        .sample_child(page("First"))
        .sample_child(page("Second")),
    );
    catalog.register(
        Description::new("separator", "A line between its neighbours.", Separator::new)
            .family(FAMILY),
    );
}

fn sections(catalog: &mut Catalog) {
    let pane = || Node::new("panel").with("card", true).with("padding", 8.0);
    catalog.register(
        Description::new(
            "splitter",
            "Sets its children side by side, with dividers to drag.",
            || Splitter::row(""),
        )
        .family(FAMILY)
        .container()
        .declared()
        .input::<Changed>("change", "The user moved a divider.")
        .sample("size", [240.0, 120.0])
        .sample_child(pane())
        .sample_child(pane()),
    );
    catalog.register(
        Description::new("collapsible", "A title that shows or hides its children.", || {
            Collapsible::new("")
        })
        .family(FAMILY)
        .container()
        .declared()
        .input::<Changed>("change", "The user opened or shut it.")
        .sample("title", "Section")
        .sample("open", true),
    );
    catalog.register(
        Description::new(
            "screen_stack",
            "Shows one child at a time, as a screen: the last that is visible.",
            ScreenStack::new,
        )
        .family(FAMILY)
        .container()
        .declared()
        .event::<ScreenShown>("change", "Another screen has come to rest on top.")
        .action("pop", "Goes back, and removes the screen that showed.", ScreenStack::pop)
        .sample("size", [240.0, 160.0])
        .sample_child(pane()),
    );
}

fn panel() -> Description<Panel> {
    let background = Property::of_node("background", "The fill.", theme_color(), None, fill)
        .read_by(|ui, node| {
            theme_color().encode(&ui[ui.downcast::<Panel>(node)?].look().background?)
        });
    Description::new("panel", "Arranges other widgets.", Panel::column)
        .family(FAMILY)
        .container()
        .node_property(background)
        .declared()
        .sample("card", true)
        .sample("size", [200.0, 120.0])
        .sample("padding", 12.0)
        .sample("gap", 8.0)
}

fn fill(ui: &mut Ui, node: temblor::NodeId, background: ThemeColor) {
    if let Some(panel) = ui.downcast::<Panel>(node) {
        ui[panel].set_background(background);
        theme::suit_background(ui, node, background);
    }
}
