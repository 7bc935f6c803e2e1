//! The keyboard on screen.
//!
//! It is a docked overlay, which is stowed until a field sends a request. It types by sending keys
//! through the window, so filters, suggestions and default buttons work as with a real keyboard.

mod keys;
mod language;
mod layout;
mod request;

use std::time::Duration;

use keys::{Bubble, KeyCap, Legend};
pub use language::KeyboardLanguage;
use layout::{KeyAction, Page, Plan};
use request::WindowKeyboard;
pub use request::{KeyboardKind, KeyboardRequest};
use temblor_core::accesskit::{self, Role};
use temblor_core::paint::{Canvas, Point, Size, Vec2};
use temblor_core::{
    Anchor, Behavior, Context, DecimalSign, Description, Event, Key, KeyPress, Length, Modality,
    NodeId, Overlay, PartState, Pointer, PointerId, Position, Style, View, Widget, properties,
};

use crate::shared::keep_real_time;
use crate::{part, phrase};

/// How long a key is held before it offers its accents, or repeats.
const HOLD: Duration = Duration::from_millis(450);
const REPEAT: Duration = Duration::from_millis(70);
/// The most of the window's height that it takes.
const LARGEST_SHARE: f64 = 0.6;
/// A key is at most this many times as wide as it is high.
const WIDEST_KEY: f64 = 2.0;

/// A keyboard that comes up along the foot of the window when a field is touched. Add one to a window.
///
/// The window's content and its dialogs are laid out above it, and the field is scrolled into view. It never
/// takes the focus. A field chooses its keys with [`TextInput::keyboard`](crate::TextInput::keyboard).
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let email = TextInput::new("Email").with_keyboard(KeyboardKind::Email);
/// ui.add_children(ui.root(), (email, ScreenKeyboard::new().with_languages(["en", "de"])));
/// ```
#[derive(Default)]
#[must_use]
pub struct ScreenKeyboard {
    languages: Vec<String>,
    own_languages: Vec<KeyboardLanguage>,
    always: bool,
    /// The widget that it is up for.
    field: Option<NodeId>,
    request: KeyboardRequest,
    /// Whether the field has yet to be scrolled into view.
    reveals: bool,
    /// The tag of the language that the user has switched to.
    chosen: Option<String>,
    page: Page,
    shift: Shift,
    keys: Vec<KeyCap>,
    press: Option<Press>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Shift {
    #[default]
    Off,
    Once,
    Locked,
}

/// A finger on a key.
#[derive(Clone, Copy)]
struct Press {
    pointer: PointerId,
    position: Point,
    is_double: bool,
    key: Option<usize>,
    /// Whether it has been held, so that the key's accents show.
    is_held: bool,
}

#[properties]
impl ScreenKeyboard {
    /// A keyboard in the language of the field's locale, and in English.
    pub fn new() -> Self {
        Self::default()
    }

    /// The tags of the languages that the user can switch among.
    ///
    /// It starts in that of the field's locale, or else in the first. A tag that it has no keys for is
    /// passed over. With none, it offers the locale's language and English.
    #[property(nothing, no_builder)]
    pub fn languages(&self) -> &[String] {
        &self.languages
    }

    /// Replaces the [`languages`](Self::languages).
    pub fn set_languages(&mut self, tags: impl IntoIterator<Item = impl Into<String>>) {
        self.languages = tags.into_iter().map(Into::into).collect();
    }

    /// Offers these [`languages`](Self::languages).
    pub fn with_languages(mut self, tags: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.set_languages(tags);
        self
    }

    /// Offers a language of your own too. It takes the place of a built-in one with its tag.
    pub fn with_language(mut self, language: KeyboardLanguage) -> Self {
        self.own_languages.push(language);
        self
    }

    /// Whether it comes up for the mouse and for Tab too, and not only for a finger.
    #[property(nothing)]
    pub fn is_always(&self) -> bool;

    /// Whether it is up.
    pub fn is_up(&self) -> bool {
        self.field.is_some()
    }

