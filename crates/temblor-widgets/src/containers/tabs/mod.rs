mod strip;

use std::time::Duration;

use strip::{Strip, Tab};
use temblor_core::accesskit::{Action, Node, Role};
use temblor_core::paint::text::TextLayout;
use temblor_core::paint::{Canvas, Insets, Point, Rect, Size};
use temblor_core::{
    Behavior, Changed, Context, Description, Emits, Event, Flow, Hit, Key, KeyPress, Modifiers,
    NodeId, PointerKind, Style, Theme, Transition, View, Widget,
};

use super::content_children;
use crate::parts::set_shown;

const GLIDE: Duration = Duration::from_millis(160);
/// The accessibility part that holds the tabs, which go by the index of their page.
const TAB_LIST: u64 = u64::MAX;

/// Shows one of its children at a time, under a row of their names. Emits [`Changed`].
///
/// A page's title is its [name](temblor_core::IntoNode::named). A hidden page has no tab, and the
/// tab of a disabled one cannot be chosen.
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
    selected: usize,
    /// The page at `selected`. It stays selected as others come and go.
    page: Option<NodeId>,
    hovered: Option<NodeId>,
    /// Where the line under the selected tab set off from, and how far it has come.
    marker_start: (f64, f64),
    glide: Transition,
}

impl Tabs {
    /// Tabs with no pages yet. Screen readers know them by `label`.
    pub fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            strip: Strip::default(),
            selected: 0,
            page: None,
            hovered: None,
            marker_start: (0.0, 0.0),
            glide: Transition::new(1.0, GLIDE),
        }
    }

    /// Starts on the page at `index`.
    pub fn with_selected(self, index: usize) -> Self {
        Self { selected: index, ..self }
    }

    /// What screen readers know them by.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// Changes what screen readers know them by.
    pub fn set_label(&mut self, label: impl Into<String>) {
        self.label = label.into();
    }

    /// The index of the page that shows.
    pub fn selected(&self) -> usize {
        self.selected
    }

    /// The page that shows, if there is any.
    pub fn selected_page(&self) -> Option<NodeId> {
        self.page
    }

    /// Shows the page at `index`, or the nearest one that has a tab.
    pub fn set_selected(&mut self, index: usize) {
        (self.selected, self.page) = (index, None);
    }

    fn tab(&self) -> Option<&Tab> {
        self.strip.tab_of(self.page?)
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
            if Some(child) != page && cx.ui().has_focus_within(child) {
                let id = cx.id();
                cx.ui_mut().focus(id);
            }
            cx.ui_mut().set_stowed(child, Some(child) != page);
        }
        cx.request_layout();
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

    fn press_key(&mut self, cx: &mut Context, press: &KeyPress) {
        let open = self.strip.tabs.iter().filter(|tab| tab.enabled);
        let (first, last) = (open.clone().next(), open.clone().next_back());
        let next = open.clone().find(|tab| tab.index > self.selected).or(first);
        let previous = open.clone().rfind(|tab| tab.index < self.selected).or(last);
        let steers = cx.is_focused() && press.modifiers.is_empty();
        let control = press.modifiers == Modifiers::CTRL;
        let tab = match press.key {
            Key::Right if steers => next,
            Key::Left if steers => previous,
            Key::Home if steers => first,
            Key::End if steers => last,
            Key::Tab | Key::PageDown if control => next,
            Key::PageUp if control => previous,
            Key::Tab if press.modifiers == Modifiers::CTRL | Modifiers::SHIFT => previous,
            _ => return,
        };
        self.choose(cx, tab.map(|tab| tab.page));
    }

    fn hover(&mut self, cx: &mut Context, page: Option<NodeId>) {
        set_shown(cx, &mut self.hovered, page);
    }
}

impl Emits<Changed> for Tabs {}

impl Widget for Tabs {
    fn behavior(&self) -> Behavior {
        Behavior::FOCUSABLE | Behavior::OWN_FOCUS_RING | Behavior::WATCHES_CHILDREN
    }

