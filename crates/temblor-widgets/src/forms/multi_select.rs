use std::any::Any;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use temblor_core::paint::{Canvas, Insets, Rect, RoundedRect, Size};
use temblor_core::{
    Align, Behavior, Changed, Context, Emits, Event, Flow, Gesture, Handle, IntoNode, Key, Length,
    NodeId, PartState, Style, Submitted, Theme, TwoWay, Ui, View, Widget, properties,
};

use super::chip::{Chip, ChipRemoved};
use super::completion::{Completion, Purpose, SuggestionPicked};
use super::entry::Entry;
use super::strings;
use crate::shared::line_height;
use crate::shared::matching::{exact_position_of, position_of};
use crate::{FocusLeft, Icon, Rejected, TextInput, part, phrase};

const NARROWEST_WIDTH: f64 = 160.0;
/// With less room than this after the chips, the place to type goes on to the next line.
const NARROWEST_ENTRY: f64 = 40.0;

/// Picks any number of options, which show as chips. Typing narrows the options down.
///
/// It emits [`Changed`] when the user adds or removes one, [`Submitted`] for Enter with nothing typed,
/// and [`Rejected`] for Enter on text that is no option.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let levels = ui.signal(vec![String::from("Error")]);
/// ui.add(ui.root(), MultiSelect::new("Levels", ["Error", "Warning", "Info"]).two_way(levels));
/// ```
#[derive(Debug)]
#[must_use]
pub struct MultiSelect {
    label: String,
    options: Rc<[String]>,
    selected: Vec<String>,
    placeholder: Option<String>,
    open_ended: bool,
    parts: Option<Parts>,
    chips: Vec<Handle<Chip>>,
}

#[derive(Clone, Copy, Debug)]
struct Parts {
    field: Handle<TextInput>,
    completion: Handle<Completion>,
}

#[properties]
impl MultiSelect {
    /// A choice with nothing selected. The label is for screen readers, and shows while it is empty.
    pub fn new(
        label: impl Into<String>,
        options: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        Self {
            label: label.into(),
            options: strings(options),
            selected: Vec::new(),
            placeholder: None,
            open_ended: false,
            parts: None,
            chips: Vec::new(),
        }
    }

    /// Starts with these texts selected.
    pub fn with_selected(mut self, texts: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.set_selected(texts);
        self
    }

    /// What screen readers call it.
    #[property(nothing, no_builder)]
    pub fn label(&self) -> &str;

    /// The options.
    #[property(nothing, no_builder)]
    pub fn options(&self) -> &[String] {
        &self.options
    }

    /// Replaces the options. What is selected stays so.
    pub fn set_options(&mut self, options: impl IntoIterator<Item = impl Into<String>>) {
        self.options = strings(options);
    }

    /// The selected texts, in the order in which they were chosen.
    #[property(nothing, value, two_way)]
    pub fn selected(&self) -> &[String];

    /// Selects these texts, each once. They need not be among the options.
    pub fn set_selected(&mut self, texts: impl IntoIterator<Item = impl Into<String>>) {
        let mut seen = HashSet::new();
        self.selected = strings(texts);
        self.selected.retain(|text| seen.insert(text.clone()));
    }

    /// What shows while nothing is selected, in place of the label.
    #[property(nothing)]
    pub fn own_placeholder(&self) -> Option<&str>;

    /// Whether the user can also add texts that are not among the options, as with tags.
    #[property(nothing)]
    pub fn is_open_ended(&self) -> bool;
}

impl Emits<Changed> for MultiSelect {}
impl Emits<Submitted> for MultiSelect {}
impl Emits<Rejected> for MultiSelect {}

/// The indices of the selected options. A selected text that is no option is left out.
impl TwoWay<Vec<usize>> for MultiSelect {
    fn read_value(&self) -> Vec<usize> {
        self.selected.iter().filter_map(|text| exact_position_of(&self.options, text)).collect()
    }

    fn write_value(&mut self, indices: Vec<usize>) {
        let options = Rc::clone(&self.options);
        self.set_selected(indices.into_iter().filter_map(|index| options.get(index)));
    }
}

