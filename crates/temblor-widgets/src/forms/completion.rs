//! Suggestions for a text field. A combo box, a multiple choice and a time picker each have one inside.

use std::rc::Rc;

use temblor_core::accesskit::{Action, AutoComplete, HasPopup, Role};
use temblor_core::{
    Behavior, Changed, Context, Description, Emits, Event, Gesture, Handle, HandlerId, IntoNode,
    Key, KeyPress, Modifiers, NodeId, Pad, PadButton, Ui, View, Widget, properties,
};

use super::suggestion_list::{ListEvent, SuggestionList, Suggestions};
use super::{change_widget, strings};
use crate::shared::matching::matching;
use crate::{TextInput, TextInputKind};

/// How far Page Up and Page Down move the highlight.
const PAGE: isize = 7;

/// Suggests ways to finish what the user types in its parent, which is a [`TextInput`] of one line.
///
/// It is a decorator. A suggestion that the user picks replaces the field's text, so that the field
/// emits [`Changed`], and then this emits [`SuggestionPicked`]. A password gets no suggestions.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let cities = Completion::new(["Lima", "Lisbon", "Oslo"]);
/// ui.add(ui.root(), TextInput::new("City").with_children(cities));
/// ```
#[must_use]
pub struct Completion {
    options: Rc<[String]>,
    unfiltered: bool,
    purpose: Purpose,
    /// The node that the list opens under, if that is not the field.
    anchor: Option<NodeId>,
    ticked: Rc<[String]>,
    /// What the options are matched against, while the user wants suggestions.
    query: Option<String>,
    list: Option<Handle<SuggestionList>>,
    /// Whether the list has yet to be brought in line with the options and the query.
    is_stale: bool,
    pending: Option<Pending>,
    /// The text that a pick has put in the field, whose `Changed` is not the user's typing.
    filled: Option<String>,
    on_typing: Option<HandlerId>,
}

/// The user picked a suggestion of a [`Completion`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SuggestionPicked {
    /// Its place among the options, from 0.
    pub index: usize,
    /// Its text.
    pub text: String,
}

/// What the suggestions are for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// A pick fills the field, and any other text will do too.
    Complete,
    ChooseOne,
    /// The list stays open after a pick.
    ChooseMany,
    /// As `ChooseMany`, but Enter is for the typed text until the user moves into the list.
    ChooseOrAdd,
}

impl Purpose {
    fn is_many(self) -> bool {
        matches!(self, Self::ChooseMany | Self::ChooseOrAdd)
    }
}

/// What the user has done, which the next update acts on.
#[derive(Clone, Copy)]
enum Pending {
    Typed,
    Picked(usize),
}

impl Emits<SuggestionPicked> for Completion {}

#[properties]
impl Completion {
    /// Suggests those of `options` that have the typed text in them.
    pub fn new(options: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self {
            options: strings(options),
            unfiltered: false,
            purpose: Purpose::Complete,
            anchor: None,
            ticked: Rc::default(),
            query: None,
            list: None,
            is_stale: false,
            pending: None,
            filled: None,
            on_typing: None,
        }
    }

    /// The texts to suggest.
    #[property(nothing, no_builder)]
    pub fn options(&self) -> &[String] {
        &self.options
    }

    /// Replaces the options, also while the user is typing.
    pub fn set_options(&mut self, options: impl IntoIterator<Item = impl Into<String>>) {
        (self.options, self.is_stale) = (strings(options), true);
    }

    /// Whether it suggests all of its options in their order, for an app that finds them itself.
    #[property(nothing)]
    pub fn is_unfiltered(&self) -> bool;

    /// Whether its list is showing.
    pub fn is_open(&self) -> bool {
        self.list.is_some()
    }

    /// Sets it up for a control that has the field inside it.
    pub(super) fn configure(
        &mut self,
        purpose: Purpose,
        anchor: NodeId,
        options: &Rc<[String]>,
        ticked: &[String],
    ) {
        self.is_stale |= !Rc::ptr_eq(options, &self.options) || *ticked != *self.ticked;
        (self.purpose, self.anchor) = (purpose, Some(anchor));
        (self.options, self.ticked) = (Rc::clone(options), ticked.into());
    }

    /// Shows all of the options, or hides them.
    pub(super) fn set_open(&mut self, is_open: bool) {
        (self.query, self.is_stale) = (is_open.then(String::new), true);
    }
}

