use temblor_core::paint::{Canvas, Point, Rect, Size};
use temblor_core::{
    Behavior, Changed, Changes, Context, Description, Emits, Event, Invalidates, PartState, View,
    Widget, properties,
};

use super::one_of::OneOf;
use crate::shared::SideLabel;
use crate::{Caption, part};

/// Picks one of a few options, which all show. It is one stop for Tab, and emits [`Changed`].
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let level = ui.add(ui.root(), RadioGroup::new("Difficulty", ["Easy", "Hard"]).horizontal());
/// ui.on(level, move |ui, _: &Changed| println!("{:?}", ui[level].value()));
/// ```
#[must_use]
pub struct RadioGroup {
    label: String,
    one_of: OneOf,
    buttons: Buttons,
    changes: Changes,
}

/// The options as they are laid out.
#[derive(Default)]
struct Buttons {
    horizontal: bool,
    /// One for each option, as of the last update.
    captions: Vec<SideLabel>,
}

#[properties]
impl RadioGroup {
    /// A column of options, with the first selected. The label is for screen readers.
    pub fn new(
        label: impl Into<String>,
        options: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        let (label, one_of) = (label.into(), OneOf::new(options));
        Self { label, one_of, buttons: Buttons::default(), changes: Changes::default() }
    }

    /// What screen readers call it.
    #[property(description, no_builder)]
    pub fn label(&self) -> &str;

    /// What there is to pick from.
    #[property(layout, via = one_of.choices.options, no_builder)]
    pub fn options(&self) -> &[String];

    /// Replaces the options. If the selected text is among the new ones, it stays selected.
    pub fn set_options(&mut self, options: impl IntoIterator<Item = impl Into<String>>) {
        self.one_of.choices.set_options(options);
    }

    /// The option that is picked, from 0.
    #[property(paint, via = one_of.choices.selected, range = 0..=1_000_000, value, two_way)]
    pub fn selected(&self) -> Option<usize>;

    /// Selects an option. With `None`, or an index past the end, nothing is selected.
    pub fn set_selected(&mut self, index: impl Into<Option<usize>>) {
        self.one_of.choices.select(index.into());
    }

    /// Starts with this option selected, or with `None`.
    pub fn with_selected(mut self, index: impl Into<Option<usize>>) -> Self {
        self.set_selected(index);
        self
    }

    /// The text of the selected option.
    pub fn value(&self) -> Option<&str> {
        self.one_of.choices.value()
    }

    /// Whether the options are in a row.
    #[property(layout, field = buttons.horizontal)]
    pub fn is_horizontal(&self) -> bool;
}

impl Buttons {
    /// Where each option goes, from the origin. A row that is too long goes on below.
    fn arrange(&mut self, view: &mut View, max_width: Option<f64>) -> Vec<Rect> {
        let (theme, mut places) = (view.theme(), Vec::<Rect>::new());
        let looks =
            [part::RADIO, part::RADIO_CIRCLE].map(|it| theme.appearance(it, PartState::ANY));
        let spacing = theme.spacing;
        for caption in &mut self.captions {
            let size = caption.measure(view, max_width, looks.each_ref());
            let corner = places.last().map_or(Point::ZERO, |last| {
                let x = last.x1 + spacing.large;
                let fits = max_width.is_none_or(|width| x + size.width <= width + 0.01);
                let below = Point::new(0.0, last.y1 + spacing.tiny);
                if self.horizontal && fits { Point::new(x, last.y0) } else { below }
            });
            places.push(Rect::from_origin_size(corner, size));
        }
        places
    }

    fn places(&mut self, view: &mut View) -> Vec<Rect> {
        let room = view.content_rect();
        let places = self.arrange(view, Some(room.width()));
        let spare = room.height() - places.last().map_or(0.0, |last| last.y1);
        let shift = (room.origin() + (0.0, spare.max(0.0) / 2.0)).to_vec2();
        places.into_iter().map(|place| place + shift).collect()
    }
}

impl Emits<Changed> for RadioGroup {}

impl Widget for RadioGroup {
    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn behavior(&self) -> Behavior {
        Behavior::FOCUSABLE
            | Behavior::REACTIVE
            | Behavior::OWN_FOCUS_RING
            | Behavior::SIDEWAYS
            | Behavior::MIRRORS
    }

    fn update(&mut self, _: &mut Context) {
        if self.changes.since_update() == Invalidates::Layout {
            let captions = self.options().iter().map(SideLabel::new);
            self.buttons.captions = captions.collect();
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        self.one_of.event(cx, event, |view| self.buttons.places(view));
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        self.buttons
            .arrange(view, max_width)
            .into_iter()
            .fold(Rect::ZERO, |all, one| all.union(one))
            .size()
    }

    fn baseline(&mut self, view: &mut View, height: f64) -> Option<f64> {
        let places = self.buttons.arrange(view, None);
        let (first, spare) = (places.first()?.height(), height - places.last()?.y1);
        let look = view.instant_appearance(part::RADIO, PartState::ANY);
        Some(spare.max(0.0) / 2.0 + Caption::baseline(view, &look, first)?)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        if view.content_rect().is_zero_area() {
            return;
        }
        for (index, place) in self.buttons.places(view).into_iter().enumerate() {
            let (key, state) = self.one_of.state(view, index, PartState::CHECKED);
            let [whole, circle, dot] = [part::RADIO, part::RADIO_CIRCLE, part::RADIO_DOT]
                .map(|part| view.nth_appearance(part, key, state));
            let mark = self.buttons.captions[index].paint(view, canvas, place, [&whole, &circle]);
            if state.contains(PartState::CHECKED) {
                // It is set in by whole pixels, so that it stays in the very middle.
                let gap = |side: f64, own: f64| -view.snap_length((side - own) / 2.0);
                let gaps = (gap(mark.width(), dot.size.width), gap(mark.height(), dot.size.height));
                dot.paint(canvas, mark.inset(gaps).abs());
            }
            if state.contains(PartState::FOCUSED) {
                view.paint_focus_ring(canvas, circle.outline(mark));
            }
        }
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        self.one_of.describe(&self.label, &self.buttons.places(view), description);
    }
}
