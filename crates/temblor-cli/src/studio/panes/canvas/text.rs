//! Edits a widget's main text in a field that lies over it.

use temblor::paint::text::TextLayout;
use temblor::prelude::*;
use temblor_scene::{Kind, Node, Value};

use super::CanvasPane;
use super::stage::{Stage, zoom_of};
use crate::studio::model::{Edit, Editor, NodePath, Refusal};
use crate::studio::{Studio, defer, state};

/// The room between the field's edge and its text.
const PADDING: f64 = 3.0;
/// Unless its widget is wider, a field wraps its text at this width.
const WIDEST: f64 = 420.0;

/// The key that holds what a widget says.
#[derive(Clone, PartialEq)]
pub(super) struct MainText {
    path: NodePath,
    key: &'static str,
    is_template: bool,
}

impl MainText {
    pub(super) fn of(editor: &Editor, path: &[usize]) -> Option<Self> {
        let (node, widget) = editor.node(path)?;
        // Other widgets have a label only for screen readers.
        let shows_label = matches!(widget.name, "checkbox" | "switch" | "form_field")
            || widget.property("placeholder").is_some_and(|it| it.default.is_none());
        let is_text = |key: &&str| {
            widget.property(key).is_some_and(|it| matches!(it.kind, Kind::Text | Kind::Markup))
                && (*key != "label" || shows_label)
        };
        let keys = || {
            ["text", "markup", "title", "source", "placeholder", "label"]
                .into_iter()
                .filter(is_text)
        };
        let bound = keys().find(|&key| node.bind.contains_key(key));
        let key = bound.or_else(|| keys().find(|&key| node.properties.contains_key(key)));
        // Plain text would take the place of the spans.
        let key =
            key.or_else(|| keys().next().filter(|_| !node.properties.contains_key("spans")))?;
        Some(Self { path: path.to_vec(), key, is_template: bound.is_some() })
    }

    fn read<'a>(&self, node: &'a Node) -> &'a str {
        let text = match self.is_template {
            true => node.bind.get(self.key).map(String::as_str),
            false => node.properties.get(self.key).and_then(Value::as_text),
        };
        text.unwrap_or_default()
    }

    fn write(&self, editor: &Editor, text: &str) -> Result<Edit, Refusal> {
        if !self.is_template {
            return Ok(Edit::set(Some(self.path.clone()), self.key, Some(text.into())));
        }
        let node = editor.root().descendant(&self.path).ok_or("That widget is no longer there")?;
        Ok(Edit::Update(self.path.clone(), node.without_children().bind(self.key, text).into()))
    }
}

/// The field, as the canvas needs it to keep it over its widget.
pub(super) struct TextBox {
    /// A panel around the field, which has its size and the canvas's zoom.
    frame: NodeId,
    field: Handle<TextInput>,
    text: MainText,
    lettering: Lettering,
}

/// How a widget sets its text.
#[derive(Clone)]
struct Lettering {
    style: TextStyle,
    align: TextAlign,
    /// The room between the widget's start and its text, as for the box of a check box.
    indent: f64,
    /// Whether the text is half way down the widget, and not at its top.
    is_centered: bool,
    /// Whether the widget breaks its text into lines itself.
    wraps: bool,
}

