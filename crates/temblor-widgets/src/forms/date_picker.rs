use std::ops::RangeInclusive;
use std::time::SystemTime;

use temblor_core::paint::{RoundedRect, Size};
use temblor_core::{
    Changed, Context, Date, DateLength, Emits, Event, Handle, IntoNode, NodeId, Submitted, Theme,
    View, Widget, properties,
};

use super::calendar::{Calendar, DayPicked};
use super::entry::{Ending, Entry, TypedValue};
use crate::{Dismissed, Icon, Popup, Rejected, phrase};

const CALENDAR: Icon = Icon::SvgPath("M3.5 5H20.5V21H3.5ZM3.5 10.5H20.5M8 2.5V6.5M16 2.5V6.5");
const SECONDS_IN_A_DAY: u64 = 24 * 60 * 60;

/// A field for a date, as the locale writes one, with a calendar to pick it from.
///
/// It emits [`Changed`] for another date, [`Submitted`] for Enter in the field, and [`Rejected`] for
/// text that is no [date](temblor_core::Locale::read_date) in its range. Deleting the text leaves it
/// with no value.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let arrival = ui.signal(Date::new(2027, 1, 31));
/// ui.add(ui.root(), DatePicker::new("Arrival").two_way(arrival));
/// ```
#[derive(Debug)]
#[must_use]
pub struct DatePicker {
    label: String,
    value: Option<Date>,
    earliest: Option<Date>,
    latest: Option<Date>,
    today: Option<Date>,
    placeholder: Option<String>,
    entry: Entry,
    open: Option<(Handle<Popup>, Handle<Calendar>)>,
}

#[properties]
impl DatePicker {
    /// A picker with no date. The label is for screen readers, and shows while it is empty.
    pub fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            value: None,
            earliest: None,
            latest: None,
            today: None,
            placeholder: None,
            entry: Entry::default(),
            open: None,
        }
    }

    /// What screen readers call it.
    #[property(nothing, no_builder)]
    pub fn label(&self) -> &str;

    /// The date.
    #[property(nothing, value, two_way)]
    pub fn value(&self) -> Option<Date>;

    /// The first date that the user can enter.
    #[property(nothing)]
    pub fn earliest(&self) -> Option<Date>;

    /// The last date that the user can enter.
    #[property(nothing)]
    pub fn latest(&self) -> Option<Date>;

    /// The day that the calendar marks as today, and opens at while there is no date.
    ///
    /// Without one, it marks no day, and opens at the system's date in UTC.
    #[property(nothing)]
    pub fn today(&self) -> Option<Date>;

    /// What shows while it is empty, in place of the label.
    #[property(nothing)]
    pub fn own_placeholder(&self) -> Option<&str>;

    /// Whether its calendar is showing.
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    fn range(&self) -> RangeInclusive<Date> {
        self.earliest.unwrap_or(Date::MIN)..=self.latest.unwrap_or(Date::MAX)
    }

    fn open_calendar(&mut self, cx: &mut Context) {
        let start = self.value.or(self.today).or_else(system_date).unwrap_or(Date::MIN);
        let mut calendar = Calendar::new(start);
        calendar.show(self.value, self.today, self.range());
        let popup = Popup::new(&*self.label).open().padding(cx.theme().spacing.small);
        let (id, ui) = (cx.id(), cx.ui_mut());
        // The focus comes back to wherever it was before the calendar.
        self.entry.focus(ui);
        let Ok(popup) = ui.try_insert_part(id, usize::MAX, popup) else { return };
        match ui.try_insert_part(popup, 0, calendar) {
            Ok(calendar) => self.open = Some((popup, calendar)),
            Err(_) => ui.remove(popup),
        }
    }

    fn close_calendar(&mut self, cx: &mut Context) {
        if let Some((popup, _)) = self.open.take() {
            cx.ui_mut().remove(popup);
        }
    }
}

fn system_date() -> Option<Date> {
    let days = SystemTime::UNIX_EPOCH.elapsed().ok()?.as_secs() / SECONDS_IN_A_DAY;
    Date::new(1970, 1, 1)?.add_days(days.try_into().ok()?)
}

impl Emits<Changed> for DatePicker {}
impl Emits<Submitted> for DatePicker {}
impl Emits<Rejected> for DatePicker {}

impl TypedValue for DatePicker {
    fn entry(&mut self) -> &mut Entry {
        &mut self.entry
    }

    fn written(&self, view: &View) -> String {
        self.value
            .map(|date| view.locale().format_date(date, DateLength::Medium))
            .unwrap_or_default()
    }

    fn accept(&mut self, view: &View, text: &str) -> Result<bool, String> {
        let date = (!text.is_empty()).then(|| view.locale().read_date(text)).transpose();
        let date = date.map_err(|error| view.translate(error.phrase(), &[]))?;
        let (first, last) = self.range().into_inner();
        let (refusal, limit) = match date {
            Some(date) if date < first => (phrase::DATE_TOO_EARLY, first),
            Some(date) if date > last => (phrase::DATE_TOO_LATE, last),
            _ => return Ok(std::mem::replace(&mut self.value, date) != date),
        };
        Err(view
            .translate(refusal, &[("date", &view.locale().format_date(limit, DateLength::Medium))]))
    }

    fn button_pressed(&mut self, cx: &mut Context) {
        if self.is_open() {
            return self.close_calendar(cx);
        }
        self.end_entry(cx, Ending::MovedOn);
        self.open_calendar(cx);
    }
}

impl Widget for DatePicker {
    fn update(&mut self, cx: &mut Context) {
        self.entry.set_up(
            cx,
            &self.label,
            self.placeholder.as_deref(),
            (phrase::SHOW_CALENDAR, CALENDAR),
        );
        self.show_value(cx);
        if let Some(calendar) = self.open.and_then(|(_, calendar)| cx.ui_mut().get_mut(calendar)) {
            calendar.show(self.value, self.today, self.range());
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        let is_open_part = |node| {
            self.open.is_some_and(|(popup, calendar)| node == popup.id() || node == calendar.id())
        };
        match *event {
            Event::LocaleChanged => self.update(cx),
            Event::Emitted { source, event } if is_open_part(source) => {
                if let Some(&DayPicked(date)) = event.downcast_ref() {
                    if self.value.replace(date) != Some(date) {
                        cx.emit(Changed);
                    }
                    self.drop_typing(cx);
                }
                if event.is::<DayPicked>() || event.is::<Dismissed>() {
                    self.close_calendar(cx);
                }
                cx.consume();
            }
            Event::Emitted { event: emitted, .. } => {
                // The user has gone back to the field.
                if emitted.is::<Changed>() {
                    self.close_calendar(cx);
                }
                self.follow_entry(cx, event);
            }
            _ => self.follow_entry(cx, event),
        }
    }

    fn child_removed(&mut self, child: NodeId) {
        self.open.take_if(|(popup, _)| popup.id() == child);
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        Entry::outline(theme, size)
    }
}
