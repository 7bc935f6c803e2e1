//! The page of one month that a date picker opens.
//!
//! It is a grid of seven columns. The first row has the title between four buttons, the second has
//! the weekdays, and the other six have the days. The *cursor* is the day that the keys move.

use std::ops::RangeInclusive;

use temblor_core::accesskit::{Action, AriaCurrent, Node, Role};
use temblor_core::paint::text::TextAlign;
use temblor_core::paint::{Canvas, Point, Rect, Size, Vec2};
use temblor_core::{
    Appearance, Behavior, Context, Date, DateLength, Description, Event, Key, KeyPress, Modifiers,
    PartState, Phrase, View, Widget,
};

use crate::shared::{fade_if_disabled, line_height, set_shown};
use crate::{Caption, Icon, part, phrase};

const ROWS: usize = 8;
/// The buttons: each one's column, how many months it turns, and its name.
const TURNS: [(usize, i32, Phrase); 4] = [
    (0, -12, phrase::PREVIOUS_YEAR),
    (1, -1, phrase::PREVIOUS_MONTH),
    (5, 1, phrase::NEXT_MONTH),
    (6, 12, phrase::NEXT_YEAR),
];

#[derive(Debug)]
pub(super) struct Calendar {
    cursor: Date,
    value: Option<Date>,
    today: Option<Date>,
    range: RangeInclusive<Date>,
    hovered: Option<Target>,
    held: Option<Target>,
}

/// The user chose this day.
pub(super) struct DayPicked(pub(super) Date);

/// What can be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Target {
    /// The button with this index in `TURNS`.
    Turn(usize),
    Day(Date),
}

impl Target {
    /// What screen readers know it by.
    fn key(self) -> u64 {
        match self {
            Self::Turn(index) => index as u64,
            Self::Day(date) => {
                u64::from(date.year()) << 9 | u64::from(date.month()) << 5 | u64::from(date.day())
            }
        }
    }
}

impl Calendar {
    pub(super) fn new(cursor: Date) -> Self {
        Self {
            cursor,
            value: None,
            today: None,
            range: Date::MIN..=Date::MAX,
            hovered: None,
            held: None,
        }
    }

    pub(super) fn show(
        &mut self,
        value: Option<Date>,
        today: Option<Date>,
        range: RangeInclusive<Date>,
    ) {
        (self.value, self.today, self.range) = (value, today, range);
        self.cursor = self.nearest(self.cursor);
    }

    fn nearest(&self, date: Date) -> Date {
        date.min(*self.range.end()).max(*self.range.start())
    }

    /// How many days of its week come before a date.
    fn column_of(view: &View, date: Date) -> i32 {
        (i32::from(date.weekday()) - i32::from(view.locale().first_weekday())).rem_euclid(7)
    }

    /// The buttons and the days, each with its column and its row.
    fn targets(&self, view: &View) -> Vec<(Target, usize, usize)> {
        let first = Date::new(self.cursor.year(), self.cursor.month(), 1).unwrap_or(self.cursor);
        let before = Self::column_of(view, first);
        let day = |index: usize| {
            Some((Target::Day(first.add_days(index as i32 - before)?), index % 7, 2 + index / 7))
        };
        let turns = TURNS.iter().enumerate().map(|(index, turn)| (Target::Turn(index), turn.0, 0));
        turns.chain((0..7 * (ROWS - 2)).filter_map(day)).collect()
    }

    /// The day that a target leads to, unless it is disabled.
    fn destination(&self, target: Target) -> Option<Date> {
        match target {
            Target::Turn(index) => {
                let date = self.nearest(self.cursor.add_months(TURNS[index].1)?);
                (!self.is_in_month(date)).then_some(date)
            }
            Target::Day(date) => self.range.contains(&date).then_some(date),
        }
    }

    fn is_in_month(&self, date: Date) -> bool {
        (date.year(), date.month()) == (self.cursor.year(), self.cursor.month())
    }

    fn cell(view: &View, column: usize, row: usize) -> Rect {
        let size = Size::new(view.size().width / 7.0, view.size().height / ROWS as f64);
        view.snap(Rect::from_origin_size(
            (column as f64 * size.width, row as f64 * size.height),
            size,
        ))
    }