    fn initial_style(&self) -> Style {
        Style { flow: Flow::Stack, ..Style::default() }
    }

    fn reserved(&self, theme: &Theme) -> Insets {
        Insets { y0: Strip::height(theme), ..Insets::ZERO }
    }

    fn update(&mut self, cx: &mut Context) {
        let (ui, pages) = (cx.ui(), content_children(cx).into_iter().enumerate());
        let tabs = pages.filter(|&(_, page)| ui.is_visible(page)).map(|(index, page)| {
            let title = ui.name(page).map_or_else(|| format!("Page {}", index + 1), String::from);
            let (enabled, title) = (!ui.is_disabled(page), TextLayout::new(title));
            Tab { page, index, enabled, title, area: Rect::ZERO }
        });
        self.strip.tabs = tabs.collect();
        let nearest =
            self.strip.tabs.iter().rev().min_by_key(|tab| tab.index.abs_diff(self.selected));
        self.show(cx, self.tab().or(nearest).map(|tab| tab.page));
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::LaidOut => {
                self.strip.arrange(cx);
                if let Some(page) = self.page {
                    self.strip.reveal(cx, page);
                }
                // Either may have scrolled the strip.
                cx.request_paint();
            }
            Event::StateChanged => self.update(cx),
            Event::Frame => self.glide.step(cx),
            Event::PointerMoved(pointer) => self.hover(cx, self.strip.page_at(pointer.position)),
            Event::PointerLeft => self.hover(cx, None),
            Event::PointerCancelled => cx.request_paint(),
            Event::PointerDown(pointer) if pointer.is_primary() => {
                if let Some(page) = self.strip.page_at(pointer.position) {
                    // A finger may be setting out to scroll, so it chooses as it lifts.
                    self.choose(cx, Some(page).filter(|_| pointer.kind == PointerKind::Mouse));
                    cx.request_paint();
                }
            }
            Event::PointerUp(pointer) if cx.has_pointer() => {
                let page = self.strip.page_at(pointer.position);
                self.choose(cx, page.filter(|_| page == self.strip.page_at(pointer.origin)));
                cx.request_paint();
            }
            Event::Wheel(wheel) if self.strip.area.contains(wheel.position) => {
                let has_moved = self.strip.scroll_by(cx, wheel.delta.x + wheel.delta.y);
                if has_moved {
                    cx.request_paint();
                    cx.consume();
                }
            }
            Event::KeyDown(press) => self.press_key(cx, press),
            Event::Access(request) if request.action == Action::Click => {
                let mut open = self.strip.tabs.iter().filter(|tab| tab.enabled);
                let tab = open.find(|tab| Some(tab.index as u64) == request.part);
                self.choose(cx, tab.map(|tab| tab.page));
            }
            _ => {}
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

    fn hit(&self, _: Size, point: Point) -> Hit {
        if self.strip.area.contains(point) { Hit::OverChildren } else { Hit::Through }
    }

    fn focus_area(&self) -> Option<Rect> {
        Some(self.strip.area)
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        let mut list = Node::new(Role::TabList);
        list.set_size_of_set(self.strip.tabs.len());
        for (position, tab) in self.strip.tabs.iter().enumerate() {
            let (mut part, key) = (Node::new(Role::Tab), tab.index as u64);
            part.set_label(tab.title.text());
            part.set_position_in_set(position);
            part.set_selected(self.page == Some(tab.page));
            if tab.enabled {
                part.add_action(Action::Click)
            } else {
                part.set_disabled()
            }
            if self.page == Some(tab.page) {
                part.push_controlled(Description::id_of(tab.page));
                let id = description.part_id(key);
                description.set_active_descendant(id);
            }
            list.push_child(description.add_nested_part(key, self.strip.area_of(tab), part));
        }
        description.add_part(TAB_LIST, self.strip.area, list);
        description.set_role(Role::Group);
        description.set_label(&*self.label);
    }
}
