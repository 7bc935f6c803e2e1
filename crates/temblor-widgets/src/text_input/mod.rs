//! The text field.
//!
//! This file is its public API. [`TextInput`] is made of parts that each keep their own state, and
//! `widget.rs` hands events to them. No part sees the whole field: each borrows the others that it needs.

mod access;
mod adornments;
mod blink;
mod code;
mod editor;
mod handles;
mod input_method;
mod keyboard;
mod keymap;
mod layout;
mod menu;
mod paint;
mod pointer;
mod scrolling;
mod sections;
mod session;
mod settings;
mod text_runs;
mod validation;
mod widget;

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

pub(crate) use code::{CodePainter, PlacedRow};
pub(crate) use editor::CodeFormat;
pub use editor::TextInputKind;
use editor::{EditKind, Editor, Mask, Selection};
use settings::Extras;
pub use settings::{FieldButton, TextInputSettings};
use temblor_core::paint::Point;
use temblor_core::paint::text::{TextAlign, TextLayout};
use temblor_core::{Changed, Changes, Clicked, Emits, Invalidates, Submitted, properties};

use crate::{Icon, KeyboardKind, Scrolled};

/// A field to type in: one line, a password, or many lines.
///
/// It emits [`Changed`] for each edit by the user, [`Submitted`] or [`Rejected`] for Enter (in many
/// lines, Ctrl+Enter), [`FocusLeft`] when the user moves on, and [`Scrolled`] when its text scrolls.
/// It emits [`InputRefused`] when its filter or mask refuses an edit, and [`Clicked`] for its button.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let name = ui.add(ui.root(), TextInput::new("Name").max_length(40));
/// ui.on(name, move |ui, _: &Submitted| println!("Hello, {}", ui[name].text()));
/// ```
#[must_use]
pub struct TextInput {
    editor: Editor,
    settings: TextInputSettings,
    placeholder: TextLayout,
    validation: validation::Validation,
    blink: blink::Blink,
    drag: Option<pointer::SelectionDrag>,
    scrolling: scrolling::Scrolling,
    layout: layout::FieldLayout,
    accessible_text: access::AccessibleText,
    session: session::EditSession,
    input_method: input_method::InputMethod,
    buttons: adornments::ButtonPointer,
    menu: menu::FieldMenu,
    handles: handles::Handles,
    changes: Changes,
}

/// The user moved on from a [`TextInput`], which is the time to save its text.
///
/// It comes when the focus moves within the window. After an edit it comes earlier if a command is
/// about to run or the window to close, and then it comes again only if there is a further edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FocusLeft;

/// The user tried to submit a [`TextInput`] whose validator refuses its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rejected;

/// The filter or the mask of a [`TextInput`] refused what the user typed or pasted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InputRefused;

impl Emits<Changed> for TextInput {}
impl Emits<Clicked> for TextInput {}
impl Emits<InputRefused> for TextInput {}
impl Emits<Submitted> for TextInput {}
impl Emits<Rejected> for TextInput {}
impl Emits<FocusLeft> for TextInput {}
impl Emits<Scrolled> for TextInput {}

#[properties]
impl TextInput {
    /// A field of one line. `label` is its name for screen readers, and shows while it is empty.
    pub fn new(label: impl Into<String>) -> Self {
        Self::of_kind(TextInputKind::SingleLine, label)
    }

    /// A field that shows bullets, and keeps its text from the clipboard, screen readers and `Debug`.
    pub fn password(label: impl Into<String>) -> Self {
        Self::of_kind(TextInputKind::Password, label)
    }

    /// A field of paragraphs, which wrap and scroll.
    pub fn multi_line(label: impl Into<String>) -> Self {
        Self::of_kind(TextInputKind::MultiLine, label)
    }

    /// A field to search with. It has a magnifying glass, and is [clearable](Self::is_clearable).
    pub fn search(label: impl Into<String>) -> Self {
        let mut field = Self::new(label).with_icon(Icon::Search).clearable();
        field.extras_mut().is_search = true;
        field
    }

    /// A field of any kind.
    pub fn of_kind(kind: TextInputKind, label: impl Into<String>) -> Self {
        let mut placeholder = TextLayout::default();
        placeholder.set_max_lines((kind != TextInputKind::MultiLine).then_some(1));
        Self {
            editor: Editor::new(kind),
            settings: TextInputSettings::new(label.into()),
            placeholder,
            validation: Default::default(),
            blink: Default::default(),
            drag: None,
            scrolling: Default::default(),
            layout: Default::default(),
            accessible_text: Default::default(),
            session: Default::default(),
            input_method: Default::default(),
            buttons: Default::default(),
            menu: Default::default(),
            handles: Default::default(),
            changes: Changes::default(),
        }
    }

    /// Starts it with this text.
    pub fn with_text(mut self, text: impl AsRef<str>) -> Self {
        self.set_text(text);
        self
    }

    /// What it is for.
    pub fn kind(&self) -> TextInputKind {
        self.editor.kind()
    }