    /// Takes it down, until a field is touched again.
    pub fn hide(&mut self) {
        (self.field, self.press) = (None, None);
    }
}

impl ScreenKeyboard {
    fn show_for(&mut self, field: NodeId, request: KeyboardRequest) {
        if (self.field, self.request) != (Some(field), request) {
            (self.page, self.shift, self.press) = Default::default();
            (self.field, self.request, self.reveals) = (Some(field), request, true);
        }
    }

    fn is_secret(&self) -> bool {
        self.request.is_secret || self.request.kind == KeyboardKind::Pin
    }

    /// The languages for the present field, of which there is at least one, and the index of the one in use.
    fn offered(&self, view: &View) -> (Vec<&KeyboardLanguage>, usize) {
        let field = self.field.filter(|&field| view.ui().contains(field));
        let local = view.ui().locale_of(field.unwrap_or(view.id())).language();
        let mut tags = Vec::from_iter(self.languages.iter().map(String::as_str));
        if tags.is_empty() {
            tags.extend([local, "en"]);
        }
        tags.extend(self.own_languages.iter().map(KeyboardLanguage::tag));
        let mut offered = Vec::new();
        for tag in tags {
            let found = self
                .own_languages
                .iter()
                .chain(KeyboardLanguage::BUILT_IN)
                .find(|it| it.tag() == tag);
            offered.extend(found.filter(|it| !offered.contains(it)));
        }
        offered.retain(|it: &&KeyboardLanguage| {
            self.request.kind != KeyboardKind::Email || it.is_latin()
        });
        if offered.is_empty() {
            offered.push(&KeyboardLanguage::BUILT_IN[0]);
        }
        let index_of = |tag: &str| offered.iter().position(|it| it.tag() == tag);
        let index = self.chosen.as_deref().and_then(index_of).or_else(|| index_of(local));
        (offered, index.unwrap_or(0))
    }