impl Completion {
    fn field(view: &View) -> Option<Handle<TextInput>> {
        let field = view.ui().downcast::<TextInput>(view.parent())?;
        let takes_text =
            |it: &TextInput| it.kind() == TextInputKind::SingleLine && !it.is_read_only();
        view.ui().get(field).is_some_and(takes_text).then_some(field)
    }

    fn shown<'a>(&self, ui: &'a Ui) -> Option<&'a Suggestions> {
        ui.get(self.list?).map(SuggestionList::shown)
    }

    fn on_list_event(ui: &mut Ui, id: NodeId, event: ListEvent) {
        change_widget(ui, id, |it: &mut Self| match event {
            ListEvent::Picked(index) => it.pending = Some(Pending::Picked(index)),
            ListEvent::Dismissed => it.set_open(false),
            ListEvent::Moved => {}
        });
    }

    fn follow_typing(&mut self, text: &str) {
        let is_own = self.filled.take().is_some_and(|filled| filled == text);
        let is_wanted = !is_own && (self.purpose != Purpose::Complete || !text.is_empty());
        (self.query, self.is_stale) = (is_wanted.then(|| text.trim().to_owned()), true);
    }

    fn pick(&mut self, cx: &mut Context, field: Handle<TextInput>, index: usize) {
        let Some(text) = self.options.get(index).cloned() else { return };
        if self.purpose == Purpose::Complete {
            let ui = cx.ui_mut();
            ui[field].enter_text(&text);
            self.filled = Some(ui[field].text().to_owned());
            ui.emit(field, Changed);
        }
        self.set_open(self.purpose.is_many());
        cx.emit(SuggestionPicked { index, text });
    }

    /// What the list should show, if it should be open.
    fn suggestions(
        &self,
        ui: &Ui,
        field: Handle<TextInput>,
        is_typed: bool,
    ) -> Option<Suggestions> {
        let query = self.query.clone().filter(|_| ui.has_focus(field))?;
        let rows = matching(&self.options, if self.unfiltered { "" } else { &query });
        let adds_nothing =
            rows.len() <= 1 && rows.iter().all(|&index| self.options[index] == query);
        let must_choose = matches!(self.purpose, Purpose::ChooseOne | Purpose::ChooseMany);
        if adds_nothing && !must_choose && (rows.is_empty() || self.purpose == Purpose::Complete) {
            return None;
        }
        // The highlight stays on its text, unless more has been typed.
        let former = self.shown(ui).filter(|_| !is_typed);
        let former = former.and_then(|former| Some(former.text(former.highlighted?)));
        let wanted =
            former.or(query.is_empty().then(|| ui[field].text())).filter(|text| !text.is_empty());
        let highlighted =
            wanted.and_then(|text| rows.iter().position(|&index| self.options[index] == text));
        let best = (must_choose && !query.is_empty() && !rows.is_empty()).then_some(0);
        Some(Suggestions {
            options: Rc::clone(&self.options),
            rows,
            query,
            ticked: Rc::clone(&self.ticked),
            allows_many: self.purpose.is_many(),
            highlighted: highlighted.or(best),
        })
    }

    fn update_list(&mut self, cx: &mut Context, is_typed: bool) {
        if !std::mem::take(&mut self.is_stale) {
            return;
        }
        let shown = Self::field(cx).and_then(|field| self.suggestions(cx.ui(), field, is_typed));
        let (id, anchor, position) =
            (cx.id(), self.anchor.unwrap_or(cx.parent()), SuggestionList::position(&cx.theme()));
        let ui = cx.ui_mut();
        let list = self.list.take().filter(|&list| ui.contains(list));
        if let Some(shown) = shown {
            let new = SuggestionList::new(id, Self::on_list_event)
                .styled(|style| style.position = position);
            self.list = list.or_else(|| ui.try_insert_part(anchor, usize::MAX, new).ok());
            if let Some(list) = self.list {
                ui[list].show(shown);
            }
        } else if let Some(list) = list {
            ui.remove(list);
        }
        cx.request_paint();
    }

    /// Says whether the gamepad's input was for the suggestions. Accept opens them, as Down moves on.
    fn pad_down(&mut self, cx: &mut Context, field: Handle<TextInput>, pad: Pad) -> bool {
        let key = match (pad.press(), self.is_open()) {
            (Some(PadButton::Up), true) => Key::Up,
            (Some(PadButton::Down), true) | (Some(PadButton::Accept), false) => Key::Down,
            (Some(PadButton::Accept), true) => Key::Enter,
            _ => return false,
        };
        self.key_down(cx, field, &key.into())
    }

    /// Says whether the key was for the suggestions.
    fn key_down(&mut self, cx: &mut Context, field: Handle<TextInput>, press: &KeyPress) -> bool {
        let Some(list) = self.list.filter(|&list| cx.ui().contains(list)) else {
            // Under a plain field, Down goes on moving the focus.
            let is_bare = press.modifiers.is_empty() && self.purpose != Purpose::Complete;
            let opens = press.key == Key::Down && (is_bare || press.modifiers == Modifiers::ALT);
            if opens {
                self.set_open(true);
            }
            return opens;
        };
        let rows = match press.key {
            Key::Up | Key::Down if press.modifiers == Modifiers::ALT => {
                self.set_open(false);
                return true;
            }
            _ if !press.modifiers.is_empty() => return false,
            Key::Up => -1,
            Key::Down => 1,
            Key::PageUp => -PAGE,
            Key::PageDown => PAGE,
            Key::Enter => {
                let shown = cx.ui()[list].shown();
                let picked = shown.highlighted.map(|row| shown.rows[row]);
                match picked {
                    Some(index) => self.pick(cx, field, index),
                    None => self.set_open(false),
                }
                return picked.is_some();
            }
            _ => return false,
        };
        cx.ui_mut()[list].move_highlight(rows);
        true
    }
}