    /// What screen readers call it. It shows while the field is empty.
    #[property(paint, field = settings.label, no_builder)]
    pub fn label(&self) -> &str;

    /// The text.
    ///
    /// What an input method is still composing is not part of it.
    #[property(value, two_way)]
    pub fn text(&self) -> &str {
        self.editor.text()
    }

    /// Replaces the text with exactly this, and forgets the undo history if it differs.
    ///
    /// The caret keeps its distance from the end in a single line, and from the start in many. If
    /// the user has all of the text selected, so is the new text, and the next key still replaces it.
    pub fn set_text(&mut self, text: impl AsRef<str>) {
        if text.as_ref() != self.text() {
            let is_all_selected =
                !self.text().is_empty() && self.selection().len() == self.text().len();
            self.editor.set_text(text.as_ref());
            if is_all_selected && self.session.has_focus() {
                self.editor.select_all_in_place();
            }
            self.text_changed();
        }
    }

    /// Puts text in place of the selection as a paste would, so that the user can undo it. Empty
    /// text deletes the selection.
    pub fn insert(&mut self, text: &str) {
        self.editor.insert(text, EditKind::Whole, self.settings.max_length);
        self.editor.take_refusal();
        self.text_changed();
    }

    /// The selected bytes of the text. With nothing selected, it is empty and tells where the caret is.
    pub fn selection(&self) -> Range<usize> {
        self.editor.selection().range()
    }

    /// Selects bytes of the text, and scrolls to the range's end. An offset inside a grapheme, or
    /// past the text, moves back to the nearest boundary.
    pub fn select(&mut self, range: Range<usize>) {
        self.editor.select(Selection::over(range));
        self.session.keep_selection();
        self.changes.note(Invalidates::Paint);
    }

    /// Selects the whole text.
    pub fn select_all(&mut self) {
        self.select(0..self.text().len());
    }

    /// What shows while it is empty, in place of the label.
    #[property(paint, field = settings.placeholder)]
    pub fn own_placeholder(&self) -> Option<&str>;

    /// Whether the user can only select and copy.
    #[property(paint, field = settings.read_only)]
    pub fn is_read_only(&self) -> bool;

    /// The most characters that the user can enter.
    ///
    /// It counts graphemes. [`set_text`](Self::set_text) is not limited.
    #[property(nothing, field = settings.max_length, range = 0..=1_000_000_000)]
    pub fn own_max_length(&self) -> Option<usize>;

    /// How many lines high a multi-line field is.
    ///
    /// The default is 4. A height from its layout takes precedence.
    #[property(layout, field = settings.rows, range = 1..=1000)]
    pub fn own_rows(&self) -> u16;

    /// Where the text sits in its width.
    #[property(paint, field = settings.text_align)]
    pub fn own_text_align(&self) -> TextAlign;

    /// The font, if not the theme's.
    ///
    /// It is a loaded family, an installed one, or a generic one such as `monospace`.
    #[property(layout, field = settings.font_family, into)]
    pub fn own_font_family(&self) -> Option<&Arc<str>>;

    /// The size, if not the theme's.
    #[property(layout, field = settings.font_size, range = 1..=2000)]
    pub fn own_font_size(&self) -> Option<f64>;

    /// An icon before the text.
    #[property(paint, field = extras().icon)]
    pub fn icon(&self) -> Option<&Icon>;

    /// Whether it has a button that deletes its text, as Escape then does too.
    #[property(paint, field = extras().clearable)]
    pub fn is_clearable(&self) -> bool;

    /// A button at its end, which Alt+Down presses too.
    ///
    /// The field emits [`Clicked`] for it.
    #[property(paint, field = extras().button)]
    pub fn button(&self) -> Option<&FieldButton>;

    /// Which keys the keyboard on screen has for it.
    ///
    /// This limits nothing that a real keyboard types. A [`filter`](Self::filter) does.
    #[property(nothing, field = extras().keyboard)]
    pub fn keyboard(&self) -> KeyboardKind;

    /// A pattern that the user fills in, such as `99/99`.
    ///
    /// In it, `9` is a digit, `a` a letter, `x` a letter or a digit, and `h` a hexadecimal digit.
    /// `A`, `X` and `H` also turn letters into capitals. Any other character, or one after a `\`,
    /// is fixed, and the field types it for the user. [`set_text`](Self::set_text) is not masked.
    #[property(nothing)]
    pub fn mask(&self) -> Option<&str> {
        self.editor.mask().map(Mask::pattern)
    }

    /// Replaces the [`mask`](Self::mask), or with `None` takes it away.
    pub fn set_mask(&mut self, pattern: impl Into<Option<String>>) {
        self.editor.constraint_mut().mask = pattern.into().map(Mask::new);
    }

    /// The text without the fixed characters of the [`mask`](Self::mask).
    pub fn unmasked_text(&self) -> String {
        let values = |mask: &Mask| mask.values(self.text()).into_iter().map(|(_, it)| it).collect();
        self.editor.mask().map_or_else(|| self.text().to_owned(), values)
    }

