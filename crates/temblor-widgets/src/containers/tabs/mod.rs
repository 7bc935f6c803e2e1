mod access;
mod focus_guard;
mod requests;
mod strip;

use std::time::Duration;

use focus_guard::FocusGuard;
pub use requests::{TabCloseRequested, TabMoved};
use strip::{Spot, Strip, Tab};
use temblor_core::accesskit::Role;
use temblor_core::paint::text::TextLayout;
use temblor_core::paint::{Axis, Canvas, Insets, Point, Rect, Size};
use temblor_core::{
    Behavior, Changed, Changes, Context, Description, Emits, Event, Flow, Gesture, Handle, Hit,
    Invalidates, Key, KeyPress, Modifiers, NodeId, PointerButton, PointerKind, Scroller, Shortcut,
    Style, Theme, Transition, View, Widget, properties,
};

use super::page_offset::PageOffset;
use super::{below, content_children, take_focus_from};
use crate::phrase;
use crate::shared::numbered;
use crate::shared::set_shown;

const GLIDE: Duration = Duration::from_millis(160);

/// Shows one of its children at a time, under a row of their names. Emits [`Changed`].
///
/// A page's title is its [name](temblor_core::IntoNode::named). A hidden page has no tab, and the
/// tab of a disabled one cannot be chosen. [`closable`](Self::closable) tabs emit [`TabCloseRequested`],
/// and [`reorderable`](Self::reorderable) ones [`TabMoved`].
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let tabs = ui.add(ui.root(), Tabs::new("Settings"));
/// let video = ui.add(tabs, Panel::column().padding(12.0).named("Video"));
/// let audio = ui.add(tabs, Panel::column().padding(12.0).named("Audio"));
/// ui.on(tabs, move |ui, _: &Changed| println!("page {}", ui[tabs].selected()));
/// ```
#[must_use]
pub struct Tabs {
    label: String,
    strip: Strip,
    /// All pages, with the hidden ones.
    pages: Vec<NodeId>,
    selected: usize,
    /// The page at `selected`. It stays selected as others come and go.
    page: Option<NodeId>,
    closable: bool,
    reorderable: bool,
    /// The pages that cannot be closed, though the others can.
    permanent: Vec<NodeId>,
    /// The pages that the user has asked to close, while the handlers have their turn.
    closing: Vec<NodeId>,
    hovered: Option<Spot>,
    /// What the pointer went down on.
    pressed: Option<Spot>,
    scroller: Scroller,
    page_offset: PageOffset,
    /// It is in the page that showed after the last update.
    focus_guard: Option<Handle<FocusGuard>>,
    /// Where the line under the selected tab set off from, and how far it has come.
    marker_start: (f64, f64),
    glide: Transition,
    changes: Changes,
}

