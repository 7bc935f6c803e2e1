use std::time::Duration;

use temblor_core::accesskit::{Action, Node, Role};
use temblor_core::paint::text::TextLayout;
use temblor_core::paint::{Canvas, Insets, Point, Rect, Size};
use temblor_core::{
    Behavior, Changed, Changes, Context, Description, Emits, Event, Hit, Key, Length, Overflow,
    PartState, Scroller, Theme, Transition, View, Widget, properties,
};

use super::{below, content_children, take_focus_from};
use crate::shared::{line_height, paint_line, set_shown};
use crate::{Icon, part};

const UNFOLD: Duration = Duration::from_millis(180);

/// A title that shows or hides the children under it. Emits [`Changed`].
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let advanced = ui.add(ui.root(), Collapsible::new("Advanced").gap(8.0));
/// ui.add(advanced, Button::new("Clear the cache"));
/// ui[advanced].set_open(true);
/// ```
#[must_use]
pub struct Collapsible {
    title: TextLayout,
    open: bool,
    /// From 0 when shut to 1 when open. There is none before it is first laid out.
    openness: Option<Transition>,
    header: Rect,
    hovered: bool,
    /// The parts of the app's style that it overrides while it limits its own height.
    saved_style: Option<(Overflow, Length)>,
    scroller: Scroller,
    changes: Changes,
}

#[properties]
impl Collapsible {
    /// A section that starts shut.
    pub fn new(title: impl Into<String>) -> Self {
        let mut title = TextLayout::new(title);
        title.set_max_lines(Some(1));
        let header = Rect::ZERO;
        Self {
            title,
            open: false,
            openness: None,
            header,
            hovered: false,
            saved_style: None,
            changes: Changes::default(),
            scroller: Scroller::new(),
        }
    }

    /// The title.
    #[property(layout, via = title.text, no_builder)]
    pub fn title(&self) -> &str;

    /// Whether its children show.
    #[property(layout, value, two_way)]
    pub fn is_open(&self) -> bool;

    fn header_height(theme: &Theme) -> f64 {
        line_height(&theme.appearance(part::COLLAPSIBLE_TITLE, PartState::ANY))
    }

    /// How far in the title's text starts.
    fn indent(theme: &Theme) -> f64 {
        let [title, arrow] = [part::COLLAPSIBLE_TITLE, part::COLLAPSIBLE_ARROW]
            .map(|part| theme.appearance(part, PartState::ANY));
        title.padding.x0 + arrow.size.width + theme.spacing.tiny
    }

    fn shown_share(&self) -> f64 {
        self.openness.map_or(f64::from(self.open), |openness| openness.value())
    }

    fn switch(&mut self, cx: &mut Context, open: bool) {
        cx.consume();
        if self.open != open {
            self.set_open(open);
            self.update(cx);
            cx.emit(Changed);
        }
    }

    /// Shows as much of the children as it is open.
    fn fold(&mut self, cx: &mut Context) {
        let (id, share) = (cx.id(), self.shown_share());
        let is_shut = !self.open && share == 0.0;
        for child in content_children(cx) {
            if !self.open {
                take_focus_from(cx, child);
            }
            cx.ui_mut().set_stowed(child, is_shut);
        }
        let style = cx.ui().style(id);
        let least = Self::header_height(&cx.theme()) + style.padding.y_value();
        let height = least + (cx.ui().content_size(id).height - least).max(0.0) * share;
        // Shut, it is as short as its title, unless the app has given it a height.
        let is_sized = style.grow > 0.0 || style.height != Length::Auto;
        let limits_height = if is_shut { is_sized } else { share < 1.0 || !self.open };
        cx.ui_mut().restyle(id, |style| {
            if limits_height {
                self.saved_style.get_or_insert((style.overflow, style.max_height));
                // `Scroll` cuts the children off without squeezing them.
                (style.overflow, style.max_height) = (Overflow::Scroll, height.into());
            } else if let Some(own) = self.saved_style.take() {
                (style.overflow, style.max_height) = own;
            }
        });
    }

    fn hover(&mut self, cx: &mut Context, hovered: bool) {
        set_shown(cx, &mut self.hovered, hovered);
    }
}

impl Emits<Changed> for Collapsible {}

impl Widget for Collapsible {
    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn behavior(&self) -> Behavior {
        Behavior::FOCUSABLE
            | Behavior::OWN_FOCUS_RING
            | Behavior::WATCHES_CHILDREN
            | Behavior::MIRRORS
    }

