use std::rc::Rc;

use temblor_core::accesskit::Role;
use temblor_core::paint::{Canvas, Point, Rect, Size};
use temblor_core::{
    Appearance, Behavior, Changes, Description, Length, PartState, View, Widget, properties,
};

use crate::{Caption, part, phrase};

/// A small pill with a word or a count in it, or a dot. It takes no input.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// ui.add(ui.root(), Badge::new("Failed").with_kind(BadgeKind::Danger));
/// ui.add(ui.root(), Badge::new("Unread").with_count(3).solid());
/// ui.add(ui.root(), Badge::new("Online").with_kind(BadgeKind::Success).dot());
/// ```
#[must_use]
pub struct Badge {
    text: String,
    kind: BadgeKind,
    count: Option<usize>,
    limit: usize,
    solid: bool,
    dot: bool,
    /// The text or the count, as it was last measured or painted.
    shown: Caption,
    changes: Changes,
}

/// What a [`Badge`] tells of, which decides its colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum BadgeKind {
    /// Nothing in particular. It is grey.
    #[default]
    Neutral,
    /// Something new, or a piece of information. It has the accent's colour.
    Accent,
    /// Something that went well.
    Success,
    /// Something to look at.
    Warning,
    /// An error.
    Danger,
}

#[properties]
impl Badge {
    /// A grey badge with this text.
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            kind: BadgeKind::Neutral,
            count: None,
            limit: 99,
            solid: false,
            dot: false,
            shown: Caption::new(""),
            changes: Changes::default(),
        }
    }

    /// What it says. Behind a count or a dot, this is only for screen readers.
    #[property(layout, no_builder, value)]
    pub fn text(&self) -> &str;

    /// What it tells of, which decides its colour.
    #[property(paint)]
    pub fn kind(&self) -> BadgeKind;

    /// A number that it shows in place of its text.
    #[property(layout)]
    pub fn count(&self) -> Option<usize>;

    /// The greatest count that it writes out. A greater one shows as this number and a plus.
    #[property(layout)]
    pub fn limit(&self) -> usize;

    /// Whether it is filled with its full colour, and not with a tint of it.
    #[property(paint)]
    pub fn is_solid(&self) -> bool;

    /// Whether it is only a dot.
    #[property(layout)]
    pub fn is_dot(&self) -> bool;

    fn appearance(&self, view: &View) -> Rc<Appearance> {
        let kind = match self.kind {
            BadgeKind::Neutral => PartState::ANY,
            BadgeKind::Accent => PartState::PRIMARY,
            BadgeKind::Success => PartState::SUCCESS,
            BadgeKind::Warning => PartState::WARNING,
            BadgeKind::Danger => PartState::DANGER,
        };
        let state =
            kind.with(PartState::QUIET, !self.solid).with(PartState::DISABLED, view.is_disabled());
        view.instant_appearance(if self.dot { part::BADGE_DOT } else { part::BADGE }, state)
    }

    /// Brings the caption up to date, and gives the size that the pill needs for it.
    fn fit(&mut self, view: &mut View, look: &Appearance) -> Size {
        if self.dot {
            return look.size;
        }
        let number = |count: usize| view.locale().format_number(count as f64, 0);
        match self.count {
            Some(count) if count > self.limit => {
                let limit = number(self.limit);
                self.shown.set_text(view.translate(phrase::OVER_LIMIT, &[("limit", &limit)]));
            }
            Some(count) => self.shown.set_text(number(count)),
            None if self.shown.text() != self.text => self.shown.set_text(&self.text),
            None => {}
        }
        let size = look.around(self.shown.measure_as(view, &look.text).ceil());
        Size { width: size.width.max(size.height), ..size }
    }
}

impl Widget for Badge {
    fn behavior(&self) -> Behavior {
        Behavior::SELF_CONTAINED | Behavior::MIRRORS
    }

    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        let look = self.appearance(view);
        let size = self.fit(view, &look);
        // Only a badge that is longer than a word or two gives way, and ends in an ellipsis.
        let most = max_width.map_or(size.width, |most| most.max(6.0 * size.height));
        Size { width: size.width.min(most), ..size }
    }

    fn baseline(&mut self, view: &mut View, height: f64) -> Option<f64> {
        let look = Some(self.appearance(view)).filter(|_| !self.dot)?;
        Caption::baseline(view, &look, height)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (room, look) = (view.content_rect(), self.appearance(view));
        let size = self.fit(view, &look);
        if room.is_zero_area() {
            return;
        }
        // A parent that stretches the node does not stretch the pill, but a width of its own does.
        let has_width = !self.dot && view.ui().style(view.id()).width != Length::Auto;
        let width = if has_width { room.width() } else { size.width.min(room.width()) };
        let corner = Point::new(room.x0, room.center().y - size.height / 2.0);
        let place = view.snap(Rect::from_origin_size(corner, (width, size.height)));
        look.paint(canvas, place);
        if !self.dot {
            // Snapping may have taken a pixel that the text needs.
            self.shown.paint_centered(view, canvas, look.inside(place).inflate(1.0, 0.0), &look);
        }
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        description.set_role(Role::Label);
        description.set_value(
            match self.count.map(|it| view.locale().format_number(it as f64, 0)) {
                None => self.text.clone(),
                Some(count) if self.text.is_empty() => count,
                Some(count) => {
                    view.translate(phrase::NAMED_VALUE, &[("name", &self.text), ("value", &count)])
                }
            },
        );
    }
}
