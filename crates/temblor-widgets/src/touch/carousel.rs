use std::time::Duration;

use temblor_core::accesskit::{Action, Node, Role};
use temblor_core::paint::{Axis, Canvas, Insets, Point, Rect, Vec2};
use temblor_core::{
    Behavior, Changed, Changes, Context, Description, Emits, Event, Flow, Gesture, Key, Motion,
    NodeId, Overflow, PartState, Pointer, Spring, Style, Theme, Transform, View, Widget,
    properties,
};

use crate::containers::content_children;
use crate::shared::{numbered, set_shown};
use crate::{part, phrase};

const SPRING: Spring = Spring::new(Duration::from_millis(300), 1.0);
/// A page is turned if the finger's speed would carry it half way in this many seconds.
const MOMENTUM: f64 = 0.4;
/// A touchpad goes on scrolling after a flick, and that must not turn page after page.
const WHEEL_PAUSE: Duration = Duration::from_millis(300);

/// Shows one of its children at a time, side by side, and snaps to the nearest after a drag. Emits [`Changed`].
///
/// A dot for each page shows the place, and can be pressed. It sets the transforms of its pages.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let offers = ["Soup of the day", "Two for one"].map(|it| Panel::row().card().centered().with_children(Label::new(it)));
/// ui.add(ui.root(), Carousel::new("Offers").height(160.0).with_children(offers));
/// ```
#[must_use]
pub struct Carousel {
    label: String,
    page: usize,
    has_dots: bool,
    pages: Vec<NodeId>,
    /// The page that `movement` leads to. There is none before the first layout.
    target: Option<usize>,
    /// Where it is, counted in pages.
    position: f64,
    movement: Movement,
    hovered: Option<usize>,
    last_wheel: Option<Duration>,
    changes: Changes,
}

#[derive(Clone, Copy)]
enum Movement {
    None,
    /// A drag began at this position.
    Dragged(f64),
    /// It was this far from the target, with this speed, in pages.
    Settling {
        distance: f64,
        velocity: f64,
        since: Duration,
    },
}

#[properties]
impl Carousel {
    /// A carousel on its first page. Screen readers know it by `label`.
    pub fn new(label: impl Into<String>) -> Self {
        let (page, pages, target, position, hovered, last_wheel, changes) = Default::default();
        let (label, has_dots, movement) = (label.into(), true, Movement::None);
        Self {
            label,
            page,
            has_dots,
            pages,
            target,
            position,
            movement,
            hovered,
            last_wheel,
            changes,
        }
    }

    /// What screen readers call it.
    #[property(description, no_builder)]
    pub fn label(&self) -> &str;

    /// The index of the page that shows, among its visible children.
    #[property(paint, value, two_way, range = 0..=10_000)]
    pub fn page(&self) -> usize;

    /// Whether it has a row of dots under the pages.
    #[property(layout, name = dots, field = has_dots, no_builder)]
    pub fn has_dots(&self) -> bool;

    /// Leaves out the dots.
    pub fn without_dots(self) -> Self {
        Self { has_dots: false, ..self }
    }

    fn last(&self) -> usize {
        self.pages.len().saturating_sub(1)
    }

