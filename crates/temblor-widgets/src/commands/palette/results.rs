use std::ops::Range;

use temblor_core::accesskit::{self, Node, Role};
use temblor_core::paint::text::{Span, TextAlign, TextLayout};
use temblor_core::paint::{Canvas, Point, Rect, Size, Vec2};
use temblor_core::{
    Behavior, Changed, Context, Description, Event, Gesture, Handle, Key, Overflow, PartState,
    PointerKind, Scroller, Style, View, Widget,
};

use crate::commands::{Action, ActionState};
use crate::overlays::menu::shortcut_name;
use crate::shared::{line_height, paint_line, set_shown};
use crate::{Caption, Icon, part, phrase};

/// The most rows that show at once.
const MOST_ROWS: usize = 10;

/// An action that the query has found.
pub(super) struct Entry {
    pub action: Handle<Action>,
    pub state: ActionState,
    /// Its category and its name.
    pub title: String,
    /// The bytes of the title that the query matched.
    pub letters: Vec<Range<usize>>,
}

/// The list of a palette. The keys stay with the palette's field, and only the rows in view cost anything.
#[derive(Default)]
pub(super) struct Results {
    entries: Vec<Entry>,
    highlighted: usize,
    /// Whether the highlighted row has yet to be scrolled into view.
    needs_reveal: bool,
    pressed: Option<Handle<Action>>,
    row_height: f64,
    scroller: Scroller,
}

/// The user chose this action from the list.
pub(super) struct Picked(pub Handle<Action>);

impl Results {
    /// Replaces the rows. The highlight goes to `highlighted` if that is among them, or else to the first.
    pub(super) fn set_entries(&mut self, entries: Vec<Entry>, highlighted: Option<Handle<Action>>) {
        let kept = entries.iter().position(|entry| Some(entry.action) == highlighted);
        self.needs_reveal |= kept != Some(self.highlighted);
        (self.entries, self.highlighted) = (entries, kept.unwrap_or(0));
    }

    pub(super) fn highlighted(&self) -> Option<Handle<Action>> {
        self.entries.get(self.highlighted).map(|entry| entry.action)
    }

    /// Moves the highlight, if the key is one that does. The arrows go round.
    pub(super) fn press_key(&mut self, key: Key) -> bool {
        let (here, last) = (self.highlighted, self.entries.len().saturating_sub(1));
        self.highlighted = match key {
            Key::Down => (here + 1) % (last + 1),
            Key::Up => here.checked_sub(1).unwrap_or(last),
            Key::PageDown => (here + MOST_ROWS - 1).min(last),
            Key::PageUp => here.saturating_sub(MOST_ROWS - 1),
            _ => return false,
        };
        self.needs_reveal = true;
        true
    }

    /// A row's accessibility part goes by its action, so that a request finds it after rows have moved.
    pub(super) fn part_key(action: Handle<Action>) -> u64 {
        Description::id_of(action).0
    }

    fn row_rect(&self, view: &View, index: usize) -> Rect {
        let top = index as f64 * self.row_height - self.scroller.offset().y;
        let bar = if self.scroller.can_scroll() { view.theme().spacing.small } else { 0.0 };
        view.snap(Rect::new(0.0, top, view.size().width - bar, top + self.row_height))
    }

    fn row_at(&self, view: &View, point: Point) -> Option<usize> {
        let index = ((point.y + self.scroller.offset().y) / self.row_height) as usize;
        (view.rect().contains(point) && index < self.entries.len()).then_some(index)
    }

    fn action_at(&self, view: &View, point: Point) -> Option<Handle<Action>> {
        self.row_at(view, point).map(|index| self.entries[index].action)
    }

    fn rows_in_view(&self, view: &View) -> Range<usize> {
        let top = self.scroller.offset().y;
        let end = ((top + view.size().height) / self.row_height).ceil() as usize;
        (top / self.row_height) as usize..end.min(self.entries.len())
    }

    fn point_at(&mut self, cx: &mut Context, point: Point) {
        if let Some(index) = self.row_at(cx, point).filter(|&index| index != self.highlighted) {
            set_shown(cx, &mut self.highlighted, index);
            cx.emit(Changed);
        }
    }