    fn plan<'a>(&'a self, view: &View) -> Plan<'a> {
        let (offered, index) = self.offered(view);
        let field = self.field.filter(|&field| view.ui().contains(field));
        let sign = view.ui().locale_of(field.unwrap_or(view.id())).decimal_sign();
        Plan {
            kind: self.request.kind,
            page: self.page,
            language: offered[index],
            has_other_languages: offered.len() > 1,
            is_shifted: self.shift != Shift::Off,
            decimal_sign: if sign == DecimalSign::Comma { ',' } else { '.' },
        }
    }

    fn arrange(&mut self, cx: &mut Context) {
        let (plan, room) = (
            self.plan(cx),
            cx.instant_appearance(part::SCREEN_KEYBOARD, PartState::ANY).inside(cx.rect()),
        );
        let legend = Legend {
            language: if plan.has_other_languages { plan.language.name() } else { "" },
            shift: self.shift,
            is_multi_line: self.request.is_multi_line,
        };
        let placed = layout::place(plan.rows(), room, WIDEST_KEY * key_height(cx));
        let keys = Vec::from_iter(
            placed.into_iter().map(|(action, place)| KeyCap::new(action, place, &legend)),
        );
        self.press.take_if(|_| keys.len() != self.keys.len());
        self.keys = keys;
        cx.request_paint();
    }

    /// The key nearest to a point, so that a finger beside the last of a row still hits it.
    fn key_at(&self, point: Point) -> Option<usize> {
        let miss = |key: &KeyCap| {
            let off = point - key.place.center();
            (off.x.abs() - key.place.width() / 2.0).max(off.y.abs() - key.place.height() / 2.0)
        };
        let nearest = self.keys.iter().enumerate().min_by(|a, b| miss(a.1).total_cmp(&miss(b.1)));
        nearest.filter(|(_, key)| miss(key) < key.place.height() / 2.0).map(|(index, _)| index)
    }

    fn pressed(&self) -> Option<&KeyCap> {
        self.keys.get(self.press?.key?)
    }

    fn accents(&self, view: &View) -> Option<Bubble<'_>> {
        match self.pressed()? {
            KeyCap { action: KeyAction::Type(_, accents), place, .. }
                if self.press?.is_held && !accents.is_empty() =>
            {
                Some(Bubble::over(*place, accents, view.size().width))
            }
            _ => None,
        }
    }

    fn put_down(&mut self, cx: &mut Context, pointer: &Pointer) {
        // A quick typist's next finger lands before the last has lifted.
        self.lift(cx);
        let (position, key) = (pointer.position, self.key_at(pointer.position));
        self.press = Some(Press {
            pointer: pointer.id,
            position,
            is_double: pointer.clicks == 2,
            key,
            is_held: false,
        });
        let due = cx.now() + HOLD;
        cx.set_alarm(due);
    }

    fn slide(&mut self, cx: &mut Context, position: Point) {
        let (key, is_choosing) = (self.key_at(position), self.accents(cx).is_some());
        let Some(press) = &mut self.press else { return };
        press.position = position;
        if !is_choosing && press.key != key {
            (press.key, press.is_held) = (key, false);
            let due = cx.now() + HOLD;
            cx.set_alarm(due);
        }
    }

    fn hold(&mut self, cx: &mut Context) {
        if let Some(press) = &mut self.press {
            press.is_held = true;
        }
        if self.pressed().is_some_and(|key| key.action == KeyAction::Backspace) {
            self.act(cx, &KeyAction::Backspace, false);
            let due = cx.now() + REPEAT;
            cx.set_alarm(due);
        }
    }

    fn lift(&mut self, cx: &mut Context) {
        let Some(press) = self.press else { return };
        let action = match self.accents(cx) {
            Some(accents) => {
                accents.character_at(press.position).map(|it| KeyAction::Type(it, Vec::new()))
            }
            None => self.pressed().map(|key| key.action.clone()),
        };
        self.press = None;
        if let Some(action) = action.filter(|it| !(press.is_held && *it == KeyAction::Backspace)) {
            self.act(cx, &action, press.is_double);
        }
    }

    fn act(&mut self, cx: &mut Context, action: &KeyAction, is_double: bool) {
        let id = cx.id();
        let before = (self.page, self.shift);
        match *action {
            KeyAction::Type(character, _) => {
                cx.ui_mut().send_key(id, KeyPress::typing(character));
                if self.shift == Shift::Once {
                    self.shift = Shift::Off;
                }
            }
            KeyAction::Space => cx.ui_mut().send_key(id, KeyPress::typing(' ')),
            KeyAction::Backspace => cx.ui_mut().send_key(id, Key::Backspace.into()),
            KeyAction::Enter => cx.ui_mut().send_key(id, Key::Enter.into()),
            KeyAction::Shift => {
                self.shift = match self.shift {
                    Shift::Off => Shift::Once,
                    Shift::Once if is_double => Shift::Locked,
                    _ => Shift::Off,
                };
            }
            KeyAction::Turn(page) => (self.page, self.shift) = (page, Shift::Off),
            KeyAction::NextLanguage => {
                let (offered, index) = self.offered(cx);
                self.chosen = Some(offered[(index + 1) % offered.len()].tag().to_owned());
                (self.page, self.shift) = Default::default();
            }
            KeyAction::Hide => self.hide(),
        }
        if before != (self.page, self.shift)
            || matches!(action, KeyAction::NextLanguage | KeyAction::Hide)
        {
            self.update(cx);
        }
    }
}

fn key_height(view: &View) -> f64 {
    view.instant_appearance(part::SCREEN_KEY, PartState::ANY).size.height
}

impl Widget for ScreenKeyboard {
    fn behavior(&self) -> Behavior {
        Behavior::DOCKED | Behavior::LEAVES_FOCUS | Behavior::MULTI_TOUCH | Behavior::FADES
    }

    fn initial_style(&self) -> Style {
        let anchor = Anchor::InWindow(Vec2::new(0.0, 1.0));
        let position = Position::Overlay(Overlay { anchor, modality: Modality::Floating });
        Style { position, width: Length::Percent(100.0), ..Style::default() }
    }

