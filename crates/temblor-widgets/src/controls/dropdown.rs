use std::rc::Rc;

use temblor_core::accesskit::{Action, ActionData, HasPopup, Role};
use temblor_core::paint::{Canvas, Rect, RoundedRect, Size};
use temblor_core::{
    AccessRequest, Anchor, Behavior, Changed, Changes, Context, Description, Emits, Event, Handle,
    IntoNode, Key, KeyPress, Modifiers, PartState, Side, Theme, View, Widget, properties,
};

use super::Choices;
use crate::overlays::menu::{MenuPopup, Outcome, Row};
use crate::shared::{Caption, TypeAhead, line_height};
use crate::{Icon, part};

/// Picks one of a list of options, which opens below it. It emits [`Changed`].
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let size = ui.add(ui.root(), Dropdown::new("Size", ["Small", "Medium", "Large"]).with_selected(1));
/// assert_eq!(ui[size].value(), Some("Medium"));
/// ui.on(size, move |ui, _: &Changed| println!("{:?}", ui[size].selected()));
/// ```
#[must_use]
pub struct Dropdown {
    label: String,
    choices: Choices,
    placeholder: String,
    list: Option<Handle<MenuPopup>>,
    /// The keys of the options in the open list.
    listed: Vec<usize>,
    /// Whether the focus is still on its way to the list. A `CommitEdit` that arrives meanwhile is
    /// for what came before the list.
    is_opening: bool,
    /// Whether the press under way closed the list, and so must not open it again.
    press_closed_list: bool,
    type_ahead: TypeAhead,
    changes: Changes,
}

#[properties]
impl Dropdown {
    const ROWS_IN_VIEW: f64 = 10.5;

    /// A dropdown with its first option selected. The label is for screen readers.
    pub fn new(
        label: impl Into<String>,
        options: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        Self {
            label: label.into(),
            choices: Choices::new(options),
            placeholder: String::new(),
            list: None,
            changes: Changes::default(),
            listed: Vec::new(),
            is_opening: false,
            press_closed_list: false,
            type_ahead: TypeAhead::default(),
        }
    }

    /// Starts with this option selected.
    pub fn with_selected(mut self, index: impl Into<Option<usize>>) -> Self {
        self.set_selected(index);
        self
    }

    /// Starts with nothing selected, and shows this text until something is.
    pub fn with_placeholder(self, placeholder: impl Into<String>) -> Self {
        Self { placeholder: placeholder.into(), ..self.with_selected(None) }
    }

    /// What screen readers call it.
    #[property(description, no_builder)]
    pub fn label(&self) -> &str;

    /// The options.
    #[property(layout, no_builder)]
    pub fn options(&self) -> &[String] {
        self.choices.options()
    }

    /// The selected option, from 0.
    #[property(paint, value, two_way, range = 0..=1_000_000)]
    pub fn selected(&self) -> Option<usize> {
        self.choices.selected()
    }

    /// Selects an option. With `None`, or an index past the end, nothing is selected.
    pub fn set_selected(&mut self, index: impl Into<Option<usize>>) {
        self.choices.select(index.into());
    }

    /// The text of the selected option.
    pub fn value(&self) -> Option<&str> {
        self.choices.value()
    }

    /// Replaces the options. If the selected text is among the new ones, it stays selected.
    pub fn set_options(&mut self, options: impl IntoIterator<Item = impl Into<String>>) {
        self.choices.set_options(options);
    }

    /// The text that shows while nothing is selected.
    #[property(layout)]
    pub fn placeholder(&self) -> &str;

    /// Whether its list is showing.
    pub fn is_open(&self) -> bool {
        self.list.is_some()
    }

    fn rows(&self) -> Vec<Row> {
        let row = |(index, label): (usize, &String)| Row {
            checked: Some(self.selected() == Some(index)),
            ..Row::new(self.choices.keys()[index], label)
        };
        self.options().iter().enumerate().map(row).collect()
    }

    fn open(&mut self, cx: &mut Context) {
        if self.is_open() || self.options().is_empty() {
            return;
        }
        let (id, theme) = (cx.id(), cx.theme());
        let list = MenuPopup::list(self.rows())
            .highlighting(self.selected())
            .anchored(Anchor::Beside(Side::Bottom, theme.spacing.tiny))
            .min_width(cx.size().width)
            .max_height(Self::ROWS_IN_VIEW * Row::height(&theme) + theme.spacing.tiny);
        self.is_opening = cx.ui().has_focus(id);
        self.list = MenuPopup::open(cx.ui_mut(), id, list);
        self.listed = self.choices.keys().to_vec();
        cx.request_paint();
    }

    fn close(&mut self, cx: &mut Context) {
        if let Some(list) = self.list.take() {
            cx.ui_mut().remove(list);
            cx.request_paint();
        }
    }