#[properties]
impl Tabs {
    /// Tabs with no pages yet. Screen readers know them by `label`.
    pub fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            strip: Strip::default(),
            pages: Vec::new(),
            selected: 0,
            page: None,
            closable: false,
            reorderable: false,
            permanent: Vec::new(),
            closing: Vec::new(),
            hovered: None,
            pressed: None,
            changes: Changes::default(),
            scroller: Scroller::new(),
            page_offset: PageOffset::default(),
            focus_guard: None,
            marker_start: (0.0, 0.0),
            glide: Transition::new(1.0, GLIDE),
        }
    }

    /// What screen readers call it.
    #[property(description, no_builder)]
    pub fn label(&self) -> &str;

    /// The page that shows, from 0, or the nearest that there is.
    #[property(paint, value, two_way, range = 0..=1_000_000)]
    pub fn selected(&self) -> usize;

    /// Whether each tab has a button that closes it.
    #[property(nothing)]
    pub fn is_closable(&self) -> bool;

    /// Whether the user can move the tabs.
    #[property(description)]
    pub fn is_reorderable(&self) -> bool;

    /// Keeps one page from being closed though the tabs are closable, or allows that again.
    pub fn set_permanent(&mut self, page: impl Into<NodeId>, is_permanent: bool) {
        let page = page.into();
        self.permanent.retain(|&other| other != page);
        self.permanent.extend(is_permanent.then_some(page));
    }

    /// Keeps the page, from a handler of [`TabCloseRequested`].
    pub fn refuse_close(&mut self) {
        self.closing.clear();
    }

    /// The page that shows, if there is any.
    pub fn selected_page(&self) -> Option<NodeId> {
        self.page.or_else(|| self.nearest_page())
    }

    /// Shows the page at `index`, or the nearest one that has a tab.
    pub fn set_selected(&mut self, index: usize) {
        (self.selected, self.page) = (index, None);
    }

    fn tab(&self) -> Option<&Tab> {
        self.strip.tab_of(self.page?)
    }

    /// The page with a tab that is nearest to `selected`. Of two, it is the later.
    fn nearest_page(&self) -> Option<NodeId> {
        let tabs = self.strip.tabs.iter().rev();
        tabs.min_by_key(|tab| tab.index.abs_diff(self.selected)).map(|tab| tab.page)
    }

    fn marker(&self) -> (f64, f64) {
        let (area, gone) = (self.tab().map_or(Rect::ZERO, |tab| tab.area), self.glide.value());
        let between = |from: f64, to: f64| from + (to - from) * gone;
        (between(self.marker_start.0, area.x0), between(self.marker_start.1, area.x1))
    }

    fn show(&mut self, cx: &mut Context, page: Option<NodeId>) {
        self.page = page;
        self.selected = self.tab().map_or(self.selected, |tab| tab.index);
        for child in content_children(cx) {
            if Some(child) != page {
                take_focus_from(cx, child);
            }
            cx.ui_mut().set_stowed(child, Some(child) != page);
        }
        let (tabs, ui) = (cx.id(), cx.ui_mut());
        let guard = self.focus_guard.filter(|&guard| ui.contains(guard));
        if guard.and_then(|guard| ui.parent(guard)) != page {
            if let Some(guard) = guard {
                ui.remove(guard);
            }
            self.focus_guard =
                page.and_then(|page| ui.try_insert_part(page, 0, FocusGuard { tabs }).ok());
            cx.request_layout();
        }
        self.page_offset.turn_to(cx, &self.scroller, page);
    }

    /// Shows a page for the user.
    fn choose(&mut self, cx: &mut Context, page: Option<NodeId>) {
        cx.consume();
        if page.is_some() && page != self.page {
            (self.marker_start, self.glide) = (self.marker(), Transition::new(0.0, GLIDE));
            self.glide.go_to(cx, 1.0);
            self.show(cx, page);
            cx.emit(Changed);
        }
    }

    /// Takes the keys that close and move the selected tab, and leaves the rest to `choose_by_key`.
    fn press_key(&mut self, cx: &mut Context, press: &KeyPress) {
        let (is_focused, page) = (cx.is_focused(), self.page);
        let moves = press.modifiers == Modifiers::CTRL | Modifiers::SHIFT;
        let closes = Shortcut::command('w').matches(press)
            || (is_focused && Shortcut::from(Key::Delete).matches(press));
        match press.key {
            Key::Escape if self.strip.is_dragging() => {
                self.end_drag(cx);
                cx.consume();
            }
            // A key that is held down must not close one tab after another.
            _ if closes && press.repeat && self.closable => cx.consume(),
            _ if closes => self.request_close(cx, page),
            Key::PageUp if moves => self.request_step(cx, page, -1),
            Key::PageDown if moves => self.request_step(cx, page, 1),
            Key::Left if moves && is_focused => self.request_step(cx, page, -1),
            Key::Right if moves && is_focused => self.request_step(cx, page, 1),
            _ => self.choose_by_key(cx, press),
        }
    }

    fn choose_by_key(&mut self, cx: &mut Context, press: &KeyPress) {
        let open = self.strip.tabs.iter().filter(|tab| tab.enabled);
        let (first, last) = (open.clone().next(), open.clone().next_back());
        let next = open.clone().find(|tab| tab.index > self.selected).or(first);
        let previous = open.clone().rfind(|tab| tab.index < self.selected).or(last);
        let takes_arrows = cx.is_focused() && press.modifiers.is_empty();
        let control = press.modifiers == Modifiers::CTRL;
        let tab = match press.key {
            Key::Right if takes_arrows => next,
            Key::Left if takes_arrows => previous,
            Key::Home if takes_arrows => first,
            Key::End if takes_arrows => last,
            Key::Tab | Key::PageDown if control => next,
            Key::PageUp if control => previous,
            Key::Tab if press.modifiers == Modifiers::CTRL | Modifiers::SHIFT => previous,
            _ => return,
        };
        self.choose(cx, tab.map(|tab| tab.page));
    }

    /// Whether an event may scroll the page, and is not one that the strip has a use for.
    fn is_for_page(&self, cx: &Context, event: &Event) -> bool {
        match event {
            Event::Wheel(wheel) => !self.strip.area.contains(wheel.position),
            Event::KeyDown(press) if cx.is_focused() => {
                !matches!(press.key, Key::Left | Key::Right | Key::Home | Key::End)
            }
            _ => true,
        }
    }

    fn hover(&mut self, cx: &mut Context, spot: Option<Spot>) {
        set_shown(cx, &mut self.hovered, spot);
    }

    /// Answers the pointer.
    fn point(&mut self, cx: &mut Context, event: &Event) {
        match *event {
            Event::PointerMoved(pointer) if !self.strip.is_dragging() => {
                self.hover(cx, self.strip.spot_at(pointer.position));
            }
            Event::PointerLeft => self.hover(cx, None),
            Event::PointerCancelled => self.end_drag(cx),
            Event::PointerDown(pointer) => {
                let spot = self.strip.spot_at(pointer.position);
                let closes = self.closable && pointer.button == Some(PointerButton::Middle);
                self.pressed = spot.filter(|_| pointer.is_primary() || closes);
                if let Some(Spot { page, is_on_close }) = self.pressed {
                    // A finger may be setting out to scroll, so it chooses as it lifts.
                    let chooses = pointer.kind == PointerKind::Mouse && !closes && !is_on_close;
                    self.choose(cx, chooses.then_some(page));
                    cx.request_paint();
                }
            }
            Event::PointerUp(_) if cx.has_pointer() => cx.request_paint(),
            Event::Gesture(Gesture::Tap, pointer) if cx.has_pointer() => {
                let pressed = self.pressed.take();
                let spot = self.strip.spot_at(pointer.position).filter(|&it| Some(it) == pressed);
                let page = spot.map(|spot| spot.page);
                if !pointer.is_primary() || spot.is_some_and(|spot| spot.is_on_close) {
                    self.request_close(cx, page);
                } else {
                    self.choose(cx, page.filter(|_| pointer.kind == PointerKind::Touch));
                }
            }
            Event::Gesture(Gesture::Hold | Gesture::DragStart(Axis::Horizontal), pointer)
                if self.reorderable && cx.has_pointer() && pointer.is_primary() =>
            {
                if let Some(Spot { page, .. }) = self.pressed.take_if(|spot| !spot.is_on_close) {
                    self.choose(cx, Some(page));
                    self.strip.start_drag(cx, page, pointer.origin);
                    self.hover(cx, None);
                }
            }
            Event::Gesture(Gesture::Drag, pointer) => self.strip.drag_to(cx, pointer.position),
            Event::Gesture(Gesture::DragEnd { .. }, _) => {
                if let Some((page, position)) = self.strip.drop_place() {
                    self.request_move(cx, page, position);
                }
                self.end_drag(cx);
            }
            _ => {}
        }
    }

    fn end_drag(&mut self, cx: &mut Context) {
        self.strip.end_drag(cx);
        cx.request_paint();
    }
}