    fn update(&mut self, cx: &mut Context) {
        let (id, ui) = (cx.id(), cx.ui());
        if self.field.is_some_and(|field| !(ui.is_reachable(field) && ui.has_focus_within(field))) {
            // Going down moves things, so it waits for the end of the press that took the focus.
            if ui.is_pointer_down(id) { cx.request_frame() } else { self.hide() }
        }
        cx.ui_mut().set_stowed(id, !self.is_up());
        if let Some(field) = self.field.filter(|&field| cx.ui().contains(field))
            && std::mem::take(&mut self.reveals)
        {
            cx.ui_mut().reveal(field);
        }
        self.arrange(cx);
        cx.request_layout();
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        let is_own = |pointer: &Pointer| self.press.is_some_and(|it| it.pointer == pointer.id);
        match event {
            Event::Attached => {
                keep_real_time(cx);
                let (id, ui) = (cx.id(), cx.ui_mut());
                let window = ui.window_of(id);
                ui.node_data_mut::<WindowKeyboard>(window).0 = Some(id);
                ui.set_stowed(id, true);
            }
            Event::ForgetVisitor | Event::LocaleChanged => {
                self.chosen = None;
                if matches!(event, Event::ForgetVisitor) {
                    self.hide();
                }
                cx.request_update();
            }
            Event::LaidOut => self.arrange(cx),
            Event::Frame => cx.request_update(),
            Event::Alarm => self.hold(cx),
            Event::PointerDown(pointer) if pointer.is_primary() => self.put_down(cx, pointer),
            Event::PointerMoved(pointer) if is_own(pointer) => self.slide(cx, pointer.position),
            Event::PointerUp(pointer) if is_own(pointer) => self.lift(cx),
            Event::PointerCancelled => self.press = None,
            Event::Access(request) if request.action == accesskit::Action::Click => {
                let Some(key) = request.part.and_then(|index| self.keys.get(index as usize)) else {
                    return;
                };
                // A screen reader cannot tap twice, so its second press of Shift locks it.
                self.act(cx, &key.action.clone(), true);
            }
            _ => return,
        }
        cx.request_paint();
        cx.consume();
    }

    fn measure(&mut self, view: &mut View, _: Option<f64>) -> Size {
        let window = view.ui().display(view.id()).logical_size();
        let keys = Size::new(0.0, self.plan(view).rows().len() as f64 * key_height(view));
        let height =
            view.instant_appearance(part::SCREEN_KEYBOARD, PartState::ANY).around(keys).height;
        Size::new(window.width, view.snap_length(height.min(LARGEST_SHARE * window.height)))
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        view.instant_appearance(part::SCREEN_KEYBOARD, PartState::ANY).paint(canvas, view.rect());
        let (pressed, is_secret) = (self.press.and_then(|press| press.key), self.is_secret());
        for (index, key) in self.keys.iter_mut().enumerate() {
            let would_tell =
                is_secret && matches!(key.action, KeyAction::Type(..) | KeyAction::Space);
            key.paint(view, canvas, pressed == Some(index) && !would_tell);
        }
        let has_previews = !is_secret && self.request.kind != KeyboardKind::Number;
        match (self.accents(view), self.pressed(), self.press) {
            (Some(accents), _, Some(press)) => {
                accents.paint(
                    view,
                    canvas,
                    accents.character_at(press.position).filter(|_| !is_secret),
                );
            }
            (_, Some(KeyCap { action: KeyAction::Type(character, _), place, .. }), _)
                if has_previews =>
            {
                Bubble::over(*place, &[*character], view.size().width).paint(view, canvas, None);
            }
            _ => {}
        }
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        description.set_role(Role::Keyboard);
        description.set_label(view.translate(phrase::SCREEN_KEYBOARD, &[]));
        for (index, key) in self.keys.iter().enumerate() {
            description.add_part(index as u64, key.place, key.describe(view));
        }
    }
}