    /// The rectangle that each dot can be pressed in.
    fn dots(&self, view: &View) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let (room, side) = (view.rect(), view.theme().least_target);
        let count = if self.has_dots { self.pages.len() } else { 0 };
        let width = side.min(room.width() / count as f64);
        let left = room.center().x - width * count as f64 / 2.0;
        let place = move |index| {
            Rect::from_origin_size((left + width * index as f64, room.y1 - side), (width, side))
        };
        (0..count).map(move |index| (index, place(index)))
    }

    fn dot_at(&self, view: &View, point: Point) -> Option<usize> {
        self.dots(view).find(|(_, place)| place.contains(point)).map(|(index, _)| index)
    }

    /// Turns to a page for the user, and says whether that is another.
    fn turn_to(&mut self, cx: &mut Context, page: usize) -> bool {
        let page = page.min(self.last());
        let turns = std::mem::replace(&mut self.page, page) != page;
        if turns {
            cx.emit(Changed);
            self.settle(cx, None);
        }
        turns
    }

    /// Sets off for the page, with the speed that it has unless it is given another.
    fn settle(&mut self, cx: &mut Context, velocity: Option<f64>) {
        const MOMENT: Duration = Duration::from_micros(100);
        let (now, page) = (cx.now(), self.page.min(self.last()));
        let position = self.position_at(now);
        let own = (self.position_at(now + MOMENT) - position) / MOMENT.as_secs_f64();
        let is_placed = self.target.replace(page).is_some();
        let may_move =
            is_placed && cx.ui().motion() == Motion::Full && cx.ui().is_in_motion(cx.id());
        let (distance, velocity) = (position - page as f64, velocity.unwrap_or(own));
        self.movement = if may_move {
            Movement::Settling { distance, velocity, since: now }
        } else {
            Movement::None
        };
        // The focus must not stay behind on a page that has gone out of sight.
        let (id, ui) = (cx.id(), cx.ui_mut());
        if self
            .pages
            .iter()
            .enumerate()
            .any(|(index, &it)| index != page && ui.has_focus_within(it))
        {
            ui.focus(id);
        }
        cx.request_paint();
        self.advance(cx);
    }

    fn position_at(&self, time: Duration) -> f64 {
        let target = self.target.unwrap_or(0) as f64;
        match self.movement {
            Movement::None => target,
            Movement::Dragged(_) => self.position,
            Movement::Settling { distance, velocity, since } => {
                target + SPRING.displacement(distance, velocity, time.saturating_sub(since))
            }
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        if let Movement::Settling { since, .. } = self.movement {
            match cx.now() < since + SPRING.settling_time() && cx.ui().motion() == Motion::Full {
                true => cx.request_frame(),
                false => self.movement = Movement::None,
            }
        }
        self.position = self.position_at(cx.now());
        let (id, offset) = (cx.id(), Vec2::new(self.position * cx.size().width, 0.0));
        cx.ui_mut().set_scroll(id, offset);
    }

    fn arrange(&mut self, cx: &mut Context) {
        let width = cx.size().width;
        for (index, &page) in self.pages.iter().enumerate() {
            cx.ui_mut().set_transform(page, Transform::IDENTITY.moved(index as f64 * width, 0.0));
        }
        match self.target == Some(self.page.min(self.last())) {
            true => self.advance(cx),
            false => self.settle(cx, None),
        }
    }

    /// Says whether it used the gesture.
    fn follow(&mut self, cx: &mut Context, gesture: Gesture, pointer: &Pointer) -> bool {
        let width = cx.size().width.max(1.0);
        match (gesture, self.movement) {
            (Gesture::DragStart(Axis::Horizontal), _)
                if pointer.is_primary() && self.last() > 0 =>
            {
                self.movement = Movement::Dragged(self.position_at(cx.now()));
            }
            (Gesture::Drag, Movement::Dragged(start)) => {
                let wanted = start + (pointer.origin.x - pointer.position.x) / width;
                let within = wanted.clamp(0.0, self.last() as f64);
                // Past an end, it gives less and less.
                self.position = within + 0.5 * (wanted - within) / (1.0 + (wanted - within).abs());
                self.advance(cx);
            }
            (Gesture::DragEnd { velocity }, Movement::Dragged(_)) => {
                let velocity = -velocity.x / width;
                let reached = (self.position + velocity * MOMENTUM).round();
                self.turn_to(
                    cx,
                    reached.clamp(self.position.floor(), self.position.ceil()) as usize,
                );
                self.settle(cx, Some(velocity));
            }
            (Gesture::Tap, _) => {
                return self
                    .dot_at(cx, pointer.position)
                    .is_some_and(|page| self.turn_to(cx, page));
            }
            _ => return false,
        }
        true
    }

    /// The page that an event other than a gesture asks for.
    fn asked_page(&mut self, cx: &Context, event: &Event) -> Option<usize> {
        let page = self.page.min(self.last());
        let (next, previous) = (page + 1, page.saturating_sub(1));
        Some(match event {
            Event::KeyDown(press) if press.modifiers.is_empty() => match press.key {
                Key::Right if cx.is_focused() => next,
                Key::Left if cx.is_focused() => previous,
                Key::Home if cx.is_focused() => 0,
                Key::End if cx.is_focused() => usize::MAX,
                Key::PageDown => next,
                Key::PageUp => previous,
                _ => return None,
            },
            Event::Wheel(wheel) if wheel.delta.x.abs() > wheel.delta.y.abs() => {
                let now = cx.ui().real_time();
                let is_new =
                    self.last_wheel.replace(now).is_none_or(|last| now - last > WHEEL_PAUSE);
                is_new.then_some(if wheel.delta.x > 0.0 { next } else { previous })?
            }
            Event::Reveal(rect) => (self.position + rect.center().x / cx.size().width) as usize,
            Event::Access(request) => match request.action {
                Action::ScrollRight => next,
                Action::ScrollLeft => previous,
                Action::Click => request.part? as usize,
                _ => return None,
            },
            _ => return None,
        })
    }
}

