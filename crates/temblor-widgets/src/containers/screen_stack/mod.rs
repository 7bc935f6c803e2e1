mod transition;

use std::collections::HashMap;
use std::time::Duration;

use temblor_core::paint::{Canvas, Point, Size};
use temblor_core::{
    Behavior, Context, Description, Emits, Event, Flow, Handle, Hit, IntoNode, Key, NodeId,
    Overflow, Side, Style, TimeSource, Transition, Ui, View, Widget, properties,
};
use transition::ActiveTransition;
pub use transition::ScreenTransition;

use super::page_offset::PageOffset;
use super::{content_children, scroll_if_label};
use crate::shared::OverflowScroller;

/// Shows the last of its children, and animates from one to the next. Emits [`ScreenShown`].
///
/// Adding a child pushes a screen. Those under it keep their state, and get the focus back where
/// they had it. The stack sets the transform and opacity of its screens.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let screens = ui.add(ui.root(), ScreenStack::new().grow(1.0));
/// let title = ui.add(screens, Panel::column().centered().named("Title"));
/// let options = ui.add(title, Button::new("Options"));
/// ui.on(options, move |ui, _: &Clicked| {
///     let screen = ui.add(screens, Panel::column().centered().named("Options"));
///     let back = ui.add(screen, Button::new("Back"));
///     ui.on(back, move |ui, _: &Clicked| ui[screens].pop());
/// });
/// ```
#[must_use]
pub struct ScreenStack {
    transition: ScreenTransition,
    duration: Duration,
    pops_on_escape: bool,
    has_bound_escape: bool,
    /// From the first to the one that shows.
    screens: Vec<NodeId>,
    /// Where the focus was on each screen that is covered.
    focus_returns: HashMap<NodeId, NodeId>,
    pops: usize,
    active: Option<ActiveTransition>,
    /// The screen that showed, if it has been removed since the last update.
    removed_top: Option<NodeId>,
    /// Popped screens that are kept for a moment, while an edit in them is committed.
    committing: Vec<NodeId>,
    overflow: OverflowScroller,
    page_offset: PageOffset,
}

/// This screen has come to rest on top of a [`ScreenStack`], in place of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScreenShown(pub NodeId);

#[properties]
impl ScreenStack {
    /// A stack with no screens yet. They slide in from the right, in a quarter of a second.
    pub fn new() -> Self {
        let (screens, focus_returns, pops, active) = Default::default();
        let (transition, duration) =
            (ScreenTransition::Slide(Side::Right), Duration::from_millis(250));
        Self {
            transition,
            duration,
            pops_on_escape: false,
            has_bound_escape: false,
            screens,
            focus_returns,
            pops,
            active,
            removed_top: None,
            committing: Vec::new(),
            overflow: OverflowScroller::default(),
            page_offset: PageOffset::default(),
        }
    }

    /// Lets Escape pop a screen.
    pub fn pop_on_escape(self) -> Self {
        Self { pops_on_escape: true, ..self }
    }

    /// How it goes on to a screen.
    ///
    /// A change also applies to a push or a pop in the same handler.
    #[property(nothing)]
    pub fn transition(&self) -> ScreenTransition;

    /// How long a transition takes.
    #[property(nothing, key = "duration_ms")]
    pub fn duration(&self) -> Duration;

    /// Whether Escape removes the screen that shows.
    #[property(nothing, no_builder, key = "pop_on_escape")]
    pub fn pops_on_escape(&self) -> bool;

    /// Its screens, from the first to the one that shows. A new one is listed once the handler
    /// that added it has returned.
    pub fn screens(&self) -> &[NodeId] {
        &self.screens
    }

    /// Goes back, and removes the screen that showed. The last screen stays, unless the same
    /// handler adds another.
    pub fn pop(&mut self) {
        self.pops = self.pops.saturating_add(1);
    }

    /// Goes back to the first screen, and removes the others.
    pub fn pop_to_first(&mut self) {
        self.pops = self.screens.len().saturating_sub(1);
    }

    /// Goes on to a new screen, and removes the one that showed.
    #[track_caller]
    pub fn replace<N: IntoNode>(ui: &mut Ui, stack: Handle<Self>, screen: N) -> Handle<N::Widget> {
        ui[stack].pop();
        ui.add(stack, screen)
    }

    fn finish(&mut self, cx: &mut Context) {
        let Some(active) = self.active.take() else { return };
        active.rest(cx);
        if active.discards && !self.committing.contains(&active.leaving) {
            cx.ui_mut().remove(active.leaving);
        }
        self.stow(cx);
        if self.screens.last() == Some(&active.entering) {
            cx.emit(ScreenShown(active.entering));
        }
    }

    /// As a shortcut, it works on a screen with nothing to focus. On the first screen it is left
    /// for whatever is around the stack.
    fn bind_escape(&mut self, cx: &mut Context) {
        let (id, wanted) = (cx.id(), self.pops_on_escape && self.screens.len() > 1);
        match (std::mem::replace(&mut self.has_bound_escape, wanted), wanted) {
            (_, true) => cx.ui_mut().bind(id, Key::Escape),
            (true, false) => cx.ui_mut().unbind_shortcut(id, Key::Escape),
            (false, false) => {}
        }
    }

    fn stow(&self, cx: &mut Context) {
        let leaving = self.active.as_ref().map(|active| active.leaving);
        for child in content_children(cx) {
            let shows = Some(&child) == self.screens.last() || Some(child) == leaving;
            cx.ui_mut().set_stowed(child, !shows);
            scroll_if_label(cx.ui_mut(), child);
        }
    }

