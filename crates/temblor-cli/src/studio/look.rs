//! The studio's names, icons and density.

use std::rc::Rc;

use temblor::prelude::*;
use temblor_scene::{Node, Role, Value, WidgetType};

/// A key as a heading: `amplitude_x` is "Amplitude x".
pub(super) fn title(key: &str) -> String {
    let words = words(key);
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub(super) fn words(key: &str) -> String {
    key.replace('_', " ")
}

/// What tells a node from the others: its type, and its `id` or else its text.
pub(super) fn caption(node: &Node) -> String {
    let text = ["text", "label", "title", "name"].iter().find_map(|&key| {
        let plain = || node.properties.get(key).and_then(Value::as_text);
        node.bind.get(key).map(String::as_str).or_else(plain)?.lines().next()
    });
    let kind = node.component().map_or_else(|| title(&node.type_name), |it| format!("Use of {it}"));
    match (&node.id, text) {
        (Some(id), _) => format!("{kind} #{id}"),
        (None, Some(text)) => format!("{kind} “{}”", text.chars().take(40).collect::<String>()),
        (None, None) => kind,
    }
}

/// A type that has no drawing of its own gets the one for its role.
pub(super) fn icon(widget: &WidgetType) -> Icon {
    let lines = match (widget.name, widget.role) {
        ("image" | "nine_slice", _) => return Icon::Picture,
        ("menu_bar" | "context_menu" | "list", _) => return Icon::Menu,
        ("screen_stack", _) => return Icon::Copy,
        ("table", _) => "M2 3H14V13H2ZM2 7H14M7 3V13",
        ("tree", _) => "M2 3H9M4 3V13H14M4 8H14",
        ("shaker", _) => return seismograph(),
        ("flash", _) => "M9 1.5L3.5 9H7.5L7 14.5L12.5 7H8.5Z",
        ("pulse", _) => "M8 6a2 2 0 1 0 .01 0ZM8 2a6 6 0 1 0 .01 0Z",
        ("timer", _) => "M8 4a5 5 0 1 0 .01 0ZM8 6.5V9H10M6 1.5H10",
        ("tween", _) => "M2 13C9 13 7 3 14 3",
        ("scroll_view", _) => "M2 2H14V14H2ZM11 5V8",
        ("tabs", _) => "M2 13V3H7V6H14V13ZM10 3H13",
        ("splitter", _) => "M2 3H14V13H2ZM7 3V13",
        ("collapsible", _) => "M2 4L4 6L6 4M9 5H14M5 10H14M5 13H11",
        ("dialog", _) => "M2 3H14V13H2ZM2 6H14M9 10.5H11",
        ("separator", _) => "M2 8H14M6 4H10M6 12H10",
        ("label", _) => "M3 5V3H13V5M8 3V13M6 13H10",
        ("text_input" | "number_input", _) => "M1.5 4H14.5V12H1.5ZM4.5 6.5V9.5",
        ("button" | "icon_button", _) => {
            "M4 4.5H12A3.5 3.5 0 0 1 12 11.5H4A3.5 3.5 0 0 1 4 4.5ZM6 8H10"
        }
        ("checkbox", _) => "M2.5 2.5H13.5V13.5H2.5ZM5.5 8L7.5 10L10.5 6",
        ("switch", _) => "M5 4H11A4 4 0 0 1 11 12H5A4 4 0 0 1 5 4ZM11 7a1 1 0 1 0 .01 0Z",
        ("radio_group", _) => "M4 2.5a2 2 0 1 0 .01 0ZM4 9.5a2 2 0 1 0 .01 0ZM9 4.5H14M9 11.5H14",
        ("slider", _) => "M1.5 8H8M12 8H14.5M10 6a2 2 0 1 0 .01 0Z",
        ("progress_bar", _) => "M1.5 5H14.5V11H1.5ZM4 8H9",
        ("spinner", _) => "M8 2.5A5.5 5.5 0 1 0 13.5 8",
        ("dropdown", _) => "M1.5 4H14.5V12H1.5ZM8.5 7L10.3 9L12 7",
        ("link", _) => "M7 3H3V13H13V9M10 2H14V6M14 2L8 8",
        ("color_picker", _) => "M8 2C5 6 3.5 7.5 3.5 9.5A4.5 4.5 0 0 0 12.5 9.5C12.5 7.5 11 6 8 2Z",
        ("tooltip" | "toast", _) => "M2 3H14V10H9L6 13V10H2Z",
        (_, Role::Container) => "M2.5 2.5H13.5V13.5H2.5Z",
        (_, Role::Leaf) => "M8 2L14 8L8 14L2 8Z",
        (_, Role::Decorator) => "M8 2L9.5 6.5L14 8L9.5 9.5L8 14L6.5 9.5L2 8L6.5 6.5Z",
    };
    drawing(lines)
}

pub(super) fn use_icon() -> Icon {
    drawing("M8 1.5L14.5 8L8 14.5L1.5 8ZM4.75 4.75L11.25 11.25M11.25 4.75L4.75 11.25")
}

pub(super) fn slot_icon() -> Icon {
    drawing("M2.5 5.5V2.5H5.5M10.5 2.5H13.5V5.5M13.5 10.5V13.5H10.5M5.5 13.5H2.5V10.5")
}

pub(super) fn seismograph() -> Icon {
    drawing("M1 8H3L5 3L8 13L10.5 5.5L12 9.5L13 8H15")
}

pub(super) fn drawing(lines: &str) -> Icon {
    Icon::stroked(BezPath::from_svg(lines).expect("these paths are valid"))
}

/// The small heading of a pane, or of a part of one.
pub(super) fn heading(text: impl Into<String>) -> Label {
    Label::new(text).heading(4).font_size(12.0).color(ColorRole::TextMuted)
}

/// A button with an icon, and its name for a tooltip.
pub(super) fn tool_button(name: &str, icon: Icon) -> NewNode<IconButton> {
    IconButton::new(name, icon).with_children(Tooltip::new(name))
}

/// Gives its parent a denser form of the app's theme, whichever that becomes. The canvas has none,
/// so that the scene looks as it will when it is run.
#[derive(Default)]
pub(super) struct Dense(Option<Rc<Theme>>);

impl Widget for Dense {
    fn paint(&mut self, _: &mut View, _: &mut Canvas) {}

    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn update(&mut self, cx: &mut Context) {
        let (base, parent) = (cx.ui().theme(), cx.parent());
        if self.0.as_ref() != Some(&base) {
            let mut theme = Theme::clone(&base);
            (theme.text.size, theme.control_height, theme.radius) = (13.0, 28.0, 6.0);
            (theme.spacing.small, theme.spacing.medium) = (6.0, 8.0);
            cx.ui_mut().set_subtree_theme(parent, theme);
            self.0 = Some(base);
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if let Event::LaidOut = event {
            self.update(cx);
        }
    }
}