    fn target_at(&self, view: &View, point: Point) -> Option<Target> {
        let found = self
            .targets(view)
            .into_iter()
            .find(|&(_, column, row)| Self::cell(view, column, row).contains(point));
        found.map(|(target, ..)| target).filter(|&target| self.destination(target).is_some())
    }

    fn press(&mut self, cx: &mut Context, target: Target) {
        match (target, self.destination(target)) {
            (Target::Turn(_), Some(date)) => self.move_to(cx, date),
            (Target::Day(_), Some(date)) => cx.emit(DayPicked(date)),
            (_, None) => {}
        }
    }

    fn move_to(&mut self, cx: &mut Context, date: Date) {
        let date = self.nearest(date);
        if !self.is_in_month(date) {
            self.hovered.take_if(|target| matches!(target, Target::Day(_)));
        }
        set_shown(cx, &mut self.cursor, date);
    }

    fn key_down(&mut self, cx: &mut Context, press: &KeyPress) {
        let (cursor, months) =
            (self.cursor, if press.modifiers == Modifiers::SHIFT { 12 } else { 1 });
        let date = match press.key {
            Key::PageUp => cursor.add_months(-months),
            Key::PageDown => cursor.add_months(months),
            _ if !press.modifiers.is_empty() => return,
            Key::Left => cursor.add_days(-1),
            Key::Right => cursor.add_days(1),
            Key::Up => cursor.add_days(-7),
            Key::Down => cursor.add_days(7),
            Key::Home => cursor.add_days(-Self::column_of(cx, cursor)),
            Key::End => cursor.add_days(6 - Self::column_of(cx, cursor)),
            Key::Enter | Key::Space => {
                self.press(cx, Target::Day(cursor));
                None
            }
            _ => return,
        };
        self.move_to(cx, date.unwrap_or(cursor));
        let (id, place) =
            (cx.id(), self.targets(cx).into_iter().find(|it| it.0 == Target::Day(self.cursor)));
        if let Some(cell) = place.map(|(_, column, row)| Self::cell(cx, column, row)) {
            cx.ui_mut().reveal_rect(id, cell);
        }
        cx.consume();
    }

    fn state_of(&self, target: Target) -> PartState {
        let is_hovered = self.hovered == Some(target);
        let state = PartState::ANY
            .with(PartState::HOVERED, is_hovered)
            .with(PartState::PRESSED, is_hovered && self.held == Some(target))
            .with(PartState::DISABLED, self.destination(target).is_none());
        let Target::Day(date) = target else { return state };
        state
            .with(PartState::SELECTED, self.value == Some(date))
            .with(PartState::PRIMARY, self.today == Some(date))
            .with(PartState::QUIET, !self.is_in_month(date))
    }

    /// The short name of each column's weekday.
    fn weekdays(view: &View) -> Vec<String> {
        // The calendar's first day was a Monday.
        let day =
            |column| Date::MIN.add_days(i32::from(view.locale().first_weekday()) - 1 + column);
        (0..7).filter_map(day).map(|date| view.locale().format_weekday(date)).collect()
    }
}

fn paint_centered(
    view: &mut View,
    canvas: &mut Canvas,
    text: String,
    place: Rect,
    look: &Appearance,
) {
    look.paint(canvas, place);
    Caption::new(text).aligned(TextAlign::Center).paint_as(view, canvas, look.inside(place), look);
}