/// The user pressed Backspace with no text to delete.
struct BackspacedIntoChips;

impl MultiSelect {
    fn parts(&self, ui: &Ui) -> Option<Parts> {
        self.parts.filter(|parts| ui.contains(parts.completion) && ui.contains(parts.field))
    }

    fn add_parts(ui: &mut Ui, id: NodeId) -> Option<Parts> {
        let mut field = TextInput::new("");
        field.extras_mut().is_among_chips = true;
        let field =
            ui.try_insert_part(id, usize::MAX, field.width(NARROWEST_ENTRY).grow(1.0)).ok()?;
        // A held Backspace stops at the start of the text, and does not run on through the chips.
        ui.on_key(field, move |ui, press| {
            let removes = press.key == Key::Backspace
                && !press.repeat
                && ui[field].text().is_empty()
                && !ui[field].is_composing();
            removes.then(|| ui.emit(field, BackspacedIntoChips)).is_some()
        });
        // The box shows the field's focus.
        ui.on_focus(field, move |ui, _| ui.request_update(id));
        Some(Parts {
            field,
            completion: ui.try_insert_part(field, 0, Completion::new([""; 0])).ok()?,
        })
    }

    /// Keeps the chips that are in the right order, so that a press stays with its chip.
    fn update_chips(&mut self, ui: &mut Ui, id: NodeId) {
        let places: HashMap<&str, usize> =
            self.selected.iter().map(String::as_str).zip(0..).collect();
        let (mut kept, mut next) = (HashMap::new(), 0);
        for chip in self.chips.drain(..) {
            match ui.get(chip).and_then(|it| places.get(it.text())).filter(|&&place| place >= next)
            {
                Some(&place) => {
                    kept.insert(place, chip);
                    next = place + 1;
                }
                None => ui.remove(chip),
            }
        }
        for (place, text) in self.selected.iter().enumerate() {
            let new = || {
                ui.try_insert_part(id, place, Chip::new(text).max_width(Length::Percent(100.0)))
                    .ok()
            };
            self.chips.extend(kept.remove(&place).or_else(new));
        }
    }

    /// Adds or removes a text on the user's behalf.
    fn choose(&mut self, cx: &mut Context, text: &str, is_selected: bool) {
        if self.selected.iter().any(|it| it == text) == is_selected {
            return;
        }
        self.selected.retain(|it| it != text);
        self.selected.extend(is_selected.then(|| text.to_owned()));
        let news = if is_selected { phrase::CHIP_ADDED } else { phrase::CHIP_REMOVED };
        let (id, news) = (cx.id(), cx.translate(news, &[("item", text)]));
        cx.ui_mut().announce(id, news);
        cx.emit(Changed);
        self.update(cx);
    }

    /// Turns what is typed into a chip, and says whether it could.
    fn add_typed(&mut self, cx: &mut Context, field: Handle<TextInput>) -> bool {
        let typed = cx.ui()[field].text().trim().to_owned();
        let option = position_of(&self.options, &typed).map(|index| self.options[index].clone());
        let Some(text) = option.or(self.open_ended.then_some(typed)).filter(|it| !it.is_empty())
        else {
            return false;
        };
        cx.ui_mut()[field].set_text("");
        self.choose(cx, &text, true);
        true
    }

    fn part_emitted(
        &mut self,
        cx: &mut Context,
        Parts { field, completion }: Parts,
        event: &dyn Any,
    ) {
        let is_remote = event.is::<Changed>() && !cx.ui().has_focus_within(cx.id());
        if let Some(ChipRemoved(text)) = event.downcast_ref() {
            self.choose(cx, text, false);
        } else if let Some(SuggestionPicked { text, .. }) = event.downcast_ref() {
            cx.ui_mut()[field].set_text("");
            self.choose(cx, text, !self.selected.contains(text));
        } else if event.is::<BackspacedIntoChips>() {
            if let Some(last) = self.selected.last().cloned() {
                self.choose(cx, &last, false);
            }
        } else if event.is::<FocusLeft>() || is_remote {
            // Anything else that was typed was only a search.
            self.add_typed(cx, field);
            cx.ui_mut()[field].set_text("");
            cx.ui_mut()[completion].set_open(false);
        } else if event.is::<Submitted>() && cx.ui()[field].text().trim().is_empty() {
            cx.emit(Submitted);
        } else if event.is::<Submitted>() && !self.add_typed(cx, field) {
            let (id, reason) = (cx.id(), cx.translate(phrase::NOT_AN_OPTION, &[]));
            cx.ui_mut().announce(id, reason);
            cx.emit(Rejected);
        }
    }

