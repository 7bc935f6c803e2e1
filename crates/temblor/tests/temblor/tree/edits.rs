//! The one rule for unfinished edits, the default button, pasting and quitting.

use std::cell::RefCell;
use std::rc::Rc;

use temblor::{Clipboard, Input, PasteReply};

use super::*;

/// A field that keeps what is typed to itself until it is told to commit.
#[derive(Default)]
struct Draft {
    typed: String,
    value: String,
}

impl Emits<Changed> for Draft {}
impl Emits<Submitted> for Draft {}

impl Draft {
    fn commit(&mut self, cx: &mut Context) {
        if !self.typed.is_empty() {
            self.value = std::mem::take(&mut self.typed);
            cx.emit(Changed);
        }
    }
}

impl Widget for Draft {
    fn paint(&mut self, _: &mut View, _: &mut Canvas) {}

    fn behavior(&self) -> Behavior {
        Behavior::FOCUSABLE
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::CommitEdit => return self.commit(cx),
            Event::Paste(text) => self.typed += text,
            Event::KeyDown(press) if Shortcut::command('v').matches(press) => cx.request_paste(),
            Event::KeyDown(press) if press.key == Key::Enter => {
                self.commit(cx);
                cx.emit(Submitted);
            }
            Event::KeyDown(press) => match press.typed_text() {
                Some(text) => self.typed += text,
                None => return,
            },
            _ => return,
        }
        cx.consume();
    }
}

struct Form {
    screen: Harness<Vec<String>>,
    draft: Handle<Draft>,
    save: Handle<Button>,
}

/// A draft with "new" typed into it, and a Save button that only a change enables.
fn form() -> Form {
    let mut ui = Ui::new();
    let root = ui.root();
    let draft = ui.add(root, Draft::default().size(50.0, 20.0));
    let save = ui.add(root, Button::new("Save").disabled());
    ui.bind(save, Shortcut::command('s'));
    ui.on(draft, move |ui, _: &Changed| ui.set_disabled(save, false));
    ui.focus(draft);
    let mut app = App::new(ui, Vec::new());
    app.on(save, move |ui, log, _: &Clicked| log.push(format!("saved {}", ui[draft].value)));
    app.on(root, move |ui, log, _: &CloseRequested| log.push(format!("asked {}", ui[draft].value)));
    app.on(root, move |ui, log, _: &Quitting| log.push(format!("quit {}", ui[draft].value)));
    let mut screen = Harness::new(app, (200, 200));
    screen.type_text("new");
    Form { screen, draft, save }
}

#[test]
fn a_shortcut_sees_the_edit_and_all_that_follows_from_it() {
    let Form { mut screen, draft, .. } = form();
    screen.keys("Command+S");
    assert_eq!(screen.state(), &["saved new"]);
    assert!(screen.ui().has_focus(draft));
}

#[test]
fn a_screen_reader_that_presses_a_button_commits_the_edit_first() {
    let Form { mut screen, save, .. } = form();
    screen.edit(|ui, _| ui.set_disabled(save, false));
    screen.act("Save", temblor::accesskit::Action::Click, None);
    assert_eq!(screen.state(), &["saved new"]);
}

#[test]
fn every_way_to_end_commits_the_edit_and_reaches_the_last_hook_once() {
    type Way = fn(&mut Harness<Vec<String>>);
    let ways: [(Way, &[&str]); 4] = [
        (|screen| _ = screen.input(Input::CloseRequested), &["asked new", "quit new"]),
        (|screen| _ = screen.input(Input::QuitRequested), &["asked new", "quit new"]),
        (|screen| screen.edit(|ui, _| ui.quit()), &["quit new"]),
        (|screen| screen.app_mut().shut_down(ms(0)), &["quit new"]),
    ];
    for (end, log) in ways {
        let mut screen = form().screen;
        end(&mut screen);
        assert!(screen.ui().is_quitting());
        screen.app_mut().shut_down(ms(0));
        assert_eq!(screen.state(), log);
    }
}

#[test]
fn any_window_can_refuse_to_quit() {
    let mut screen = form().screen;
    screen.edit(|ui, _| {
        let other = ui.open_window(Window::new("Other"));
        ui.on(other, move |ui, _: &CloseRequested| ui[other].refuse_close());
    });
    screen.input(Input::QuitRequested);
    assert!(!screen.ui().is_quitting());
    assert_eq!(screen.ui().windows().len(), 2);
}

#[test]
fn enter_in_a_field_presses_the_default_button_once() {
    for also_by_handler in [false, true] {
        let Form { mut screen, draft, save } = form();
        screen.edit(|ui, _| {
            ui.bind(save, Key::Enter);
            if also_by_handler {
                ui.on(draft, move |ui, _: &Submitted| ui.activate(save));
            }
        });
        screen.keys("Enter");
        assert_eq!(screen.state(), &["saved new"]);
    }
}

#[test]
fn the_enter_that_opens_a_dialog_does_not_answer_it() {
    let Form { mut screen, draft, save } = form();
    screen.edit(|ui, _| {
        ui.bind(save, Key::Enter);
        let dialog = ui.add(ui.root(), Dialog::new("Sure?").hidden());
        let yes = ui.add(dialog, Button::new("Yes"));
        ui.bind(yes, Key::Enter);
        ui.on(yes, move |ui, _: &Clicked| ui.set_visible(dialog, false));
        ui.on(draft, move |ui, _: &Submitted| ui.set_visible(dialog, true));
    });
    screen.keys("Enter");
    assert!(screen.shows("Sure?"));
    assert!(screen.state().is_empty());
}

/// A clipboard whose owner has not answered yet.
#[derive(Clone, Default)]
struct SlowClipboard(Rc<RefCell<Option<PasteReply>>>);

impl Clipboard for SlowClipboard {
    fn text(&mut self) -> Option<String> {
        None
    }

    fn request_text(&mut self, reply: PasteReply) {
        self.0.replace(Some(reply));
    }

    fn set_text(&mut self, _: &str) -> bool {
        false
    }
}

#[test]
fn a_slow_paste_arrives_unless_it_is_too_late_or_the_focus_has_left() {
    for (wait, leaves, typed) in [(100, false, "new!"), (2001, false, "new"), (100, true, "new")] {
        let Form { mut screen, draft, .. } = form();
        let clipboard = SlowClipboard::default();
        screen.edit(|ui, _| ui.set_clipboard(clipboard.clone()));
        screen.keys("Command+V");
        screen.advance(ms(wait));
        if leaves {
            screen.edit(|ui, _| ui.clear_focus(draft));
        }
        clipboard.0.take().unwrap().send(Some("!".into()));
        screen.advance(ms(0));
        assert_eq!(screen.ui()[draft].typed, typed);
    }
}

#[test]
fn a_clipboard_that_has_its_text_at_hand_pastes_before_the_next_key() {
    let Form { mut screen, draft, .. } = form();
    screen.edit(|ui, _| ui.clipboard().set_text("!"));
    let root = screen.ui().root();
    screen.app_mut().input(root, ms(0), Input::KeyDown(Shortcut::command('v').into()));
    assert_eq!(screen.ui()[draft].typed, "new!");
}
