mod fuzzy;
mod results;

use std::any::Any;
use std::cmp::Reverse;

use fuzzy::Query;
use results::{Entry, Picked, Results};
use temblor_core::accesskit::Role;
use temblor_core::paint::{Canvas, Insets, Rect, RoundedRect, Size, Vec2};
use temblor_core::{
    Anchor, Behavior, Changed, Changes, Context, Description, Emits, Event, Handle, IntoNode,
    Modality, NewNode, NodeId, Overlay, PartState, Position, Shortcut, Style, Submitted, Theme, Ui,
    View, Widget, properties,
};

use super::{Action, ActionState, Invoked};
use crate::shared::ExtraDescription;
use crate::shared::keep_real_time;
use crate::{Dismissed, Icon, TextInput, part, phrase};

/// No name needs more letters than this, and a pasted page would be slow to search for.
const LONGEST_QUERY: usize = 200;

/// A field that finds the window's [`Action`]s by a few of their letters, and invokes one.
///
/// It lists those that the user could invoke as it opens, with the last used first. Most apps need only
/// [`action`](Self::action). It emits [`Changed`] as it closes itself, and [`Dismissed`] too if no
/// action was chosen.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let commands = ui.add(ui.root(), CommandPalette::action());
/// ui.add(ui.root(), MenuBar::new("Main menu", [MenuItem::actions("View", &[&[commands]])]));
/// ```
#[must_use]
pub struct CommandPalette {
    open: bool,
    /// It has these only while it shows.
    parts: Option<Parts>,
    /// The actions that were in reach as it opened, the last used first.
    offered: Vec<Handle<Action>>,
    changes: Changes,
}

#[derive(Clone, Copy)]
struct Parts {
    field: Handle<TextInput>,
    /// Tells screen readers that the field stands for the highlighted row.
    extra_description: Handle<ExtraDescription>,
    results: Handle<Results>,
}

#[properties]
impl CommandPalette {
    /// A closed palette.
    pub fn new() -> Self {
        Self { open: false, parts: None, offered: Vec::new(), changes: Changes::default() }
    }

    /// An action that opens a palette over its window, with the shortcut Command+Shift+P.
    pub fn action() -> NewNode<Action> {
        let show = |ui: &mut Ui, action: Handle<Action>, _: &Invoked| {
            let palette = Self::new().open();
            let once = palette.when_with_handle(|ui, palette, _: &Changed| ui.remove(palette));
            ui.add(ui.window_of(action), once);
        };
        Action::new("")
            .unlisted()
            .with_icon(Icon::Search)
            .shortcut(Shortcut::command('p').shift())
            .when_with_handle(show)
            .follow(|ui| ui.translate(ui.root(), phrase::COMMAND_PALETTE, &[]), Action::set_name)
    }

    /// Whether it is open.
    #[property(nothing, value, two_way)]
    pub fn is_open(&self) -> bool;

    /// The room above its card. It is part of the node, so that the field stays put as the list changes.
    fn headroom(theme: &Theme) -> f64 {
        theme.control_height + theme.spacing.small
    }

    fn card(theme: &Theme, size: Size) -> Rect {
        Rect { y0: Self::headroom(theme).min(size.height), ..size.to_rect() }
    }

    fn show(&mut self, cx: &mut Context) -> Option<Parts> {
        let (id, label) = (cx.id(), cx.translate(phrase::SEARCH_COMMANDS, &[]));
        let ui = cx.ui_mut();
        self.offered = Action::all(ui);
        self.offered.retain(|&it| ui.window_of(it) == ui.window_of(id) && ui.is_reachable(it));
        self.offered.sort_by_cached_key(|&action| Reverse(ActionState::last_use(ui, action)));
        ui.commit_edits(id);
        let field =
            ui.try_insert_part(id, 0, TextInput::new(label).max_length(LONGEST_QUERY)).ok()?;
        let results = ui.try_insert_part(id, 1, Results::default()).ok()?;
        let extra_description = ExtraDescription::new(move |ui, description| {
            description.push_controlled(Description::id_of(results));
            if let Some(action) = ui.get(results).and_then(Results::highlighted) {
                let row = Description::part_id_of(results, Results::part_key(action));
                description.set_active_descendant(row);
            }
        });
        let extra_description = ui.try_insert_part(field, 0, extra_description).ok()?;
        ui.set_stowed(id, false);
        ui.raise(id);
        ui.focus(field);
        Some(Parts { field, extra_description, results })
    }

    fn hide(&mut self, cx: &mut Context) {
        let (id, ui) = (cx.id(), cx.ui_mut());
        ui.set_stowed(id, true);
        ui.parts(id).to_vec().into_iter().for_each(|part| ui.remove(part));
        (self.parts, self.offered) = (None, Vec::new());
    }