impl Widget for Completion {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR | Behavior::LISTENS_TO_PARENT
    }

    fn update(&mut self, cx: &mut Context) {
        let is_typed = matches!(self.pending, Some(Pending::Typed));
        match (self.pending.take(), Self::field(cx)) {
            (Some(Pending::Typed), Some(field)) => self.follow_typing(cx.ui()[field].text()),
            (Some(Pending::Picked(index)), Some(field)) => self.pick(cx, field, index),
            _ => {}
        }
        self.update_list(cx, is_typed);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match (event, Self::field(cx)) {
            (Event::Attached, _) => {
                let (id, field) = (cx.id(), cx.ui().downcast::<TextInput>(cx.parent()));
                let note = move |ui: &mut Ui, _: &Changed| {
                    change_widget(ui, id, |it: &mut Self| it.pending = Some(Pending::Typed))
                };
                self.on_typing = field.map(|field| cx.ui_mut().on(field, note));
            }
            (Event::Detached, _) => {
                if let Some(it) = self.on_typing.take() {
                    cx.ui_mut().remove_handler(it);
                }
                self.set_open(false);
            }
            (Event::FocusLost, _) => self.set_open(false),
            (Event::ForgetVisitor, _) => {
                (self.pending, self.filled) = (None, None);
                self.set_open(false);
            }
            (Event::KeyDown(press), Some(field))
                if !cx.ui()[field].is_composing() && self.key_down(cx, field, press) =>
            {
                cx.request_paint();
                cx.consume();
            }
            (Event::Pad(pad), Some(field)) if self.pad_down(cx, field, *pad) => {
                cx.request_paint();
                cx.consume();
            }
            (Event::Gesture(Gesture::Tap, pointer), Some(field)) => {
                let is_on_text =
                    pointer.is_primary() && !cx.ui()[field].is_on_button(pointer.position);
                if is_on_text && self.purpose != Purpose::Complete && !self.is_open() {
                    self.set_open(true);
                    // What is typed next is a new search.
                    cx.ui_mut()[field].select_all();
                }
            }
            (Event::Access(request), Some(field))
                if matches!(request.action, Action::Expand | Action::Collapse) =>
            {
                cx.ui_mut().focus(field);
                self.set_open(request.action == Action::Expand);
                cx.consume();
            }
            _ => {}
        }
        self.update_list(cx, false);
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        if Self::field(view).is_none() {
            return;
        }
        let list = self.list.filter(|&list| view.ui().contains(list) && view.ui().is_shown(list));
        description.set_role(Role::EditableComboBox);
        description.set_auto_complete(AutoComplete::List);
        description.set_has_popup(HasPopup::Listbox);
        description.set_expanded(list.is_some());
        description.add_action(if list.is_some() { Action::Collapse } else { Action::Expand });
        if self.purpose.is_many() && !self.ticked.is_empty() {
            description.set_description(self.ticked.join(", "));
        }
        if let Some((list, shown)) = list.zip(self.shown(view.ui())) {
            description.set_controls([Description::id_of(list)]);
            if let Some(row) = shown.highlighted {
                description.set_active_descendant(Description::part_id_of(list, shown.key(row)));
            }
        }
    }
}
