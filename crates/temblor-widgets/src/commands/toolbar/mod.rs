mod fitting;
mod more_button;

use fitting::Item;
use more_button::MoreButton;
use rustc_hash::FxHashMap;
use temblor_core::accesskit::Role;
use temblor_core::paint::{Canvas, Insets, Rect, Size};
use temblor_core::{
    Align, Behavior, Changes, Context, Description, Event, Flow, Handle, IntoNode, Invalidates,
    Length, NodeId, Part, PartState, Pins, Position, Style, Theme, Ui, View, Widget, properties,
};

use super::ActionButton;
use crate::shared::thickness;
use crate::{Separator, part};

/// The least width that is kept for a control that grows, in heights of a control.
const NARROWEST_FIELD: f64 = 4.0;

/// A row of [`ActionButton`]s and other widgets, for the top of a window.
///
/// Action buttons that do not fit go into a menu at its end, the last of them first. Other widgets stay,
/// and go on in another line if even they do not fit.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let quit = ui.add(ui.root(), Action::running("Quit", Ui::quit).with_icon(Icon::Close));
/// let tools = (ActionButton::new(quit), Separator::new(), TextInput::new("Search").grow(1.0));
/// ui.add(ui.root(), Toolbar::new("Tools").with_children(tools));
/// ```
#[must_use]
pub struct Toolbar {
    label: String,
    more: Option<Handle<MoreButton>>,
    /// The children that are in the menu, with the width that each had.
    overflowed: FxHashMap<NodeId, f64>,
    /// The sizes in the theme that those widths came from.
    measured_with: [f64; 4],
    changes: Changes,
}

#[properties]
impl Toolbar {
    /// An empty toolbar. Screen readers know it by `label`.
    pub fn new(label: impl Into<String>) -> Self {
        let (more, overflowed, measured_with, changes) = Default::default();
        Self { label: label.into(), more, overflowed, measured_with, changes }
    }

    /// What screen readers call it.
    #[property(description, no_builder)]
    pub fn label(&self) -> &str;

    /// Whether some of its buttons are in its menu.
    pub fn is_overflowing(&self) -> bool {
        !self.overflowed.is_empty()
    }

    /// The width that the menu's button takes from the row.
    fn more_room(theme: &Theme) -> f64 {
        MoreButton::side(theme) + theme.spacing.tiny
    }

    fn item(&self, view: &View, node: NodeId) -> Item {
        let (ui, style) = (view.ui(), view.ui().style(node));
        let is_separator = ui.downcast::<Separator>(node).is_some();
        let can_overflow = is_separator || ui.downcast::<ActionButton>(node).is_some();
        // One that grows has been given what was left over, which says nothing of what it needs.
        let width = match (style.width, style.min_width) {
            _ if style.grow <= 0.0 => ui.bounds(node).width(),
            (Length::Px(least), _) | (_, Length::Px(least)) if least.is_finite() => least,
            _ if ui.subtree(node).into_iter().any(|it| ui.is_focusable(it)) => {
                NARROWEST_FIELD * view.theme().control_height
            }
            _ => 0.0,
        };
        let width = self.overflowed.get(&node).copied().unwrap_or(width + style.margin.x_value());
        Item { node, width, can_overflow, is_separator }
    }

    /// Moves buttons into the menu or out of it. That lays it out again, to the same answer.
    fn fit(&mut self, cx: &mut Context) {
        let (id, ui, theme) = (cx.id(), cx.ui(), cx.theme());
        let look = theme.appearance(part::TOOL_BUTTON, PartState::ANY);
        let sizes = [look.size.height, look.padding.x_value(), look.text.size, theme.icon_size];
        if std::mem::replace(&mut self.measured_with, sizes) != sizes && self.is_overflowing() {
            return self.set_overflow(cx, &[]);
        }
        let is_in_row = |&&child: &&NodeId| {
            let is_in_flow = ui.style(child).position == Position::InFlow;
            is_in_flow && ui.is_visible(child) && !ui.is_decorator(child)
        };
        let row = ui.children(id).iter().filter(is_in_row);
        let items: Vec<Item> = row.map(|&child| self.item(cx, child)).collect();
        let shown = items.iter().filter(|item| ui.is_shown(item.node));
        let places: Vec<Rect> = shown.map(|item| ui.bounds(item.node)).collect();
        let has_wrapped = places.windows(2).any(|pair| pair[1].y0 >= pair[0].y1);
        let (style, frame) =
            (ui.style(id), theme.appearance(part::TOOLBAR, PartState::ANY).padding);
        let row = fitting::Row {
            width: cx.size().width - style.padding.x_value() - frame.x_value(),
            gap: style.gap,
            more: Self::more_room(&theme),
        };
        let overflow = row.overflow(&items, self.overflowed.len(), has_wrapped);
        self.set_overflow(cx, &overflow);
    }

