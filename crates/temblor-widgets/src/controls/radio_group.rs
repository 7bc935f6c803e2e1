use temblor_core::accesskit::{Action, Node, Role};
use temblor_core::paint::{Canvas, Point, Rect, Size};
use temblor_core::{
    Behavior, Changed, Changes, Context, Description, Emits, Event, Invalidates, Key, PartState,
    View, Widget, properties,
};

use super::Choices;
use crate::parts::{SideLabel, set_shown};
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
    choices: Choices,
    horizontal: bool,
    /// One for each option, as of the last update.
    captions: Vec<SideLabel>,
    /// The key of the option under the pointer.
    hovered: Option<usize>,
    /// The key of the option that the press began on.
    pressed: Option<usize>,
    changes: Changes,
}

#[properties]
impl RadioGroup {
    /// A column of options, with the first selected. The label is for screen readers.
    pub fn new(
        label: impl Into<String>,
        options: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        let (label, choices, captions) = (label.into(), Choices::new(options), Vec::new());
        Self {
            label,
            choices,
            horizontal: false,
            captions,
            hovered: None,
            pressed: None,
            changes: Changes::default(),
        }
    }

    /// What screen readers call it.
    #[property(description, no_builder)]
    pub fn label(&self) -> &str;

    /// What there is to pick from.
    #[property(layout, via = choices.options, no_builder)]
    pub fn options(&self) -> &[String];

    /// Replaces the options. If the selected text is among the new ones, it stays selected.
    pub fn set_options(&mut self, options: impl IntoIterator<Item = impl Into<String>>) {
        self.choices.set_options(options);
    }

    /// The option that is picked, from 0.
    #[property(paint, via = choices.selected, range = 0..=1_000_000, value, two_way)]
    pub fn selected(&self) -> Option<usize>;

    /// Selects an option. With `None`, or an index past the end, nothing is selected.
    pub fn set_selected(&mut self, index: impl Into<Option<usize>>) {
        self.choices.select(index.into());
    }

    /// Starts with this option selected, or with `None`.
    pub fn with_selected(mut self, index: impl Into<Option<usize>>) -> Self {
        self.set_selected(index);
        self
    }

    /// The text of the selected option.
    pub fn value(&self) -> Option<&str> {
        self.choices.value()
    }

    /// Whether the options are in a row.
    #[property(layout)]
    pub fn is_horizontal(&self) -> bool;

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

    fn hover(&mut self, cx: &mut Context, point: Option<Point>) {
        let reach = cx.theme().spacing.tiny / 2.0;
        let under = |place: &Rect| point.is_some_and(|point| place.inset(reach).contains(point));
        let index = self.places(cx).iter().position(under);
        let hovered = index.and_then(|index| self.choices.keys().get(index).copied());
        set_shown(cx, &mut self.hovered, hovered);
    }

    /// Scrolls to the option that has the focus, since a long group may not all be in view.
    fn reveal_selected(&mut self, cx: &mut Context) {
        if let Some(&place) = self.places(cx).get(self.selected().unwrap_or(0)) {
            let id = cx.id();
            cx.ui_mut().reveal_rect(id, place);
        }
    }

    fn option_after(&self, key: Key) -> Option<usize> {
        let (count, here) = (self.options().len(), self.selected());
        match key {
            Key::Down | Key::Right => here.map_or(0, |here| here + 1),
            Key::Up | Key::Left => (here.unwrap_or(0) + count).checked_sub(1)?,
            Key::Space => here.unwrap_or(0),
            _ => return None,
        }
        .checked_rem(count)
    }
}

impl Emits<Changed> for RadioGroup {}

impl Widget for RadioGroup {
    fn mirrors(&self) -> bool {
        true
    }

    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn behavior(&self) -> Behavior {
        Behavior::FOCUSABLE | Behavior::REACTIVE | Behavior::OWN_FOCUS_RING
    }

    fn update(&mut self, _: &mut Context) {
        if self.changes.since_update() == Invalidates::Layout {
            let captions = self.options().iter().map(SideLabel::new);
            self.captions = captions.collect();
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        let chosen = match event {
            Event::PointerDown(pointer) if pointer.is_primary() => {
                self.hover(cx, Some(pointer.position));
                self.pressed = self.hovered;
                return cx.consume();
            }
            Event::PointerMoved(pointer) => return self.hover(cx, Some(pointer.position)),
            Event::PointerLeft => return self.hover(cx, None),
            Event::PointerCancelled => return self.pressed = None,
            Event::PointerUp(pointer) => {
                // The options may have moved under a pointer that has not.
                self.hover(cx, cx.is_hovered().then_some(pointer.position));
                let key = self.pressed.take().filter(|&key| self.hovered == Some(key));
                key.and_then(|key| self.choices.index_of(key))
            }
            Event::FocusGained if cx.shows_focus() => return self.reveal_selected(cx),
            Event::KeyDown(press) if press.modifiers.is_empty() => self.option_after(press.key),
            Event::Access(request) if request.action == Action::Click => {
                request.part.and_then(|key| self.choices.index_of(key as usize))
            }
            _ => None,
        };
        if let Some(index) = chosen {
            self.choices.choose(cx, index);
            if let Event::KeyDown(_) = event {
                self.reveal_selected(cx);
            }
            cx.consume();
        }
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        self.arrange(view, max_width).into_iter().fold(Rect::ZERO, |all, one| all.union(one)).size()
    }

    fn baseline(&mut self, view: &mut View, height: f64) -> Option<f64> {
        let places = self.arrange(view, None);
        let (first, spare) = (places.first()?.height(), height - places.last()?.y1);
        let look = view.instant_appearance(part::RADIO, PartState::ANY);
        Some(spare.max(0.0) / 2.0 + Caption::baseline(view, &look, first)?)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        if view.content_rect().is_zero_area() {
            return;
        }
        let (group, selected) = (view.part_state(), self.selected());
        for (index, place) in self.places(view).into_iter().enumerate() {
            let key = self.choices.keys()[index];
            let pointed_at = self.hovered == Some(key) && self.pressed.is_none_or(|it| it == key);
            let state = (if pointed_at { group } else { group & PartState::DISABLED })
                .with(PartState::FOCUSED, view.shows_focus() && selected.unwrap_or(0) == index)
                .with(PartState::CHECKED, selected == Some(index));
            let [whole, circle, dot] = [part::RADIO, part::RADIO_CIRCLE, part::RADIO_DOT]
                .map(|part| view.nth_appearance(part, key as u64, state));
            let mark = self.captions[index].paint(view, canvas, place, [&whole, &circle]);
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
        description.set_role(Role::RadioGroup);
        description.set_label(self.label());
        description.set_size_of_set(self.options().len());
        for (index, place) in self.places(view).into_iter().enumerate() {
            let mut button = Node::new(Role::RadioButton);
            button.set_label(self.captions[index].text());
            button.set_toggled((self.selected() == Some(index)).into());
            button.set_position_in_set(index);
            if view.is_disabled() {
                button.set_disabled();
            } else {
                button.add_action(Action::Click);
            }
            let part = description.add_part(self.choices.keys()[index] as u64, place, button);
            if self.selected().unwrap_or(0) == index {
                description.set_active_descendant(part);
            }
        }
    }
}