    /// Whether the text fills every place of the [`mask`](Self::mask). With no mask, it does.
    pub fn fills_mask(&self) -> bool {
        self.editor.mask().is_none_or(|mask| mask.is_filled_by(self.text()))
    }

    /// Lets the user enter only the characters that `allows` accepts. A paste with any other
    /// character in it is refused whole.
    ///
    /// ```
    /// # use temblor::prelude::*;
    /// let pin = TextInput::password("PIN").filter(|it| it.is_ascii_digit());
    /// ```
    pub fn filter(mut self, allows: impl Fn(char) -> bool + 'static) -> Self {
        self.set_filter(allows);
        self
    }

    /// Replaces the [`filter`](Self::filter).
    pub fn set_filter(&mut self, allows: impl Fn(char) -> bool + 'static) {
        self.editor.constraint_mut().filter = Some(Box::new(allows));
    }

    /// Its settings.
    pub fn settings(&self) -> &TextInputSettings {
        &self.settings
    }

    /// Its settings, to change. This asks for layout, which a setter does only if it has to.
    pub fn settings_mut(&mut self) -> &mut TextInputSettings {
        self.changes.note(Invalidates::Layout);
        &mut self.settings
    }

    /// Checks the text when the user submits it or leaves the field, and shows the `Err` under it.
    ///
    /// ```
    /// # use temblor::prelude::*;
    /// let port = TextInput::new("Port").validator(|text| match text.parse::<u16>() {
    ///     Ok(_) => Ok(()),
    ///     Err(_) => Err("Enter a number up to 65535".into()),
    /// });
    /// ```
    pub fn validator(mut self, check: impl Fn(&str) -> Result<(), String> + 'static) -> Self {
        self.set_validator(check);
        self
    }

    /// Replaces the [`validator`](Self::validator).
    pub fn set_validator(&mut self, check: impl Fn(&str) -> Result<(), String> + 'static) {
        self.validation.set_validator(Box::new(check), self.editor.text());
    }

    /// Whether the validator accepts the text. With no validator, it does.
    pub fn is_valid(&self) -> bool {
        self.validation.accepts(self.text())
    }

    /// As [`is_valid`](Self::is_valid), and shows the error if there is one.
    pub fn validate(&mut self) -> bool {
        self.validation.validate(self.editor.text())
    }

    /// A message that shows under it until its text changes.
    #[property(no_builder, scene_set = |field, error| match error {
        Some(message) => field.set_error(message),
        None => field.clear_error(),
    })]
    pub fn error(&self) -> Option<&str> {
        self.validation.error()
    }

    /// Shows an error from elsewhere, such as a server, until the text changes. An empty message
    /// gives only the invalid look.
    pub fn set_error(&mut self, message: impl Into<String>) {
        self.validation.set_error(message.into());
    }

    /// A message that shows under it, whatever is typed, until the app takes it away.
    ///
    /// This is the error to bind with [`follow`](temblor_core::IntoNode::follow). It shows in place of
    /// any other, and like [`set_error`](Self::set_error) it does not stop Enter from submitting.
    #[property(no_builder, no_key)]
    pub fn persistent_error(&self) -> Option<&str> {
        self.validation.persistent_error()
    }

    /// Shows a [persistent error](Self::persistent_error), or with `None` takes it away.
    pub fn set_persistent_error(&mut self, message: Option<String>) {
        self.validation.set_persistent_error(message);
    }

    /// Takes the error away, unless it is a [persistent](Self::persistent_error) one.
    pub fn clear_error(&mut self) {
        self.validation.clear_error();
    }

    /// Counts as an edit by the user, for a control that rewrites the text on the user's behalf.
    pub(crate) fn note_edit(&mut self) {
        self.session.note_edit();
    }

    /// Replaces the whole text on the user's behalf, in an edit that can be undone.
    pub(crate) fn enter_text(&mut self, text: &str) {
        self.editor.select_all();
        self.insert(text);
        self.note_edit();
    }

    pub(crate) fn is_composing(&self) -> bool {
        self.editor.preedit().is_some()
    }

    pub(crate) fn is_on_button(&self, point: Point) -> bool {
        self.layout.adornments().is_some_and(|placed| placed.button_at(point).is_some())
    }

    pub(crate) fn extras(&self) -> &Extras {
        self.settings.extras()
    }

    pub(crate) fn extras_mut(&mut self) -> &mut Extras {
        self.changes.note(Invalidates::Paint);
        self.settings.extras_mut()
    }

    /// The text has no bearing on the field's size, so a new one needs no layout.
    fn text_changed(&mut self) {
        self.validation.text_changed(self.editor.text());
        self.changes.note(Invalidates::Paint);
    }
}

impl fmt::Debug for TextInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("TextInput");
        fields.field("label", &self.settings.label).field("kind", &self.kind());
        if !self.editor.is_secret() {
            fields.field("text", &self.text());
        }
        fields.finish_non_exhaustive()
    }
}
