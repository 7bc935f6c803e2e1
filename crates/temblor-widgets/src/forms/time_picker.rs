use std::rc::Rc;

use temblor_core::paint::{RoundedRect, Size};
use temblor_core::{
    Changed, Context, Emits, Event, Locale, Submitted, Theme, TimeError, TimeOfDay, View, Widget,
    properties,
};

use super::completion::Purpose;
use super::entry::{Entry, TypedValue};
use crate::{Icon, Rejected, phrase};

const CLOCK: Icon = Icon::SvgPath("M12 2.5a9.5 9.5 0 1 0 .01 0ZM12 6.5V12L15.5 14.5");
const MINUTES_IN_A_DAY: u16 = 24 * 60;

/// A field for a time of day, on the locale's clock, with a list of round times to pick from.
///
/// It emits [`Changed`] for another time, [`Submitted`] for Enter, and [`Rejected`] for text that is
/// no [time](Locale::read_time). Deleting the text leaves it with no value.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let start = ui.signal(TimeOfDay::new(9, 30));
/// ui.add(ui.root(), TimePicker::new("Start").with_step(15).two_way(start));
/// ```
#[derive(Debug)]
#[must_use]
pub struct TimePicker {
    label: String,
    value: Option<TimeOfDay>,
    step: u16,
    placeholder: Option<String>,
    /// The times of the list, and the locale and the step that they were written for.
    listed: Option<(Locale, u16, Rc<[String]>)>,
    entry: Entry,
}

#[properties]
impl TimePicker {
    /// A picker with no time. The label is for screen readers, and shows while it is empty.
    pub fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            value: None,
            step: 30,
            placeholder: None,
            listed: None,
            entry: Entry::default(),
        }
    }

    /// What screen readers call it.
    #[property(nothing, no_builder)]
    pub fn label(&self) -> &str;

    /// The time.
    #[property(nothing, value, two_way)]
    pub fn value(&self) -> Option<TimeOfDay>;

    /// The minutes between the times in its list.
    ///
    /// The default is 30. Any other time can be typed.
    #[property(nothing, range = 1..=720)]
    pub fn step(&self) -> u16;

    /// What shows while it is empty, in place of the label.
    #[property(nothing)]
    pub fn own_placeholder(&self) -> Option<&str>;

    fn times(&mut self, locale: &Locale) -> Rc<[String]> {
        self.listed.take_if(|(written_in, step, _)| (&*written_in, *step) != (locale, self.step));
        let write = || {
            let minutes = (0..MINUTES_IN_A_DAY).step_by(self.step.max(1).into());
            let times = minutes.filter_map(|it| TimeOfDay::new((it / 60) as u8, (it % 60) as u8));
            (locale.clone(), self.step, times.map(|time| locale.format_time(time)).collect())
        };
        Rc::clone(&self.listed.get_or_insert_with(write).2)
    }
}

impl Emits<Changed> for TimePicker {}
impl Emits<Submitted> for TimePicker {}
impl Emits<Rejected> for TimePicker {}

impl TypedValue for TimePicker {
    fn entry(&mut self) -> &mut Entry {
        &mut self.entry
    }

    fn written(&self, view: &View) -> String {
        self.value.map(|time| view.locale().format_time(time)).unwrap_or_default()
    }

    fn accept(&mut self, view: &View, text: &str) -> Result<bool, String> {
        let time = (!text.is_empty()).then(|| view.locale().read_time(text)).transpose();
        let time = time.map_err(|TimeError| view.translate(TimeError::PHRASE, &[]))?;
        Ok(std::mem::replace(&mut self.value, time) != time)
    }

    fn button_pressed(&mut self, cx: &mut Context) {
        self.entry.toggle_suggestions(cx.ui_mut());
    }
}

impl Widget for TimePicker {
    fn update(&mut self, cx: &mut Context) {
        self.entry.set_up(
            cx,
            &self.label,
            self.placeholder.as_deref(),
            (phrase::SHOW_OPTIONS, CLOCK),
        );
        let times = self.times(cx.locale());
        self.entry.suggest(cx, Purpose::Complete, &times, &[]);
        self.show_value(cx);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::LocaleChanged => self.update(cx),
            _ => self.follow_entry(cx, event),
        }
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        Entry::outline(theme, size)
    }
}
