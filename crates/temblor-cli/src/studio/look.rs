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
        ("squash", _) => "M2 11.5a6 2.5 0 1 0 12 0a6 2.5 0 1 0-12 0ZM8 1.5V6.5M6 4.5L8 6.5L10 4.5",
        ("sequence", _) => "M2 3.5H7M5 8H11M9 12.5H14",
        ("layout_animation", _) => "M2 2.5H9V6H2ZM2 10H9V13.5H2ZM12.5 3V13M10.8 11L12.5 13L14.2 11",
        ("travel", _) => "M1.5 10H5.5V14H1.5ZM9 2H14.5V7.5H9ZM3.5 7.5Q3.5 4.5 6.5 4.5",
        ("typewriter", _) => "M2 12L5.5 3.5L9 12M3.3 9H7.7M12.5 2.5V13.5",
        ("particles", _) => {
            "M8 2V5M8 11V14M2 8H5M11 8H14M4 4L5.5 5.5M10.5 10.5L12 12M12 4L10.5 5.5M5.5 10.5L4 12"
        }
        ("floating_text", _) => "M2 10H7M4.5 7.5V12.5M11.5 13V3M9 5.5L11.5 3L14 5.5",
        ("carousel", _) => "M4.5 3H11.5V13H4.5ZM1.5 5V11M14.5 5V11",
        ("zoom_view", _) => "M7 2a5 5 0 1 0 .01 0ZM10.7 10.7L14 14M5 7H9M7 5V9",
        ("screen_keyboard", _) => {
            "M1.5 3.5H14.5V12.5H1.5ZM4.5 6.5H5M7.8 6.5H8.2M11 6.5H11.5M5.5 9.7H10.5"
        }
        ("idle_timer", _) => "M4 2H12M4 14H12M5 2V4.5L11 11.5V14M11 2V4.5L5 11.5V14",
        ("rumble", _) => {
            "M5.5 3H10.5V13H5.5ZM2.5 5L1.5 7L2.5 9L1.5 11M13.5 5L14.5 7L13.5 9L14.5 11"
        }
        ("input_device", _) => "M4 4H12L14.5 12H12L10.5 10H5.5L4 12H1.5ZM5.5 7H6M10 7H10.5",
        ("code_view", _) => "M5.5 4L1.5 8L5.5 12M10.5 4L14.5 8L10.5 12",
        ("markdown", _) => {
            "M1.5 11.5V4.5L5 8.5L8.5 4.5V11.5M12.5 4.5V11.5M10.7 9.5L12.5 11.5L14.3 9.5"
        }
        ("completion" | "combo_box", _) => "M1.5 2H14.5V7H1.5ZM4 10.5H12M4 13.5H9",
        ("multi_select", _) => "M1.5 4.5L3 6L5.5 3M8.5 4.5H14.5M1.5 11.5L3 13L5.5 10M8.5 11.5H14.5",
        ("date_picker", _) => "M2 3.5H14V14H2ZM2 7H14M5 1.5V4.5M11 1.5V4.5",
        ("time_picker", _) => "M8 2a6 6 0 1 0 .01 0ZM8 5V8L10.3 9.5",
        ("form_field", _) => "M2 3H7M2 6.5H14V13H2Z",
        ("range_slider", _) => "M4 6a2 2 0 1 0 .01 0ZM6 8H10M12 6a2 2 0 1 0 .01 0Z",
        ("segmented_control", _) => "M1.5 5H14.5V11H1.5ZM6 5V11M10 5V11",
        ("badge", _) => "M7 4H2V14H12V9M12 1.5a2.5 2.5 0 1 0 .01 0Z",
        ("sprite", _) => "M3 14V7A5 5 0 0 1 13 7V14L10.5 12L8 14L5.5 12ZM6.3 6.5V7.5M9.7 6.5V7.5",
        ("popover" | "popup", _) => "M2 6H5L7 3L9 6H14V13H2Z",
        ("message_dialog", _) => "M2 2.5H14V13.5H2ZM8 5V8.5M8 10.8V11",
        ("record_table", _) => "M2 3H14V13H2ZM2 6.5H14M2 9.7H14M6 3V13",
        ("tree_table", _) => "M1.5 3H7M3 3V13H8M3 8H8M11 3H14.5M11 8H14.5M11 13H14.5",
        ("drag_source", _) => {
            "M8 1.5V14.5M1.5 8H14.5M6.3 3L8 1.5L9.7 3M6.3 13L8 14.5L9.7 13M3 6.3L1.5 8L3 9.7M13 6.3L14.5 8L13 9.7"
        }
        ("drop_target", _) => "M2 9V13.5H14V9M8 2V10M5 7L8 10L11 7",
        ("chart", _) => "M2 2V14H14M5.5 11V8M9 11V4M12.5 11V6.5",
        ("sparkline", _) => "M1.5 11.5L5.5 7L9 10L14.5 4",
        ("action" | "action_button", _) => "M8 2a6 6 0 1 0 .01 0ZM6.7 5.7L10.3 8L6.7 10.3Z",
        ("toolbar", _) => "M2 2.5H14V13.5H2ZM2 7.5H14M4.7 5H5.2M7.7 5H8.2",
        ("status_bar", _) => "M2 2.5H14V13.5H2ZM2 10H14",
        ("command_palette", _) => "M2.5 4L6.5 8L2.5 12M8.5 12H13.5",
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

/// The catalog's help without the backticks that mark its keys in the reference.
pub(super) fn plain_help(help: &str) -> String {
    help.replace('`', "")
}