    fn reserved(&self, theme: &Theme) -> Insets {
        // The children line up with the title.
        Insets { x0: Self::indent(theme), y0: Self::header_height(theme), ..Insets::ZERO }
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(openness) = &mut self.openness {
            openness.go_to(cx, self.open.into());
        }
        self.fold(cx);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        // Space on the title opens and shuts the section, and so does not scroll it.
        let is_space = matches!(event, Event::KeyDown(press) if press.key == Key::Space);
        if !is_space && self.scroller.scroll_children(cx, event) {
            return;
        }
        match event {
            Event::Attached => cx.scroll_overflow_if_squeezed(),
            Event::LaidOut => {
                self.openness.get_or_insert(Transition::new(self.open.into(), UNFOLD));
                let (room, height) = (cx.content_rect(), Self::header_height(&cx.theme()));
                self.header = cx.snap(room.with_size((room.width(), height)));
                let port = below(cx, self.header.y1);
                self.scroller.fit_overflow(cx, port);
                self.fold(cx);
            }
            Event::Frame => {
                if let Some(openness) = &mut self.openness {
                    openness.step(cx);
                }
                self.fold(cx);
            }
            Event::PointerMoved(pointer) => self.hover(cx, self.header.contains(pointer.position)),
            Event::PointerLeft | Event::PointerCancelled => self.hover(cx, false),
            Event::PointerDown(pointer) if pointer.is_primary() && self.hovered => {
                cx.request_paint();
                cx.consume();
            }
            Event::PointerUp(pointer) if cx.has_pointer() => {
                cx.request_paint();
                self.switch(cx, self.open != self.header.contains(pointer.position));
            }
            Event::KeyDown(press) if cx.is_focused() && press.modifiers.is_empty() => {
                match press.key {
                    Key::Enter | Key::Space => self.switch(cx, self.open == press.repeat),
                    Key::Right if !self.open => self.switch(cx, true),
                    Key::Left if self.open => self.switch(cx, false),
                    _ => {}
                }
            }
            Event::Access(request) => match request.action {
                Action::Click => self.switch(cx, !self.open),
                Action::Expand => self.switch(cx, true),
                Action::Collapse => self.switch(cx, false),
                _ => {}
            },
            _ => {}
        }
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        let look = view.instant_appearance(part::COLLAPSIBLE_TITLE, PartState::ANY);
        let width =
            self.title.measure(view.fonts(), &look.text, None).width + look.padding.x_value();
        Size::new(width.min(max_width.unwrap_or(width)), 0.0)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let state = (view.part_state() & (PartState::FOCUSED | PartState::DISABLED))
            .with(PartState::HOVERED, self.hovered)
            .with(PartState::PRESSED, self.hovered && view.has_pointer())
            .with(PartState::OPEN, self.open);
        let [look, arrow] =
            [part::COLLAPSIBLE_TITLE, part::COLLAPSIBLE_ARROW].map(|it| view.appearance(it, state));
        look.paint(canvas, self.header);
        if view.shows_focus() {
            view.paint_inner_focus_ring(canvas, look.outline(self.header));
        }
        let room = look.inside(self.header);
        let slot = Rect { x1: room.x0 + arrow.size.width, ..room };
        canvas.scoped(|canvas| {
            let share = self.shown_share();
            if share == 1.0 || arrow.is_custom() {
                return Icon::ChevronDown.paint_as(view, canvas, slot, &arrow);
            }
            canvas.rotate(90.0 * share, slot.center());
            Icon::ChevronRight.paint_as(view, canvas, slot, &arrow);
        });
        let room = Rect { x0: slot.x1 + view.theme().spacing.tiny, ..room };
        paint_line(view, canvas, &mut self.title, room, &look);
    }

    fn paint_over(&mut self, view: &mut View, canvas: &mut Canvas) {
        self.scroller.paint(view, canvas);
    }

    fn hit(&self, _: Size, point: Point) -> Hit {
        if self.header.contains(point) {
            Hit::OverChildren
        } else {
            self.scroller.hit_or(point, Hit::Through)
        }
    }

    fn focus_area(&self) -> Option<Rect> {
        Some(self.header)
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        let mut header = Node::new(Role::Button);
        header.set_label(self.title());
        header.set_expanded(self.open);
        header.add_action(Action::Click);
        header.add_action(if self.open { Action::Collapse } else { Action::Expand });
        let header = description.add_part(0, self.header, header);
        self.scroller.describe(description);
        description.set_role(Role::Group);
        description.set_active_descendant(header);
    }
}