impl Emits<Changed> for Carousel {}

impl Widget for Carousel {
    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn behavior(&self) -> Behavior {
        Behavior::FOCUSABLE | Behavior::WATCHES_CHILDREN | Behavior::MIRRORS
    }

    fn initial_style(&self) -> Style {
        Style { flow: Flow::Stack, overflow: Overflow::Clip, ..Style::default() }
    }

    fn reserved(&self, theme: &Theme) -> Insets {
        Insets { y1: if self.has_dots { theme.least_target } else { 0.0 }, ..Insets::ZERO }
    }

    fn update(&mut self, cx: &mut Context) {
        self.pages = content_children(cx);
        self.pages.retain(|&page| cx.ui().is_visible(page));
        cx.request_paint();
        if self.target.is_some() {
            self.arrange(cx);
        }
    }

    fn child_removed(&mut self, child: NodeId) {
        self.pages.retain(|&page| page != child);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        let hovered = match event {
            Event::PointerMoved(pointer) => self.dot_at(cx, pointer.position),
            Event::PointerLeft => None,
            _ => self.hovered,
        };
        set_shown(cx, &mut self.hovered, hovered);
        let is_used = match event {
            Event::Gesture(gesture, pointer) => self.follow(cx, *gesture, pointer),
            _ => self.asked_page(cx, event).is_some_and(|page| self.turn_to(cx, page)),
        };
        match (event, self.movement) {
            _ if is_used => cx.consume(),
            (Event::LaidOut, _) => self.arrange(cx),
            (Event::Frame, _) => self.advance(cx),
            (Event::PointerCancelled, Movement::Dragged(_)) => self.settle(cx, None),
            _ => {}
        }
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        for (index, room) in self.dots(view) {
            let state = (view.part_state() & PartState::DISABLED)
                .with(PartState::SELECTED, Some(index) == self.target)
                .with(PartState::HOVERED, Some(index) == self.hovered);
            let look = view.instant_appearance(part::PAGE_DOT, state);
            look.paint(canvas, view.snap(Rect::from_center_size(room.center(), look.size)));
        }
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        description.set_role(Role::Group);
        description.set_label(&*self.label);
        description.add_action(Action::ScrollLeft);
        description.add_action(Action::ScrollRight);
        for (index, room) in self.dots(view) {
            let (ui, mut dot) = (view.ui(), Node::new(Role::Tab));
            let name = ui.name(self.pages[index]).map(String::from);
            dot.set_label(name.unwrap_or_else(|| numbered(ui, view.id(), phrase::PAGE, index)));
            dot.set_selected(Some(index) == self.target);
            dot.add_action(Action::Click);
            let dot = description.add_part(index as u64, room, dot);
            if Some(index) == self.target {
                description.set_active_descendant(dot);
            }
        }
    }
}
