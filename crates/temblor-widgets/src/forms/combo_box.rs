use std::rc::Rc;

use temblor_core::paint::{RoundedRect, Size};
use temblor_core::{
    Changed, Context, Emits, Event, Submitted, Theme, TwoWay, View, Widget, properties,
};

use super::completion::Purpose;
use super::entry::{Entry, TypedValue};
use super::strings;
use crate::shared::matching::{exact_position_of, position_of};
use crate::{Icon, Rejected, phrase};

/// Picks one of many options, which the user narrows down by typing.
///
/// It emits [`Changed`] for another option, and [`Submitted`] for Enter while its list is closed. For
/// text that is no option it emits [`Rejected`]. Deleting the text selects nothing.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let country = ui.signal(String::from("Chile"));
/// ui.add(ui.root(), ComboBox::new("Country", ["Chile", "Japan", "Nepal"]).two_way(country));
/// ```
#[derive(Debug)]
#[must_use]
pub struct ComboBox {
    label: String,
    options: Rc<[String]>,
    selected: Option<usize>,
    placeholder: Option<String>,
    entry: Entry,
}

#[properties]
impl ComboBox {
    /// A combo box with nothing selected. The label is for screen readers, and shows while it is empty.
    pub fn new(
        label: impl Into<String>,
        options: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        Self {
            label: label.into(),
            options: strings(options),
            selected: None,
            placeholder: None,
            entry: Entry::default(),
        }
    }

    /// What screen readers call it.
    #[property(nothing, no_builder)]
    pub fn label(&self) -> &str;

    /// The options.
    #[property(nothing, no_builder)]
    pub fn options(&self) -> &[String] {
        &self.options
    }

    /// Replaces the options. If the selected text is among the new ones, it stays selected.
    pub fn set_options(&mut self, options: impl IntoIterator<Item = impl Into<String>>) {
        let options: Rc<[String]> = strings(options);
        if options != self.options {
            self.selected = self.value().and_then(|value| exact_position_of(&options, value));
            self.options = options;
        }
    }

    /// The selected option, from 0.
    #[property(nothing, value, two_way, range = 0..=1_000_000)]
    pub fn selected(&self) -> Option<usize>;

    /// Selects an option. With `None`, or an index past the end, nothing is selected.
    pub fn set_selected(&mut self, index: impl Into<Option<usize>>) {
        self.selected = index.into().filter(|&index| index < self.options.len());
    }

    /// The text of the selected option.
    pub fn value(&self) -> Option<&str> {
        self.selected.map(|index| self.options[index].as_str())
    }

    /// What shows while it is empty, in place of the label.
    #[property(nothing)]
    pub fn own_placeholder(&self) -> Option<&str>;
}

impl Emits<Changed> for ComboBox {}
impl Emits<Submitted> for ComboBox {}
impl Emits<Rejected> for ComboBox {}

/// The text of the selected option. With none selected, it is empty.
impl TwoWay<String> for ComboBox {
    fn read_value(&self) -> String {
        self.value().unwrap_or_default().to_owned()
    }

    fn write_value(&mut self, text: String) {
        self.selected = exact_position_of(&self.options, &text);
    }
}

impl TypedValue for ComboBox {
    fn entry(&mut self) -> &mut Entry {
        &mut self.entry
    }

    fn written(&self, _: &View) -> String {
        self.read_value()
    }

    fn accept(&mut self, view: &View, text: &str) -> Result<bool, String> {
        let selected = match position_of(&self.options, text) {
            _ if self.value().is_some_and(|value| value.trim() == text) => self.selected,
            None if !text.is_empty() => return Err(view.translate(phrase::NOT_AN_OPTION, &[])),
            found => found,
        };
        Ok(std::mem::replace(&mut self.selected, selected) != selected)
    }

    fn button_pressed(&mut self, cx: &mut Context) {
        self.entry.toggle_suggestions(cx.ui_mut());
    }

    fn picked(&mut self, cx: &mut Context, index: usize) {
        if index < self.options.len() && self.selected.replace(index) != Some(index) {
            cx.emit(Changed);
        }
        self.drop_typing(cx);
    }
}

impl Widget for ComboBox {
    fn update(&mut self, cx: &mut Context) {
        let button = (phrase::SHOW_OPTIONS, Icon::ChevronDown);
        self.entry.set_up(cx, &self.label, self.placeholder.as_deref(), button);
        let ticked = self.selected.map_or(&[][..], |index| &self.options[index..=index]);
        self.entry.suggest(cx, Purpose::ChooseOne, &self.options, ticked);
        self.show_value(cx);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        let before = self.selected;
        self.follow_entry(cx, event);
        if self.selected != before || matches!(event, Event::LocaleChanged) {
            self.update(cx);
        }
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        Entry::outline(theme, size)
    }
}