impl Emits<Changed> for Tabs {}
impl Emits<TabCloseRequested> for Tabs {}
impl Emits<TabMoved> for Tabs {}

impl Widget for Tabs {
    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn behavior(&self) -> Behavior {
        Behavior::FOCUSABLE
            | Behavior::OWN_FOCUS_RING
            | Behavior::WATCHES_CHILDREN
            | Behavior::MIRRORS
    }

    fn initial_style(&self) -> Style {
        Style { flow: Flow::Stack, ..Style::default() }
    }

    fn reserved(&self, theme: &Theme) -> Insets {
        Insets { y0: Strip::height(theme), ..Insets::ZERO }
    }

    fn update(&mut self, cx: &mut Context) {
        self.pages = content_children(cx);
        let (ui, pages) = (cx.ui(), self.pages.iter().copied().enumerate());
        let tabs = pages.filter(|&(_, page)| ui.is_visible(page)).map(|(index, page)| {
            let title = ui
                .name(page)
                .map_or_else(|| numbered(ui, cx.id(), phrase::PAGE, index), String::from);
            let (enabled, title) = (!ui.is_disabled(page), TextLayout::new(title));
            let closable = self.closable && !self.permanent.contains(&page);
            Tab { page, index, enabled, closable, title, area: Rect::ZERO, close_area: None }
        });
        let tabs: Vec<Tab> = tabs.collect();
        if !tabs.iter().map(Tab::summary).eq(self.strip.tabs.iter().map(Tab::summary)) {
            self.strip.tabs = tabs;
            cx.request_layout();
        }
        self.show(cx, self.tab().map(|tab| tab.page).or_else(|| self.nearest_page()));
    }