    fn paint_row(&self, view: &mut View, canvas: &mut Canvas, index: usize, indent: f64) {
        let (Entry { state: action, title, letters, .. }, theme) =
            (&self.entries[index], view.theme());
        let state = PartState::ANY
            .with(PartState::SELECTED | PartState::HOVERED, index == self.highlighted)
            .with(PartState::CHECKED, action.checked == Some(true));
        let [row, matched, keys, icon, tick] = [
            part::PALETTE_ITEM,
            part::PALETTE_MATCH,
            part::MENU_SHORTCUT,
            part::MENU_ICON,
            part::MENU_TICK,
        ]
        .map(|part| view.instant_appearance(part, state));
        let rect = self.row_rect(view, index);
        row.paint(canvas, rect);
        let mut room = row.inside(rect);
        let lead = Rect { x1: room.x0 + theme.icon_size, ..room };
        match (action.checked, &action.icon) {
            (Some(true), _) => Icon::Check.paint_as(view, canvas, lead, &tick),
            (_, Some(own)) => own.paint_as(view, canvas, lead, &icon),
            _ => {}
        }
        room.x0 += indent;
        if let Some(shortcut) = action.shortcut {
            let mut caption = Caption::new(shortcut_name(shortcut, view)).aligned(TextAlign::End);
            let width = caption.measure_as(view, &keys.text).width.ceil().min(room.width() / 2.0);
            let place = Rect { x0: room.x1 - width, ..room };
            keys.paint(canvas, place);
            caption.paint_as(view, canvas, place, &keys);
            room.x1 = place.x0 - theme.spacing.medium;
        }
        let span = |range: &Range<usize>| {
            Span::new(range.clone()).color(matched.color).weight(matched.text.weight)
        };
        let mut text = TextLayout::new(title);
        text.set_spans(letters.iter().map(span));
        if !letters.is_empty() {
            matched.paint(canvas, room);
        }
        paint_line(view, canvas, &mut text, room, &row);
    }
}

impl Widget for Results {
    fn behavior(&self) -> Behavior {
        Behavior::LEAVES_FOCUS | Behavior::MIRRORS
    }

    fn initial_style(&self) -> Style {
        // It is what gives way in a short window.
        Style { overflow: Overflow::Clip, ..Style::default() }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if self.scroller.event(cx, event) {
            return;
        }
        match event {
            Event::LaidOut => {
                self.scroller
                    .fit(cx.rect(), Size::new(0.0, self.entries.len() as f64 * self.row_height));
                if std::mem::take(&mut self.needs_reveal) {
                    let top = Vec2::new(0.0, self.highlighted as f64 * self.row_height);
                    self.scroller.reveal(Rect::new(0.0, 0.0, 0.0, self.row_height) + top);
                }
                cx.request_paint();
            }
            Event::PointerMoved(pointer) if pointer.kind == PointerKind::Mouse => {
                self.point_at(cx, pointer.position);
            }
            Event::PointerDown(pointer) if pointer.is_primary() => {
                self.pressed = self.action_at(cx, pointer.position);
                self.point_at(cx, pointer.position);
                cx.consume();
            }
            // The rows may have moved since the press.
            Event::Gesture(Gesture::Tap, pointer) => {
                let pressed = self.pressed.take();
                let action = self.action_at(cx, pointer.position).filter(|&it| Some(it) == pressed);
                if let Some(action) = action {
                    cx.emit(Picked(action));
                }
            }
            Event::Access(request) if request.action == accesskit::Action::Click => {
                let mut actions = self.entries.iter().map(|entry| entry.action);
                let action = actions.find(|&action| Some(Self::part_key(action)) == request.part);
                if let Some(action) = action {
                    cx.emit(Picked(action));
                }
            }
            _ => {}
        }
    }

    fn measure(&mut self, view: &mut View, _: Option<f64>) -> Size {
        let row = view.instant_appearance(part::PALETTE_ITEM, PartState::ANY);
        self.row_height = line_height(&row).max(1.0);
        Size::new(0.0, self.entries.len().clamp(1, MOST_ROWS) as f64 * self.row_height)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        canvas.clip(view.rect());
        if self.entries.is_empty() {
            let look = view.instant_appearance(part::PALETTE_ITEM, PartState::DISABLED);
            let text = view.translate(phrase::NO_MATCHING_COMMANDS, &[]);
            return Caption::new(text).paint_as(view, canvas, look.inside(view.rect()), &look);
        }
        let indent = view.theme().icon_size + view.theme().spacing.small;
        for index in self.rows_in_view(view) {
            self.paint_row(view, canvas, index, indent);
        }
        self.scroller.paint(view, canvas);
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        description.set_role(Role::ListBox);
        description.set_size_of_set(self.entries.len());
        description.set_clips_children();
        if self.entries.is_empty() {
            return description.set_label(view.translate(phrase::NO_MATCHING_COMMANDS, &[]));
        }
        let in_view = self.rows_in_view(view);
        let out_of_view = Some(self.highlighted).filter(|index| !in_view.contains(index));
        for index in in_view.chain(out_of_view) {
            let (entry, mut node) = (&self.entries[index], Node::new(Role::ListBoxOption));
            node.set_label(entry.title.as_str());
            node.set_position_in_set(index);
            node.set_selected(index == self.highlighted);
            node.add_action(accesskit::Action::Click);
            if let Some(checked) = entry.state.checked {
                node.set_toggled(checked.into());
            }
            if let Some(shortcut) = entry.state.shortcut {
                node.set_keyboard_shortcut(shortcut.to_string());
            }
            description.add_part(Self::part_key(entry.action), self.row_rect(view, index), node);
        }
        self.scroller.describe(description);
    }
}