    fn key_down(&mut self, cx: &mut Context, press: &KeyPress) {
        let (now, last) = (cx.ui().real_time(), self.options().len().saturating_sub(1));
        let target = match (press.key, self.type_ahead.text_of(press, now)) {
            (_, Some(text)) => {
                let (options, current) = (self.choices.options(), self.choices.selected());
                self.type_ahead.find(text, now, current, options.len(), |index| options.get(index))
            }
            (Key::Down, _) if press.modifiers == Modifiers::ALT => {
                self.open(cx);
                None
            }
            _ if !press.modifiers.is_empty() => return,
            (Key::Down, _) => Some(self.selected().map_or(0, |index| index + 1)),
            (Key::Up, _) => Some(self.selected().map_or(last, |index| index.saturating_sub(1))),
            (Key::Home, _) => Some(0),
            (Key::End, _) => Some(last),
            _ => return,
        };
        if let Some(index) = target {
            self.choices.choose(cx, index);
        }
        cx.consume();
    }

    fn access(&mut self, cx: &mut Context, request: &AccessRequest) {
        match (request.action, request.data) {
            (Action::Expand, _) => self.open(cx),
            (Action::Collapse, _) => self.close(cx),
            (Action::SetValue, Some(ActionData::Value(text))) => {
                if let Some(index) = self.options().iter().position(|option| **option == **text) {
                    self.choices.choose(cx, index);
                }
            }
            _ => {}
        }
    }
}

impl Emits<Changed> for Dropdown {}

impl Widget for Dropdown {
    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn behavior(&self) -> Behavior {
        Behavior::BUTTON | Behavior::YIELDS_ENTER | Behavior::SIDEWAYS | Behavior::MIRRORS
    }

    fn update(&mut self, cx: &mut Context) {
        match self.list.and_then(|list| cx.ui_mut().get_mut(list)) {
            Some(list) if self.choices.has_all(&self.listed) => {
                list.set_rows(self.rows());
                self.listed = self.choices.keys().to_vec();
            }
            // An option has gone. A new list has no press or highlight to pass to its replacement.
            Some(_) => {
                self.close(cx);
                self.open(cx);
            }
            None => self.close(cx),
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::PointerDown(pointer) => {
                self.press_closed_list = self.is_open() && pointer.is_primary();
                self.close(cx);
            }
            Event::PointerUp(_) => self.press_closed_list &= cx.is_hovered(),
            Event::PointerCancelled => self.press_closed_list = false,
            Event::Activate if self.is_open() => self.close(cx),
            Event::Activate if self.press_closed_list => self.press_closed_list = false,
            Event::Activate => self.open(cx),
            Event::KeyDown(press) if !self.is_open() => self.key_down(cx, press),
            Event::Access(request) => self.access(cx, request),
            // A highlight is not yet a choice, so the list closes and shows what is selected.
            Event::CommitEdit if !self.is_opening => self.close(cx),
            Event::FocusLost => self.is_opening = false,
            Event::Emitted { source, event } if self.list.map(Handle::id) == Some(*source) => {
                match event.downcast_ref() {
                    Some(&Outcome::Picked(key)) => {
                        if let Some(index) = self.choices.index_of(key) {
                            self.choices.choose(cx, index);
                        }
                    }
                    Some(Outcome::Dismissed | Outcome::Abandoned) => {}
                    _ => return,
                }
                self.close(cx);
            }
            _ => {}
        }
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        let theme = view.theme();
        let [look, arrow] =
            [part::DROPDOWN, part::DROPDOWN_ARROW].map(|it| theme.appearance(it, PartState::ANY));
        let texts = self.options().iter().chain([&self.placeholder]).map(String::as_str);
        // The room after the text is what the open list needs for its tick.
        let frame =
            look.padding.x_value() + theme.spacing.large + theme.spacing.tiny + arrow.size.width;
        let natural = Caption::widest_as(view, &look.text, texts) + frame;
        let width = natural.min(max_width.unwrap_or(natural).max(2.0 * frame));
        Size::new(width, line_height(&look))
    }

    fn baseline(&mut self, view: &mut View, height: f64) -> Option<f64> {
        let look = view.instant_appearance(part::DROPDOWN, PartState::ANY);
        Caption::baseline(view, &look, height)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let state = view.part_state().with(PartState::OPEN, self.is_open());
        let [mut look, arrow] =
            [part::DROPDOWN, part::DROPDOWN_ARROW].map(|it| view.appearance(it, state));
        look.paint(canvas, view.rect());
        let room = look.inside(view.content_rect());
        let slot = Rect { x0: room.x0.max(room.x1 - arrow.size.width), ..room };
        Icon::ChevronDown.paint_as(view, canvas, slot, &arrow);
        if self.selected().is_none() {
            Rc::make_mut(&mut look).color = view.appearance(part::PLACEHOLDER, state).color;
        }
        let room = Rect { x1: slot.x0 - view.theme().spacing.tiny, ..room };
        Caption::new(self.value().unwrap_or(&self.placeholder)).paint_as(view, canvas, room, &look);
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        theme.appearance(part::DROPDOWN, PartState::ANY).outline(size.to_rect())
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::ComboBox);
        description.set_label(self.label());
        description.set_value(self.value().unwrap_or_default());
        description.set_placeholder(self.placeholder());
        description.set_has_popup(HasPopup::Listbox);
        description.set_expanded(self.is_open());
        description.set_controls(Vec::from_iter(self.list.map(Description::id_of)));
        description.add_action(if self.is_open() { Action::Collapse } else { Action::Expand });
        description.add_action(Action::SetValue);
    }
}