    fn child_removed(&mut self, child: NodeId) {
        let Some(index) = self.pages.iter().position(|&page| page == child) else { return };
        self.pages.remove(index);
        self.permanent.retain(|&page| page != child);
        self.changes.note(Invalidates::Layout);
        self.strip.tabs.retain(|tab| tab.page != child);
        for tab in self.strip.tabs.iter_mut().filter(|tab| tab.index > index) {
            tab.index -= 1;
        }
        if self.page == Some(child) {
            self.page = self.nearest_page();
        }
        self.selected = self.tab().map_or(self.selected, |tab| tab.index);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if self.is_for_page(cx, event) && self.scroller.scroll_children(cx, event) {
            return;
        }
        if self.strip.scroll(cx, event) {
            self.pressed = None;
            return self.hover(cx, None);
        }
        match event {
            Event::Attached => cx.scroll_overflow(),
            Event::LaidOut => {
                self.strip.arrange(cx);
                let port = below(cx, self.strip.area.y1);
                self.scroller.fit_overflow(cx, port);
                self.page_offset.restore(cx, &mut self.scroller);
                if let Some(page) = self.page {
                    self.strip.reveal(cx, page);
                }
                // Either may have scrolled the strip.
                cx.request_paint();
            }
            Event::StateChanged | Event::LocaleChanged => self.update(cx),
            Event::Frame => self.glide.step(cx),
            Event::KeyDown(press) => self.press_key(cx, press),
            Event::Access(request) => self.serve(cx, request),
            _ => self.point(cx, event),
        }
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        Size::new(self.strip.arrange(view).min(max_width.unwrap_or(f64::MAX)), 0.0)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        self.strip.arrange(view);
        let marker = self.marker();
        self.strip.paint(view, canvas, self.page, self.hovered, marker);
    }

    fn paint_over(&mut self, view: &mut View, canvas: &mut Canvas) {
        self.scroller.paint(view, canvas);
    }

    fn hit(&self, _: Size, point: Point) -> Hit {
        if self.strip.area.contains(point) {
            Hit::OverChildren
        } else {
            self.scroller.hit_or(point, Hit::Through)
        }
    }

    fn focus_area(&self) -> Option<Rect> {
        Some(self.strip.area)
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        self.describe_strip(view, description);
        self.scroller.describe(description);
        description.set_role(Role::Group);
        description.set_label(&*self.label);
    }
}
