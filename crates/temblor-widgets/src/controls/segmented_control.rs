use temblor_core::paint::{Canvas, Rect, Size};
use temblor_core::{
    Behavior, Changed, Changes, Context, Description, Emits, Event, Invalidates, Key, PartState,
    Transition, View, Widget, properties,
};

use super::one_of::OneOf;
use crate::{Caption, part};

/// Picks one of a few options that stand side by side, such as the views of a page. It is one stop
/// for Tab, and emits [`Changed`].
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let period = ui.signal(1_usize);
/// ui.add(ui.root(), SegmentedControl::new("Period", ["Day", "Week", "Year"]).two_way(period));
/// ```
#[must_use]
pub struct SegmentedControl {
    label: String,
    one_of: OneOf,
    segments: Segments,
    /// The index that the marker is at, which is a fraction while it glides.
    marker: Option<Transition>,
    changes: Changes,
}

/// The caption of each option, as of the last update.
#[derive(Default)]
struct Segments(Vec<Caption>);

#[properties]
impl SegmentedControl {
    /// A row of options, with the first selected. The label is for screen readers.
    pub fn new(
        label: impl Into<String>,
        options: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        let (label, one_of, segments) = (label.into(), OneOf::new(options), Segments::default());
        Self { label, one_of, segments, marker: None, changes: Changes::default() }
    }

    /// What screen readers call it.
    #[property(description, no_builder)]
    pub fn label(&self) -> &str;

    /// The text of each segment.
    #[property(layout, via = one_of.choices.options, no_builder)]
    pub fn options(&self) -> &[String];

    /// Replaces the segments. The selection follows its text, if that is among the new ones.
    pub fn set_options(&mut self, texts: impl IntoIterator<Item = impl Into<String>>) {
        self.one_of.choices.set_options(texts);
    }

    /// The segment that is picked, from 0.
    #[property(paint, via = one_of.choices.selected, range = 0..=1_000_000, value, two_way)]
    pub fn selected(&self) -> Option<usize>;

    /// Selects a segment. With `None`, or an index past the end, nothing is selected.
    pub fn set_selected(&mut self, segment: impl Into<Option<usize>>) {
        self.one_of.choices.select(segment.into());
    }

    /// Starts with this segment selected, or with `None`.
    pub fn with_selected(mut self, segment: impl Into<Option<usize>>) -> Self {
        self.set_selected(segment);
        self
    }

    /// The text of the selected segment.
    pub fn value(&self) -> Option<&str> {
        self.one_of.choices.value()
    }

    fn move_marker(&mut self, cx: &mut Context) {
        let Some(target) = self.selected().map(|index| index as f64) else {
            return self.marker = None;
        };
        let time = cx.theme().transition_time.mul_f64(1.5);
        self.marker.get_or_insert(Transition::new(target, time)).go_to(cx, target);
    }

    /// The marker's place, between two segments while it glides.
    fn marker_place(&self, places: &[Rect]) -> Option<Rect> {
        let at = self.marker?.value();
        let (from, to) = (places.get(at as usize)?, places.get(at.ceil() as usize)?);
        let between = |from: f64, to: f64| from + (to - from) * at.fract();
        Some(Rect { x0: between(from.x0, to.x0), x1: between(from.x1, to.x1), ..*from })
    }
}

impl Segments {
    /// The size that each would like.
    fn sizes(&mut self, view: &mut View) -> Vec<Size> {
        let look = view.instant_appearance(part::SEGMENT, PartState::ANY);
        self.0.iter_mut().map(|it| look.around(it.measure_as(view, &look.text).ceil())).collect()
    }

    /// Spare room is shared equally. Where room is short, each gives up the same part of its width.
    fn places(&mut self, view: &mut View) -> Vec<Rect> {
        let track = view.instant_appearance(part::SEGMENT_TRACK, PartState::ANY);
        let (room, sizes) = (track.inside(view.content_rect()), self.sizes(view));
        let wanted: f64 = sizes.iter().map(|size| size.width).sum();
        let spare = (room.width() - wanted).max(0.0) / sizes.len() as f64;
        let (share, mut end) = ((room.width() / wanted).min(1.0), room.x0);
        let place = |size: &Size| {
            let start = end;
            end += size.width * share + spare;
            view.snap(Rect { x0: start, x1: end, ..room })
        };
        sizes.iter().map(place).collect()
    }
}

impl Emits<Changed> for SegmentedControl {}

impl Widget for SegmentedControl {
    fn behavior(&self) -> Behavior {
        Behavior::FOCUSABLE
            | Behavior::REACTIVE
            | Behavior::OWN_FOCUS_RING
            | Behavior::SELF_CONTAINED
            | Behavior::SIDEWAYS
            | Behavior::MIRRORS
    }

    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn update(&mut self, cx: &mut Context) {
        if self.changes.since_update() == Invalidates::Layout {
            self.segments.0 = self.options().iter().map(Caption::new).collect();
            // Its index may stand for another option now, so it does not glide from there.
            self.marker = None;
        }
        self.move_marker(cx);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match (event, &mut self.marker) {
            (Event::Frame, Some(marker)) => marker.step(cx),
            // These are left to move the focus out of the row.
            (Event::KeyDown(press), _) if matches!(press.key, Key::Up | Key::Down) => {}
            _ => {
                let before = self.selected();
                self.one_of.event(cx, event, |view| self.segments.places(view));
                if self.selected() != before {
                    self.move_marker(cx);
                }
            }
        }
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        let beside =
            |all: Size, one: &Size| Size::new(all.width + one.width, all.height.max(one.height));
        let sizes = self.segments.sizes(view);
        let track = view.instant_appearance(part::SEGMENT_TRACK, PartState::ANY);
        let size = track.around(sizes.iter().fold(Size::ZERO, beside));
        let narrowest = 1.5 * size.height * sizes.len() as f64;
        Size {
            width: max_width.map_or(size.width, |most| most.max(narrowest).min(size.width)),
            ..size
        }
    }

    fn baseline(&mut self, view: &mut View, height: f64) -> Option<f64> {
        let look = view.instant_appearance(part::SEGMENT, PartState::ANY);
        Caption::baseline(view, &look, height)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (room, whole) = (view.content_rect(), view.part_state());
        if room.is_zero_area() {
            return;
        }
        view.appearance(part::SEGMENT_TRACK, whole).paint(canvas, room);
        let places = self.segments.places(view);
        let looks = Vec::from_iter((0..places.len()).map(|index| {
            let (key, state) = self.one_of.state(view, index, PartState::SELECTED);
            view.nth_appearance(part::SEGMENT, key, state)
        }));
        for (look, &place) in looks.iter().zip(&places) {
            look.paint(canvas, place);
        }
        if let Some(place) = self.marker_place(&places) {
            view.appearance(part::SEGMENT_MARKER, whole).paint(canvas, view.snap(place));
        }
        for ((look, &place), caption) in looks.iter().zip(&places).zip(&mut self.segments.0) {
            // Text that is short of room takes most of the padding before it is cut.
            let spare = look.padding.x0.min(look.padding.x1) * 0.75;
            caption.paint_centered(view, canvas, look.inside(place).inflate(spare, 0.0), look);
            if look.state.contains(PartState::FOCUSED) {
                view.paint_focus_ring(canvas, look.outline(place));
            }
        }
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        self.one_of.describe(&self.label, &self.segments.places(view), description);
    }
}