impl Lettering {
    fn of(ui: &Ui, widget: NodeId, type_name: &str) -> Self {
        let theme = ui.theme_of(widget);
        let look = |part| theme.appearance(part, PartState::ANY);
        let beside = |part| look(part).size.width + theme.spacing.small;
        let (part, align, indent) = match type_name {
            "button" => (part::BUTTON, TextAlign::Center, 0.0),
            "badge" => (part::BADGE, TextAlign::Center, 0.0),
            "link" => (part::LINK, TextAlign::Start, 0.0),
            "checkbox" => (part::CHECKBOX, TextAlign::Start, beside(part::CHECKBOX_BOX)),
            "switch" => (part::SWITCH, TextAlign::Start, beside(part::SWITCH_TRACK)),
            "collapsible" => {
                (part::COLLAPSIBLE_TITLE, TextAlign::Start, beside(part::COLLAPSIBLE_ARROW))
            }
            "form_field" => (part::FORM_LABEL, TextAlign::Start, 0.0),
            "text_input" => (part::FIELD, TextAlign::Start, look(part::FIELD).padding.x0),
            _ => (part::LABEL, TextAlign::Start, 0.0),
        };
        let is_centered = !matches!(
            type_name,
            "collapsible" | "form_field" | "dialog" | "markdown" | "code_view"
        );
        let mut lettering =
            Self { style: look(part).text, align, indent, is_centered, wraps: false };
        if let Some(label) = ui.downcast::<Label>(widget) {
            lettering.follow_label(ui[label].look(), &theme);
        } else if let Some(field) = ui.downcast::<TextInput>(widget).map(|it| ui[it].settings()) {
            let style = &mut lettering.style;
            style.size = field.font_size.unwrap_or(style.size);
            style.family = field.font_family.clone().or(style.family.take());
        }
        lettering
    }

    fn follow_label(&mut self, look: &LabelLook, theme: &Theme) {
        let levels = [PartState::LEVEL_1, PartState::LEVEL_2, PartState::LEVEL_3];
        let heading = look.heading.map_or(PartState::ANY, |level| {
            PartState::HEADING
                | *levels.get(usize::from(level.max(1) - 1)).unwrap_or(&PartState::ANY)
        });
        let base = theme.appearance(part::LABEL, heading.with(PartState::SMALL, look.small)).text;
        self.style = TextStyle {
            family: look.font_family.clone().or(base.family.clone()),
            size: look.font_size.unwrap_or(base.size),
            weight: look.weight.unwrap_or(base.weight),
            italic: look.italic || base.italic,
            line_height: look.line_height.unwrap_or(base.line_height),
            ..base
        };
        (self.align, self.wraps) = (look.text_align, true);
    }

    fn skin(&self) -> Skin {
        let (style, mut look) = (&self.style, Look::new().padding(PADDING).radius(2.0));
        (look.font_family, look.font_size) = (style.family.clone(), Some(style.size));
        (look.weight, look.italic) = (Some(style.weight), Some(style.italic));
        look.line_height = Some(style.line_height);
        let look = look.fill(ColorRole::Surface).border(1.5, ColorRole::Accent);
        Skin::new().with(part::FIELD, look)
    }
}

impl TextBox {
    /// Puts the field over its widget, and makes it large enough for its text.
    pub(super) fn place(&self, cx: &mut Context, stage: &Stage) {
        let ui = cx.ui();
        let widget = stage.scene.node_at(&self.text.path).filter(|&it| ui.contains(it));
        let Some(mut widget) = widget.filter(|_| ui.contains(self.frame)) else { return };
        if ui.is_decorator(widget) {
            widget = ui.parent(widget).unwrap_or(widget);
        }
        let Lettering { style, align, indent, is_centered, wraps } = &self.lettering;
        let mut room = ui.bounds(widget).size().to_rect() - ui.style(widget).padding;
        room.x0 = (room.x0 + indent).min(room.x1);
        let mut layout = TextLayout::new(format!("{}\u{200b}", ui[self.field].text()));
        let is_literal = !self.text.is_template && self.text.key != "markup";
        let natural = layout.measure(cx.fonts(), style, None).width;
        let wanted = if *wraps && is_literal { style.size } else { natural.min(WIDEST) };
        // The caret needs a little room after the last letter.
        let width = room.width().max(wanted).ceil() + 2.0;
        let height =
            layout.measure(cx.fonts(), style, Some(width)).height.max(style.line_pitch()).ceil();
        let x = if *align == TextAlign::Center { room.center().x - width / 2.0 } else { room.x0 };
        let y = room.y0 + if *is_centered { (room.height() - height).max(0.0) / 2.0 } else { 0.0 };
        let rect = Rect::from_origin_size((x, y), (width, height)).inset(PADDING);
        let ui = cx.ui_mut();
        let to_canvas = stage.layout_to_canvas(ui, widget);
        let corner = to_canvas.transform_rect_bbox(rect).origin() + stage.origin_in_pane(ui);
        ui.restyle(self.frame, |style| {
            (style.width, style.height) = (rect.width().into(), (rect.height() + 1.0).into());
        });
        let zoomed = Transform::IDENTITY.about(0.0, 0.0).scaled(zoom_of(to_canvas));
        ui.set_transform(self.frame, zoomed.moved(corner.x.round(), corner.y.round()));
    }
}