impl Widget for Calendar {
    fn behavior(&self) -> Behavior {
        Behavior::FOCUSABLE | Behavior::OWN_FOCUS_RING | Behavior::MIRRORS
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::KeyDown(press) => self.key_down(cx, press),
            Event::PointerMoved(pointer) => {
                let target = self.target_at(cx, pointer.position);
                set_shown(cx, &mut self.hovered, target);
            }
            Event::PointerLeft => set_shown(cx, &mut self.hovered, None),
            Event::PointerDown(pointer) if pointer.is_primary() => {
                self.hovered = self.target_at(cx, pointer.position);
                set_shown(cx, &mut self.held, self.hovered);
                cx.consume();
            }
            Event::PointerUp(pointer) => {
                let target =
                    self.target_at(cx, pointer.position).filter(|&it| Some(it) == self.held);
                set_shown(cx, &mut self.held, None);
                if let Some(target) = target {
                    self.press(cx, target);
                }
            }
            Event::PointerCancelled => set_shown(cx, &mut self.held, None),
            Event::Access(request) if request.action == Action::Click => {
                let found =
                    self.targets(cx).into_iter().find(|it| Some(it.0.key()) == request.part);
                if let Some((target, ..)) = found {
                    self.press(cx, target);
                }
            }
            _ => {}
        }
    }

    fn measure(&mut self, view: &mut View, _: Option<f64>) -> Size {
        let [day, weekday, title] =
            [part::CALENDAR_DAY, part::CALENDAR_WEEKDAY, part::CALENDAR_TITLE]
                .map(|it| view.instant_appearance(it, PartState::ANY));
        // It is as wide for one month as for another, so that the buttons stay under the pointer.
        let months = (1..=12).filter_map(|month| Date::new(2000, month, 1));
        let months: Vec<String> = months.map(|date| view.locale().format_month(date)).collect();
        let weekdays = Self::weekdays(view);
        let gap = view.theme().spacing.tiny;
        let widths = [
            day.size.width,
            Caption::widest_as(view, &weekday.text, weekdays.iter().map(String::as_str)) + gap,
            (Caption::widest_as(view, &title.text, months.iter().map(String::as_str)) + gap) / 3.0,
        ];
        Size::new(
            7.0 * widths.into_iter().fold(0.0, f64::max).ceil(),
            ROWS as f64 * line_height(&day).ceil(),
        )
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let [title, weekday] = [part::CALENDAR_TITLE, part::CALENDAR_WEEKDAY]
            .map(|it| view.instant_appearance(it, PartState::ANY));
        let (month, place) = (
            view.locale().format_month(self.cursor),
            Self::cell(view, 2, 0).union(Self::cell(view, 4, 0)),
        );
        paint_centered(view, canvas, month, place, &title);
        for (column, name) in Self::weekdays(view).into_iter().enumerate() {
            let place = Self::cell(view, column, 1);
            paint_centered(view, canvas, name, place, &weekday);
        }
        let mut ring = None;
        for (target, column, row) in self.targets(view) {
            let (place, state) = (Self::cell(view, column, row), self.state_of(target));
            let part = if row == 0 { part::FIELD_BUTTON } else { part::CALENDAR_DAY };
            let look = fade_if_disabled(view, view.instant_appearance(part, state));
            match target {
                Target::Turn(index) => {
                    let (months, place) = (TURNS[index].1, look.centered(place.center()));
                    let icon = if months < 0 { Icon::ChevronLeft } else { Icon::ChevronRight };
                    let apart = (view.theme().icon_size / 8.0).round();
                    look.paint(canvas, place);
                    let shifts = if months.abs() == 1 { vec![0.0] } else { vec![-apart, apart] };
                    for shift in shifts {
                        icon.paint(view, canvas, place + Vec2::new(shift, 0.0), look.color);
                    }
                }
                Target::Day(date) => {
                    let number = view.locale().format_ungrouped(date.day().into(), 0);
                    paint_centered(view, canvas, number, place, &look);
                    ring = ring.or((date == self.cursor).then(|| look.outline(place)));
                }
            }
        }
        if let Some(outline) = ring.filter(|_| view.shows_focus()) {
            view.paint_focus_ring(canvas, outline);
        }
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        description.set_role(Role::Grid);
        description.set_label(view.locale().format_month(self.cursor));
        for (target, column, row) in self.targets(view) {
            let (mut node, state) = (Node::new(Role::Button), self.state_of(target));
            match target {
                Target::Turn(index) => node.set_label(view.translate(TURNS[index].2, &[])),
                Target::Day(date) => {
                    node.set_role(Role::GridCell);
                    node.set_label(view.locale().format_date(date, DateLength::Long));
                    node.set_selected(state.contains(PartState::SELECTED));
                }
            }
            if state.contains(PartState::PRIMARY) {
                node.set_aria_current(AriaCurrent::Date);
            }
            if state.contains(PartState::DISABLED) {
                node.set_disabled()
            } else {
                node.add_action(Action::Click)
            }
            let part = description.add_part(target.key(), Self::cell(view, column, row), node);
            if target == Target::Day(self.cursor) {
                description.set_active_descendant(part);
            }
        }
    }
}