    fn set_overflow(&mut self, cx: &mut Context, overflow: &[Item]) {
        let (id, room) = (cx.id(), Self::more_room(&cx.theme()));
        let ui = cx.ui_mut();
        let Some(more) = self.more.filter(|&more| ui.contains(more)) else { return };
        let widths = overflow.iter().map(|item| (item.node, item.width)).collect();
        for &node in std::mem::replace(&mut self.overflowed, widths).keys() {
            if !self.overflowed.contains_key(&node) {
                ui.set_stowed(node, false);
            }
        }
        let had_focus = overflow.iter().any(|item| ui.has_focus(item.node));
        overflow.iter().for_each(|item| ui.set_stowed(item.node, true));
        ui.set_stowed(more, overflow.is_empty());
        let Insets { y0, x1, .. } = ui.style(id).padding;
        let pins = Pins { top: Some(y0), right: Some(x1 - room), ..Pins::default() };
        ui.restyle(more, |style| style.position = Position::Pinned(pins));
        let actions =
            overflow.iter().map(|item| ui[ui.downcast::<ActionButton>(item.node)?].action());
        let entries: Vec<_> = actions.collect();
        if ui[more].entries() != entries {
            ui[more].set_entries(entries);
        }
        if had_focus {
            ui.focus(more);
        }
    }
}

/// Brings a button whose size has changed out of its toolbar's menu, so that it is measured again.
pub(super) fn measure_again(ui: &mut Ui, button: NodeId) {
    let toolbar = ui.parent(button).and_then(|parent| ui.downcast::<Toolbar>(parent));
    if toolbar.is_some_and(|toolbar| ui[toolbar].overflowed.remove(&button).is_some()) {
        ui.set_stowed(button, false);
    }
}

impl Widget for Toolbar {
    fn behavior(&self) -> Behavior {
        Behavior::MIRRORS
    }

    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn initial_style(&self) -> Style {
        Style { gap: Theme::light().spacing.tiny, ..bar_style() }
    }

    fn reserved(&self, theme: &Theme) -> Insets {
        let frame = theme.appearance(part::TOOLBAR, PartState::ANY).padding;
        let more = if self.is_overflowing() { Self::more_room(theme) } else { 0.0 };
        Insets { x1: frame.x1 + more, ..frame }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        let id = cx.id();
        match event {
            Event::Attached if self.more.is_none() => {
                let more = MoreButton::new().pinned(Pins::default());
                self.more = cx.ui_mut().try_insert_part(id, 0, more).ok();
                self.set_overflow(cx, &[]);
            }
            Event::LaidOut => self.fit(cx),
            _ => {}
        }
    }

    fn child_removed(&mut self, child: NodeId) {
        if self.overflowed.remove(&child).is_some() {
            self.changes.note(Invalidates::Layout);
        }
    }

    fn measure(&mut self, view: &mut View, _: Option<f64>) -> Size {
        Size::new(0.0, MoreButton::side(&view.theme()))
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        paint_bar(view, canvas, [part::TOOLBAR, part::TOOLBAR_LINE], |bar, height| Rect {
            y0: bar.y1 - height,
            ..bar
        });
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        description.set_role(Role::Toolbar);
        description.set_label(self.label());
        // The menu's button is a part, and would be read before the others.
        let children = view.ui().children(view.id()).iter();
        description.set_children(Vec::from_iter(children.map(|&it| Description::id_of(it))));
    }
}

/// The layout of a toolbar or a status bar.
pub(super) fn bar_style() -> Style {
    let (flow, align, align_self) = (Flow::Row, Align::Center, Some(Align::Stretch));
    Style { flow, wrap: true, align, align_self, ..Style::default() }
}

/// Paints a bar and its line. `edge` gives the place of a line of some height in the bar.
pub(super) fn paint_bar(
    view: &View,
    canvas: &mut Canvas,
    [bar, line]: [Part; 2],
    edge: fn(Rect, f64) -> Rect,
) {
    let (state, rect) = (view.part_state() & PartState::DISABLED, view.rect());
    if !rect.is_zero_area() {
        view.appearance(bar, state).paint(canvas, rect);
        let line = view.appearance(line, state);
        line.paint(canvas, edge(rect, thickness(view, &line)));
    }
}
