//! The keys as they are placed, and how they and the bubbles over them look.

use temblor_core::accesskit::{self, Role};
use temblor_core::paint::{Canvas, Point, Rect};
use temblor_core::{PartState, View};

use super::Shift;
use super::layout::{KeyAction, Page};
use crate::{Caption, Icon, part, phrase};

const SHIFT: &str = "M12 4L4 13H9V19H15V13H20Z";
const SHIFT_LOCKED: &str = "M12 3L4 12H9V16H15V12H20ZM9 20H15";
const BACKSPACE: &str = "M9 5H21V19H9L3 12ZM12 9.5L17 14.5M17 9.5L12 14.5";
const NEW_LINE: &str = "M19 6V14H5M9 10L5 14L9 18";
const GLOBE: &str = "M12 3a9 9 0 1 0 .01 0ZM3 12H21M12 3C7 8 7 16 12 21C17 16 17 8 12 3";

pub(super) struct KeyCap {
    pub(super) action: KeyAction,
    pub(super) place: Rect,
    caption: Caption,
    icon: Option<Icon>,
    state: PartState,
}

/// What the faces of the keys depend on.
pub(super) struct Legend<'a> {
    pub(super) language: &'a str,
    pub(super) shift: Shift,
    pub(super) is_multi_line: bool,
}

impl KeyCap {
    pub(super) fn new(action: KeyAction, place: Rect, legend: &Legend) -> Self {
        let text = match action {
            KeyAction::Type(character, _) => character.into(),
            KeyAction::Space => legend.language.to_owned(),
            KeyAction::Turn(Page::Letters) => "ABC".to_owned(),
            KeyAction::Turn(Page::Symbols) => "123".to_owned(),
            KeyAction::Turn(Page::MoreSymbols) => "#+=".to_owned(),
            _ => String::new(),
        };
        let icon = match action {
            KeyAction::Shift if legend.shift == Shift::Locked => Some(Icon::SvgPath(SHIFT_LOCKED)),
            KeyAction::Shift => Some(Icon::SvgPath(SHIFT)),
            KeyAction::Backspace => Some(Icon::SvgPath(BACKSPACE)),
            KeyAction::Enter if legend.is_multi_line => Some(Icon::SvgPath(NEW_LINE)),
            KeyAction::Enter => Some(Icon::Check),
            KeyAction::NextLanguage => Some(Icon::SvgPath(GLOBE)),
            KeyAction::Hide => Some(Icon::ChevronDown),
            _ => None,
        };
        let state = match action {
            KeyAction::Type(..) => PartState::ANY,
            KeyAction::Space => PartState::SMALL,
            KeyAction::Enter => PartState::PRIMARY,
            KeyAction::Shift if legend.shift != Shift::Off => PartState::CHECKED,
            _ => PartState::QUIET | PartState::SMALL,
        };
        Self { action, place, caption: Caption::new(text), icon, state }
    }

    pub(super) fn paint(&mut self, view: &mut View, canvas: &mut Canvas, is_pressed: bool) {
        let look = view
            .instant_appearance(part::SCREEN_KEY, self.state.with(PartState::PRESSED, is_pressed));
        let face = view.snap(self.place);
        if face.width() <= 0.0 || face.height() <= 0.0 {
            return;
        }
        look.paint(canvas, face);
        match &self.icon {
            Some(icon) => {
                let side = (1.5 * view.theme().icon_size).min(face.size().min_side());
                icon.paint_scaled(
                    view,
                    canvas,
                    Rect::from_center_size(face.center(), (side, side)),
                    look.color,
                );
            }
            None => self.caption.paint_centered(view, canvas, face, &look),
        }
    }

    pub(super) fn describe(&self, view: &View) -> accesskit::Node {
        let name = match self.action {
            KeyAction::Type(character, _) => return button(character.into()),
            KeyAction::Space => phrase::SCREEN_KEY_SPACE,
            KeyAction::Backspace => phrase::SCREEN_KEY_BACKSPACE,
            KeyAction::Enter => phrase::SCREEN_KEY_ENTER,
            KeyAction::Shift => phrase::SCREEN_KEY_SHIFT,
            KeyAction::Turn(Page::Letters) => phrase::SCREEN_KEY_LETTERS,
            KeyAction::Turn(Page::Symbols) => phrase::SCREEN_KEY_SYMBOLS,
            KeyAction::Turn(Page::MoreSymbols) => phrase::SCREEN_KEY_MORE_SYMBOLS,
            KeyAction::NextLanguage => phrase::SCREEN_KEY_LANGUAGE,
            KeyAction::Hide => phrase::SCREEN_KEY_HIDE,
        };
        let mut node = button(view.translate(name, &[]));
        if self.action == KeyAction::Shift {
            node.set_toggled(self.state.contains(PartState::CHECKED).into());
        }
        node
    }
}

fn button(label: String) -> accesskit::Node {
    let mut node = accesskit::Node::new(Role::Button);
    node.set_label(label);
    node.add_action(accesskit::Action::Click);
    node
}

/// A row of characters over a key, where the finger does not hide them: the key's own, or its accents.
pub(super) struct Bubble<'a> {
    characters: &'a [char],
    place: Rect,
    /// Near the right edge it runs to the left, so that the first character is still over the key.
    is_reversed: bool,
}

impl<'a> Bubble<'a> {
    pub(super) fn over(key: Rect, characters: &'a [char], room: f64) -> Self {
        let width = (key.width() * characters.len() as f64).min(room);
        let is_reversed = key.x0 + width > room;
        let x0 = if is_reversed { (key.x1 - width).max(0.0) } else { key.x0 };
        Self {
            characters,
            place: Rect::new(x0, key.y0 - key.height(), x0 + width, key.y0),
            is_reversed,
        }
    }

    fn cell(&self, index: usize) -> Rect {
        let count = self.characters.len();
        let column = if self.is_reversed { count - 1 - index } else { index };
        let width = self.place.width() / count as f64;
        let x0 = self.place.x0 + column as f64 * width;
        Rect { x0, x1: x0 + width, ..self.place }
    }

    /// The character that is nearest to a finger. There is none once the finger has strayed far.
    pub(super) fn character_at(&self, point: Point) -> Option<char> {
        let distance = |&index: &usize| (self.cell(index).center().x - point.x).abs();
        let nearest =
            (0..self.characters.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        let reach = self.place.inflate(self.place.height(), 1.5 * self.place.height());
        reach.contains(point).then_some(self.characters[nearest])
    }

    pub(super) fn paint(&self, view: &mut View, canvas: &mut Canvas, chosen: Option<char>) {
        let usual = view.instant_appearance(part::KEY_PREVIEW, PartState::ANY);
        usual.paint(canvas, view.snap(self.place));
        for (index, &character) in self.characters.iter().enumerate() {
            let (mut look, cell) = (usual.clone(), view.snap(self.cell(index)));
            if chosen == Some(character) {
                look = view.instant_appearance(part::KEY_PREVIEW, PartState::SELECTED);
                look.paint(canvas, cell);
            }
            Caption::new(character).paint_centered(view, canvas, cell, &look);
        }
    }
}
