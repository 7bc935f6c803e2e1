//! Widgets that hold others.

use temblor::{
    Border, Changed, Collapsible, ColorRole, Panel, ScreenShown, ScreenStack, ScreenTransition,
    ScrollAxes, ScrollView, Scrolled, Separator, Side, Splitter, Tabs, ThemeColor, Ui,
};

use super::SPOKEN_LABEL;
use crate::catalog::theme;
use crate::describe::codec::{choice, distance, flag, index, milliseconds, shadow, theme_color};
use crate::describe::{Description, Record};
use crate::{Catalog, Node, Property};

const FAMILY: &str = "Containers";

pub(super) fn register(catalog: &mut Catalog) {
    catalog.register(panel());
    sections(catalog);
    let axes = choice([
        ("vertical", ScrollAxes::Vertical),
        ("horizontal", ScrollAxes::Horizontal),
        ("both", ScrollAxes::Both),
    ]);
    catalog.register(
        Description::new("scroll_view", "Scrolls children that are too large for it.", || {
            ScrollView::new("")
        })
        .family(FAMILY)
        .container()
        .text("label", SPOKEN_LABEL, ScrollView::label, ScrollView::set_label)
        .property(
            "axes",
            "The ways in which it scrolls.",
            axes,
            ScrollView::axes,
            ScrollView::set_axes,
        )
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
        .text("label", SPOKEN_LABEL, Tabs::label, Tabs::set_label)
        .property(
            "selected",
            "The page that shows, from 0, or the nearest that there is.",
            index(),
            Tabs::selected,
            Tabs::set_selected,
        )
        .is_value()
        .input::<Changed>("change", "The user chose another page.")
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
    let pane = || Node::new("panel").with("padding", 8.0);
    catalog.register(
        Description::new(
            "splitter",
            "Sets its children side by side, with dividers to drag.",
            || Splitter::row(""),
        )
        .family(FAMILY)
        .container()
        .text("label", SPOKEN_LABEL, Splitter::label, Splitter::set_label)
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
        .text("title", "The title.", Collapsible::title, Collapsible::set_title)
        .property(
            "open",
            "Whether its children show.",
            flag(),
            Collapsible::is_open,
            Collapsible::set_open,
        )
        .is_value()
        .input::<Changed>("change", "The user opened or shut it.")
        .sample("title", "Section")
        .sample("open", true),
    );
    let transition = choice([
        ("cut", ScreenTransition::Cut),
        ("fade", ScreenTransition::Fade),
        ("zoom", ScreenTransition::Zoom),
        ("from_left", ScreenTransition::Slide(Side::Left)),
        ("from_right", ScreenTransition::Slide(Side::Right)),
        ("from_top", ScreenTransition::Slide(Side::Top)),
        ("from_bottom", ScreenTransition::Slide(Side::Bottom)),
    ]);
    catalog.register(
        Description::new(
            "screen_stack",
            "Shows its last visible child. Show or hide one to go on or back.",
            ScreenStack::new,
        )
        .family(FAMILY)
        .container()
        .property(
            "transition",
            "How it goes on to a screen.",
            transition,
            ScreenStack::transition,
            ScreenStack::set_transition,
        )
        .property(
            "duration_ms",
            "How long that takes.",
            milliseconds(),
            ScreenStack::duration,
            ScreenStack::set_duration,
        )
        .property(
            "pop_on_escape",
            "Whether Escape removes the screen that shows.",
            flag(),
            ScreenStack::pops_on_escape,
            ScreenStack::set_pops_on_escape,
        )
        .event::<ScreenShown>("change", "Another screen has come to rest on top.")
        .action("pop", "Goes back, and removes the screen that showed.", ScreenStack::pop)
        .sample("size", [240.0, 160.0])
        .sample_child(pane()),
    );
}

fn panel() -> Description<Panel> {
    let border = Record::new(|| Border { width: 1.0, color: ColorRole::Border.into() })
        .member("width", "Its width.", distance(), at!(width))
        .member("color", "Its colour.", theme_color(), at!(color))
        .codec();
    let background = Property::of_node("background", "The fill.", theme_color(), None, fill)
        .read_by(|ui, node| {
            theme_color().encode(&ui[ui.downcast::<Panel>(node)?].look().background?)
        });
    Description::new("panel", "Arranges other widgets.", Panel::column)
        .family(FAMILY)
        .container()
        .node_property(background)
        .member(
            "radius",
            "The radius of its corners.",
            distance().optional(),
            at!(look() | look_mut(), radius),
        )
        .member(
            "border",
            "A line just inside its edge.",
            border.optional(),
            at!(look() | look_mut(), border),
        )
        .member(
            "shadow",
            "A shadow under it.",
            shadow().optional(),
            at!(look() | look_mut(), shadow),
        )
        .member(
            "card",
            "Whether what is not given is as on the theme's cards.",
            flag(),
            at!(look() | look_mut(), card),
        )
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
