//! How the user picks one of a few options that all show, whatever they look like.

use temblor_core::accesskit::{Action, Node, Role};
use temblor_core::paint::{Point, Rect};
use temblor_core::{Context, Description, Event, Key, PartState, View};

use super::Choices;
use crate::shared::set_shown;

/// The options of a radio group or a segmented control, and the pointer's dealings with them.
///
/// The widget lays the options out, and lends their `places` to each method that needs them.
pub(super) struct OneOf {
    pub(super) choices: Choices,
    /// The key of the option under the pointer.
    hovered: Option<usize>,
    /// The key of the option that the press began on.
    pressed: Option<usize>,
}

impl OneOf {
    pub(super) fn new(options: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { choices: Choices::new(options), hovered: None, pressed: None }
    }

    /// Picks an option by pointer, key or screen reader.
    pub(super) fn event(
        &mut self,
        cx: &mut Context,
        event: &Event,
        places: impl FnOnce(&mut View) -> Vec<Rect>,
    ) {
        let chosen = match event {
            Event::PointerDown(pointer) if pointer.is_primary() => {
                let places = places(cx);
                self.hover(cx, &places, pointer.position);
                self.pressed = self.hovered;
                return cx.consume();
            }
            Event::PointerMoved(pointer) => {
                let places = places(cx);
                return self.hover(cx, &places, pointer.position);
            }
            Event::PointerLeft => return set_shown(cx, &mut self.hovered, None),
            Event::PointerCancelled => return self.pressed = None,
            Event::PointerUp(pointer) => {
                // The options may have moved under a pointer that has not.
                let places = if cx.is_hovered() { places(cx) } else { Vec::new() };
                self.hover(cx, &places, pointer.position);
                let key = self.pressed.take().filter(|&key| self.hovered == Some(key));
                key.and_then(|key| self.choices.index_of(key))
            }
            Event::FocusGained if cx.shows_focus() => {
                return self.reveal(cx, self.current(), places);
            }
            Event::KeyDown(press) if press.modifiers.is_empty() => {
                self.option_after(press.key).inspect(|&index| self.reveal(cx, index, places))
            }
            Event::Access(request) if request.action == Action::Click => {
                request.part.and_then(|key| self.choices.index_of(key as usize))
            }
            _ => None,
        };
        if let Some(index) = chosen {
            self.choices.choose(cx, index);
            cx.consume();
        }
    }

    /// What an option is known by, and its state. The selected one has the `chosen` flag.
    pub(super) fn state(&self, view: &View, index: usize, chosen: PartState) -> (u64, PartState) {
        let (group, key) = (view.part_state(), self.choices.keys()[index]);
        let pointed_at = self.hovered == Some(key) && self.pressed.is_none_or(|it| it == key);
        let state = (if pointed_at { group } else { group & PartState::DISABLED })
            .with(PartState::FOCUSED, view.shows_focus() && self.current() == index)
            .with(chosen, self.choices.selected() == Some(index));
        (key as u64, state)
    }

    pub(super) fn describe(&self, label: &str, places: &[Rect], description: &mut Description) {
        description.set_role(Role::RadioGroup);
        description.set_label(label);
        description.set_size_of_set(places.len());
        for (index, (&place, text)) in places.iter().zip(self.choices.options()).enumerate() {
            let mut button = Node::new(Role::RadioButton);
            button.set_label(text.as_str());
            button.set_toggled((self.choices.selected() == Some(index)).into());
            button.set_position_in_set(index);
            button.add_action(Action::Click);
            let part = description.add_part(self.choices.keys()[index] as u64, place, button);
            if self.current() == index {
                description.set_active_descendant(part);
            }
        }
    }

    /// The option that has the focus while the widget does.
    fn current(&self) -> usize {
        self.choices.selected().unwrap_or(0)
    }

    fn hover(&mut self, cx: &mut Context, places: &[Rect], point: Point) {
        let reach = cx.theme().spacing.tiny / 2.0;
        let within = |reach| places.iter().position(|place| place.inset(reach).contains(point));
        let index = within(0.0).or_else(|| within(reach));
        let hovered = index.and_then(|index| self.choices.keys().get(index).copied());
        set_shown(cx, &mut self.hovered, hovered);
    }

    /// Scrolls to an option, since a long group may not all be in view.
    fn reveal(&self, cx: &mut Context, index: usize, places: impl FnOnce(&mut View) -> Vec<Rect>) {
        if let Some(&place) = places(cx).get(index) {
            let id = cx.id();
            cx.ui_mut().reveal_rect(id, place);
        }
    }

    fn option_after(&self, key: Key) -> Option<usize> {
        let (count, here) = (self.choices.options().len(), self.choices.selected());
        match key {
            Key::Down | Key::Right => here.map_or(0, |here| here + 1),
            Key::Up | Key::Left => (here.unwrap_or(0) + count).checked_sub(1)?,
            Key::Space => here.unwrap_or(0),
            _ => return None,
        }
        .checked_rem(count)
    }
}