impl CanvasPane {
    /// The field for a text. The scene follows each key, and all the typing is one step to undo.
    pub(super) fn text_field(self, ui: &mut Ui, text: &MainText) -> NewNode<Panel> {
        let (frame, field) = (ui.reserve::<Panel>(), ui.reserve());
        let Some(node) = ui[self.view].map(ui).and_then(|map| map.node(&text.path)) else {
            return Panel::stack().hidden();
        };
        let type_name = node.widget.map_or("", |widget| widget.name);
        let (widget, lettering) = (node.id, Lettering::of(ui, node.id, type_name));
        let name = if text.is_template { "Template on the canvas" } else { "Text on the canvas" };
        let mut input = TextInput::multi_line(name).with_text(text.read(node.node));
        input.select_all();
        let settings = input.settings_mut();
        (settings.text_align, settings.placeholder) = (lettering.align, Some(String::new()));
        let (theme, locale) = (ui.theme_of(widget), ui.locale_of(widget).clone());
        let direction = ui.direction_of(widget);
        let written = text.clone();
        let input = input
            .known_as(field)
            .skinned(lettering.skin())
            .pinned(Pins::FILL)
            .focused()
            .when_added(move |ui, field| {
                ui.set_subtree_theme(field, Theme::clone(&theme));
                ui.set_subtree_locale(field, locale);
                ui.set_layout_direction(field, direction);
            })
            .when_with_state(move |ui, studio: &mut Studio, _: &Changed| {
                let edit = written.write(studio.editor(), ui[field].text());
                studio.adjust(ui, field.id(), edit);
                // A refused edit changes nothing else that would have the field resized.
                ui.get_mut(self.view);
            })
            .when_with_state(move |ui, studio: &mut Studio, _: &FocusLeft| {
                studio.finish_adjustment_in(ui, field.id());
                self.text.set(ui, None);
            })
            .when_key(move |ui, press| {
                match (press.key, press.modifiers.contains(Modifiers::SHIFT)) {
                    (Key::Enter, true) => return false,
                    (Key::Enter, false) => defer(ui, move |studio, ui| {
                        // A text that is refused stays in the field, and the status line says why.
                        if studio.refusal().is_none() {
                            self.stop_typing(studio, ui);
                        }
                    }),
                    (Key::Escape, _) => defer(ui, move |studio, ui| {
                        studio.cancel_adjustment_in(field.id());
                        self.stop_typing(studio, ui);
                    }),
                    _ => return false,
                }
                true
            });
        let text = text.clone();
        ui[self.view].text_box = Some(TextBox { frame: frame.id(), field, text, lettering });
        Panel::stack().known_as(frame).at(0.0, 0.0).with_children(input)
    }

    fn stop_typing(self, studio: &mut Studio, ui: &mut Ui) {
        studio.finish_adjustment(ui);
        self.text.set(ui, None);
        ui.focus(self.view);
    }

    /// Takes the field away when its path may have come to mean another node.
    pub(super) fn watch_text(self, ui: &mut Ui) {
        let view = self.view;
        let subject = |ui: &Ui| (state(ui).interruptions, state(ui).mode, state(ui).selection());
        ui.follow(view, subject, move |ui, _| {
            let Some(field) = ui[view].text_box.as_ref().map(|it| it.field) else { return };
            if ui.contains(field) && ui.has_focus(field) {
                ui.focus(view);
            }
            self.text.set(ui, None);
        });
        let is_typing = move |ui: &Ui| ui[self.text].is_some();
        ui.follow(view, is_typing, move |ui, is_typing| {
            if !is_typing {
                ui[view].text_box = None;
            }
        });
    }
}