    /// The room between the box's edge and the chips, which makes one line of them as high as a field.
    fn inset(theme: &Theme) -> f64 {
        let [field, chip] =
            [part::FIELD, part::CHIP].map(|it| line_height(&theme.appearance(it, PartState::ANY)));
        ((field - chip) / 2.0).max(0.0)
    }
}

impl Widget for MultiSelect {
    fn behavior(&self) -> Behavior {
        Behavior::REACTIVE | Behavior::LEAVES_FOCUS | Behavior::MIRRORS
    }

    fn initial_style(&self) -> Style {
        let (gap, min_width) = (Theme::light().spacing.tiny, NARROWEST_WIDTH.into());
        Style {
            flow: Flow::Row,
            wrap: true,
            align: Align::Start,
            gap,
            min_width,
            ..Style::default()
        }
    }

    fn reserved(&self, theme: &Theme) -> Insets {
        let (inset, arrow) =
            (Self::inset(theme), theme.appearance(part::FIELD_BUTTON, PartState::ANY).size.width);
        Insets::new(inset, inset, inset + arrow, inset)
    }

    fn update(&mut self, cx: &mut Context) {
        cx.request_paint();
        let (id, ui) = (cx.id(), cx.ui_mut());
        if self.parts(ui).is_none() {
            if let Some(parts) = self.parts {
                ui.remove(parts.field);
            }
            self.parts = Self::add_parts(ui, id);
        }
        self.update_chips(ui, id);
        let Some(Parts { field, completion }) = self.parts else { return };
        ui[field].set_label(&*self.label);
        ui[field].set_placeholder(if self.selected.is_empty() {
            self.placeholder.clone()
        } else {
            Some(String::new())
        });
        let purpose = if self.open_ended { Purpose::ChooseOrAdd } else { Purpose::ChooseMany };
        ui[completion].configure(purpose, id, &self.options, &self.selected);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        let Some(parts) = self.parts(cx.ui()) else { return };
        let ui = cx.ui();
        match event {
            Event::ForgetVisitor if !self.selected.is_empty() => {
                self.selected.clear();
                cx.request_update();
                cx.emit(Changed);
            }
            Event::Gesture(Gesture::Tap, pointer) if pointer.is_primary() => {
                // A tap on the place to type has opened the list already.
                let point = ui.to_window(cx.id()) * pointer.position;
                if ui.window_bounds(parts.field).contains(point) {
                    return;
                }
                let is_open = ui[parts.completion].is_open();
                cx.ui_mut().focus(parts.field);
                cx.ui_mut()[parts.completion].set_open(!is_open);
            }
            Event::Emitted { source, event } if ui.contains(*source) && ui.is_part(*source) => {
                self.part_emitted(cx, parts, *event)
            }
            _ => return,
        }
        cx.consume();
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let field = self.parts(view.ui()).map(|parts| parts.field);
        let state = view
            .part_state()
            .with(PartState::FOCUSED, field.is_some_and(|it| view.ui().has_focus_within(it)))
            .with(
                PartState::INVALID,
                field.is_some_and(|it| view.ui()[it].extras().is_marked_invalid),
            );
        view.appearance(part::FIELD, state).paint(canvas, view.rect());
        let (inset, arrow) = (
            Self::inset(&view.theme()),
            view.instant_appearance(part::FIELD_BUTTON, PartState::ANY),
        );
        let place = Rect::from_origin_size(
            (view.size().width - inset - arrow.size.width, inset),
            arrow.size,
        );
        if place.x0 >= 0.0 {
            Icon::ChevronDown.paint(view, canvas, place, arrow.color);
        }
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        Entry::outline(theme, size)
    }
}
