//! Labels and text fields.

mod access;
mod committing;
mod editing;
mod ime;
mod label;
mod large;
mod look;
mod movement;
mod password;
mod pointer;
mod random_edits;
mod scrolling;
mod validation;

use std::ops::{Deref, DerefMut};

use temblor::accesskit::{Rect as AccessRect, Role};
use temblor::prelude::*;
use temblor::testing::Harness;
use temblor::{Ime, Input};

/// A focused field named "Field" above a button named "Next". The state lists what the field emitted.
struct Form {
    screen: Harness<Vec<&'static str>>,
    field: Handle<TextInput>,
}

impl Form {
    fn new(field: impl IntoNode<Widget = TextInput>) -> Self {
        let mut ui = Ui::new();
        ui.fonts_mut().set_system_fallback(false);
        let column = ui.add(ui.root(), Panel::column().padding(10.0).gap(10.0));
        let field = ui.add(column, field);
        ui.add(column, Button::new("Next"));
        ui.focus(field);
        let mut app = App::new(ui, Vec::new());
        app.on(field, |_, events, _: &Changed| events.push("Changed"));
        app.on(field, |_, events, _: &Submitted| events.push("Submitted"));
        app.on(field, |_, events, _: &Rejected| events.push("Rejected"));
        app.on(field, |_, events, _: &FocusLeft| events.push("FocusLeft"));
        Self { screen: Harness::new(app, (240, 200)), field }
    }

    /// A single line. `|` in the text is the caret, and a second one makes a selection.
    fn line(marked: &str) -> Self {
        Self::marked(TextInput::new("Field"), marked)
    }

    fn lines(marked: &str) -> Self {
        Self::marked(TextInput::multi_line("Field"), marked)
    }

    fn marked(field: TextInput, marked: &str) -> Self {
        let mut field = field.with_text(marked.replace('|', ""));
        let start = marked.find('|').unwrap_or(0);
        field.select(start..marked.rfind('|').map_or(0, |last| last.saturating_sub(1).max(start)));
        Self::new(field)
    }

    fn field(&self) -> &TextInput {
        &self.screen.ui()[self.field]
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut TextInput) -> T) -> T {
        let field = self.field;
        self.screen.edit(|ui, _| change(&mut ui[field]))
    }

    /// The text, marked as for [`line`](Self::line).
    fn shown(&self) -> String {
        let (mut text, selection) = (self.field().text().to_owned(), self.field().selection());
        text.insert(selection.end, '|');
        if !selection.is_empty() {
            text.insert(selection.start, '|');
        }
        text
    }

    /// Presses keys, and gives what is then [`shown`](Self::shown). Names in capitals stand for
    /// what differs between platforms.
    fn after(&mut self, keys: &str) -> String {
        let [word, home, end, top, bottom] = if cfg!(target_os = "macos") {
            ["Alt", "Cmd+Left", "Cmd+Right", "Cmd+Up", "Cmd+Down"]
        } else {
            ["Ctrl", "Home", "End", "Ctrl+Home", "Ctrl+End"]
        };
        let names =
            [("WORD", word), ("HOME", home), ("END", end), ("TOP", top), ("BOTTOM", bottom)];
        self.keys(&names.iter().fold(keys.to_owned(), |keys, (name, key)| keys.replace(name, key)));
        self.shown()
    }

    fn paste(&mut self, text: &str) -> String {
        self.edit(|ui, _| ui.clipboard().set_text(text));
        self.after("Command+V")
    }

    fn clipboard(&mut self) -> Option<String> {
        self.edit(|ui, _| ui.clipboard().text())
    }

    fn compose(&mut self, text: &str) {
        self.input(Input::Ime(Ime::Preedit(text.into(), Some(text.len()..text.len()))));
    }

    /// Where the input method is told that the caret is.
    fn caret(&self) -> Rect {
        self.app().ime_area(self.ui().root()).expect("the field takes an input method")
    }

    /// The lines that show, as a screen magnifier would find them.
    fn lines_in_view(&self) -> Vec<String> {
        let (node, frame) = (self.find(self.field), self.bounds(self.field));
        let shows = |at: AccessRect| {
            let middle = at.y0.midpoint(at.y1);
            at.height() > 0.0 && middle > frame.y0 && middle < frame.y1
        };
        let runs = node.children().filter(|run| run.role() == Role::TextRun);
        let showing = runs.filter(|run| run.bounding_box().is_some_and(shows));
        showing.map(|run| run.data().value().unwrap().trim_end().to_owned()).collect()
    }
}

impl Deref for Form {
    type Target = Harness<Vec<&'static str>>;

    fn deref(&self) -> &Self::Target {
        &self.screen
    }
}

impl DerefMut for Form {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.screen
    }
}

/// Lines "0", "1" and so on.
fn numbered(lines: usize) -> String {
    (0..lines).map(|line| line.to_string()).collect::<Vec<_>>().join("\n")
}