    fn hand_over_focus(&mut self, cx: &mut Context, leaving: NodeId, entering: NodeId) {
        let (id, focused) = (cx.id(), cx.ui().focused(cx.id()));
        let held =
            focused.filter(|_| cx.ui().contains(leaving) && cx.ui().has_focus_within(leaving));
        if held.is_some() {
            cx.ui_mut().commit_edits(id);
        }
        self.focus_returns.extend(held.map(|held| (leaving, held)));
        let former = self.focus_returns.remove(&entering).filter(|&node| cx.ui().contains(node));
        self.focus_returns.retain(|screen, _| self.screens.contains(screen));
        if held.is_some() || (focused.is_none() && former.is_some()) {
            cx.ui_mut().clear_focus(id);
            cx.ui_mut().focus(former.unwrap_or(entering));
        }
        if let Some(name) = cx.ui().name(entering).map(String::from) {
            cx.ui_mut().announce(id, name);
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        let Some(active) = &mut self.active else { return };
        active.progress.step(cx);
        if active.progress.is_moving() { active.pose(cx) } else { self.finish(cx) }
    }
}

impl Default for ScreenStack {
    fn default() -> Self {
        Self::new()
    }
}

impl Emits<ScreenShown> for ScreenStack {}

impl Widget for ScreenStack {
    fn behavior(&self) -> Behavior {
        Behavior::WATCHES_CHILDREN | self.overflow.behavior() | Behavior::MIRRORS
    }

    fn initial_style(&self) -> Style {
        Style { flow: Flow::Stack, overflow: Overflow::Clip, ..Style::default() }
    }

    fn update(&mut self, cx: &mut Context) {
        let discarding = self.active.as_ref().filter(|active| active.discards);
        let mut screens = content_children(cx);
        screens
            .retain(|&id| cx.ui().is_visible(id) && discarding.is_none_or(|it| it.leaving != id));
        self.committing.retain(|&screen| cx.ui().contains(screen));
        screens.retain(|screen| !self.committing.contains(screen));
        let known = screens.iter().rev().filter(|screen| self.screens.contains(screen));
        let pops = std::mem::take(&mut self.pops).min(screens.len().saturating_sub(1));
        let popped: Vec<NodeId> = known.copied().take(pops).collect();
        screens.retain(|screen| !popped.contains(screen));

        let before = std::mem::replace(&mut self.screens, screens);
        self.bind_escape(cx);
        let showed = self.removed_top.take().or(before.last().copied());
        let change = showed.zip(self.screens.last().copied());
        let change = change.filter(|(leaving, entering)| leaving != entering);
        for &screen in popped.iter().filter(|&screen| Some(*screen) != showed) {
            cx.ui_mut().remove(screen);
        }
        let left_at =
            self.page_offset.turn_to(cx, self.overflow.scroller(), self.screens.last().copied());
        let Some((leaving, entering)) = change else { return self.stow(cx) };
        if let Some(earlier) = self.active.take() {
            earlier.rest(cx);
            if earlier.discards {
                cx.ui_mut().remove(earlier.leaving);
            }
        }
        let is_here = content_children(cx).contains(&leaving);
        let moves =
            is_here && cx.ui().is_shown(leaving) && self.transition != ScreenTransition::Cut;
        let mut progress = Transition::new(0.0, if moves { self.duration } else { Duration::ZERO });
        progress.go_to(cx, 1.0);
        let direction = if before.contains(&entering) { -1.0 } else { 1.0 };
        let (look, discards) = (self.transition, popped.contains(&leaving));
        if discards && !progress.is_moving() && cx.ui().has_focus_within(leaving) {
            // Removing it now would take its handlers away before they have heard of the edit.
            let timer = cx.ui_mut().after(leaving, Duration::ZERO, move |ui| ui.remove(leaving));
            cx.ui_mut().set_time_source(timer, TimeSource::Real);
            self.committing.push(leaving);
        }
        self.active = Some(ActiveTransition {
            look,
            leaving,
            entering,
            left_at,
            direction,
            discards,
            progress,
        });
        self.stow(cx);
        self.hand_over_focus(cx, leaving, entering);
        cx.request_layout();
        self.advance(cx);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        self.overflow.event(cx, event);
        match event {
            Event::Attached => cx.scroll_overflow(),
            Event::LaidOut => {
                let port = cx.rect();
                self.overflow.fit(cx, port);
                self.page_offset.restore(cx, self.overflow.scroller());
                if let Some(active) = &self.active {
                    active.pose(cx);
                }
            }
            Event::Frame => self.advance(cx),
            Event::Shortcut(shortcut) if self.pops_on_escape && *shortcut == Key::Escape.into() => {
                self.pop();
                self.update(cx);
            }
            _ => {}
        }
    }

    fn child_removed(&mut self, child: NodeId) {
        if self.screens.last() == Some(&child) {
            self.removed_top.get_or_insert(child);
        }
        self.screens.retain(|&screen| screen != child);
        self.focus_returns.remove(&child);
    }

    fn paint_over(&mut self, view: &mut View, canvas: &mut Canvas) {
        self.overflow.paint_with_focus_ring(view, canvas);
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        self.overflow.describe_as_scroll_view(description);
    }

    // The second half of a double click must not press whatever is sliding by.
    fn hit(&self, _: Size, point: Point) -> Hit {
        if self.active.is_some() {
            Hit::OverChildren
        } else {
            self.overflow.hit(point, Hit::Through)
        }
    }
}