    /// Lists the actions that match the field, the best first.
    fn search(&self, cx: &mut Context, keeps_highlight: bool) -> Option<()> {
        let (Parts { field, extra_description, results }, id, ui) =
            (self.parts?, cx.id(), cx.ui_mut());
        let typed = ui.get(field)?.text().to_owned();
        let query = Query::new(&typed);
        let find = |&action: &Handle<Action>| {
            let state = ActionState::watch(ui, action, id)?;
            let title = match (state.is_enabled && state.is_listed, &*state.category) {
                (false, _) => return None,
                (true, "") => state.name.clone(),
                (true, category) => format!("{category}: {}", state.name),
            };
            let found = query.find(&title)?;
            Some((found.score, Entry { action, state, title, letters: found.letters }))
        };
        let mut found: Vec<_> = self.offered.iter().filter_map(find).collect();
        if !query.is_empty() {
            found.sort_by_key(|(score, _)| Reverse(*score));
        }
        let results = ui.get_mut(results)?;
        let highlighted = results.highlighted().filter(|_| keeps_highlight);
        results.set_entries(found.into_iter().map(|(_, entry)| entry).collect(), highlighted);
        ui.request_update(extra_description);
        Some(())
    }

    fn close(&mut self, cx: &mut Context, chosen: Option<Handle<Action>>) {
        if !std::mem::take(&mut self.open) {
            return;
        }
        // While the field still has the focus, the action waits until the focus has gone back.
        match chosen {
            Some(action) => cx.ui_mut().activate(action),
            None => cx.emit(Dismissed),
        }
        cx.emit(Changed);
        self.hide(cx);
    }

    fn part_emitted(&mut self, cx: &mut Context, parts: Parts, source: NodeId, event: &dyn Any) {
        if let Some(&Picked(action)) = event.downcast_ref() {
            self.close(cx, Some(action));
        } else if event.is::<Submitted>() {
            if let Some(action) = cx.ui().get(parts.results).and_then(Results::highlighted) {
                self.close(cx, Some(action));
            }
        } else if event.is::<Changed>() && source == parts.field.id() {
            self.search(cx, false);
        } else {
            cx.ui_mut().request_update(parts.extra_description);
        }
    }
}

impl Default for CommandPalette {
    fn default() -> Self {
        Self::new()
    }
}

impl Emits<Changed> for CommandPalette {}
impl Emits<Dismissed> for CommandPalette {}

impl Widget for CommandPalette {
    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn behavior(&self) -> Behavior {
        Behavior::FADES | Behavior::LEAVES_FOCUS | Behavior::MIRRORS
    }

    fn initial_style(&self) -> Style {
        let anchor = Anchor::InWindow(Vec2::new(0.5, 0.0));
        let position = Position::Overlay(Overlay { anchor, modality: Modality::Modal });
        let gap = Theme::light().spacing.small;
        Style { position, gap, width: 520.0.into(), ..Style::default() }
    }

    fn reserved(&self, theme: &Theme) -> Insets {
        let padding = theme.appearance(part::PALETTE, PartState::ANY).padding;
        Insets { y0: padding.y0 + Self::headroom(theme), ..padding }
    }

    fn update(&mut self, cx: &mut Context) {
        match (self.open, self.parts) {
            (true, None) => self.parts = self.show(cx),
            (true, Some(_)) => {}
            (false, _) => self.hide(cx),
        }
        self.search(cx, true);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        let id = cx.id();
        match (event, self.parts) {
            (Event::Attached, _) => {
                keep_real_time(cx);
                cx.ui_mut().set_stowed(id, self.parts.is_none());
            }
            (Event::Dismiss, _) => self.close(cx, None),
            (Event::PointerDown(pointer), _)
                if !Self::card(&cx.theme(), cx.size()).contains(pointer.position) =>
            {
                self.close(cx, None);
            }
            (Event::KeyDown(press), Some(parts)) if press.modifiers.is_empty() => {
                let results = cx.ui_mut().get_mut(parts.results);
                if results.is_some_and(|results| results.press_key(press.key)) {
                    cx.ui_mut().request_update(parts.extra_description);
                    cx.consume();
                }
            }
            (Event::Emitted { source, event }, Some(parts))
                if [parts.field.id(), parts.results.id()].contains(source) =>
            {
                cx.consume();
                self.part_emitted(cx, parts, *source, *event);
            }
            _ => {}
        }
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let card = view.snap(Self::card(&view.theme(), view.size()));
        view.appearance(part::PALETTE, PartState::ANY).paint(canvas, card);
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        theme.appearance(part::PALETTE, PartState::ANY).outline(Self::card(theme, size))
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        description.set_role(Role::Dialog);
        description.set_label(view.translate(phrase::COMMAND_PALETTE, &[]));
    }
}
