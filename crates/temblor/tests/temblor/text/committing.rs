//! Typed text reaches the app once, and nothing deletes it but the user.

use temblor::prelude::*;
use temblor::{Clipboard, Ime, Input};

use super::Form;

/// With a button that Command+S presses, which is heard as "Saved".
fn with_save(marked: &str) -> Form {
    let mut form = Form::line(marked);
    let save = form.edit(|ui, _| {
        let save = ui.add(ui.root(), Button::new("Save"));
        ui.bind(save, Shortcut::command('s'));
        save
    });
    form.app_mut().on(save, |_, events, _: &Clicked| events.push("Saved"));
    form
}

#[test]
fn a_command_follows_one_focus_left_for_each_edit() {
    let mut form = with_save("|");
    form.keys("Command+S");
    form.type_text("a");
    form.keys("Command+S Command+S");
    form.type_text("b");
    assert_eq!(form.after("Command+S Tab"), "ab|");
    let once = ["Changed", "FocusLeft", "Saved"];
    assert_eq!(*form.state(), [&["Saved"][..], &once, &["Saved"], &once].concat());
}

#[test]
fn enter_does_not_use_up_the_focus_left_that_an_app_saves_on() {
    let mut form = with_save("|");
    form.type_text("a\n");
    form.keys("Command+S Tab");
    assert_eq!(*form.state(), ["Changed", "Submitted", "FocusLeft", "Saved"]);
}

#[test]
fn closing_and_quitting_commit_the_text_and_its_composition() {
    for ending in [Input::CloseRequested, Input::QuitRequested] {
        let mut form = Form::line("김|");
        let field = form.field;
        form.app_mut().on(field, move |ui, _, _: &FocusLeft| assert_eq!(ui[field].text(), "김수"));
        form.compose("수");
        form.input(ending);
        assert_eq!(*form.state(), ["Changed", "FocusLeft"]);
    }
}

#[test]
fn a_composition_that_a_command_committed_is_not_entered_twice() {
    let preedit = |text: &str| Ime::Preedit(text.into(), None);
    let commit = |text: &str| Ime::Commit(text.into());
    for (sequel, text) in [
        (vec![preedit(""), commit("수")], "김수"),
        (vec![preedit("숙"), preedit(""), commit("숙")], "김숙"),
        (vec![preedit(""), preedit("미"), preedit(""), commit("미")], "김수미"),
    ] {
        let mut form = with_save("김|");
        form.compose("수");
        assert_eq!(form.after("Command+S"), "김수|");
        assert_eq!(*form.state(), ["Changed", "FocusLeft", "Saved"]);
        for ime in sequel {
            form.input(Input::Ime(ime));
        }
        assert_eq!(form.field().text(), text);
    }
}

#[test]
fn a_command_shows_the_error_in_text_that_the_validator_refuses() {
    let mut form = with_save("|");
    form.change(|field| field.set_validator(|_| Err("Not that".into())));
    form.type_text("x");
    assert_eq!(form.after("Command+S"), "x|");
    assert_eq!(form.field().error(), Some("Not that"));
}

#[test]
fn inserting_nothing_deletes_the_selection_and_can_be_undone() {
    for nothing in ["", "\n"] {
        let mut form = Form::line("ada|m|");
        form.change(|field| field.insert(nothing));
        assert_eq!(form.shown(), "ada|");
        assert_eq!(form.after("Command+Z"), "ada|m|");
    }
}

#[test]
fn an_empty_clipboard_or_commit_leaves_the_selection() {
    let mut form = Form::line("ada|m|");
    assert_eq!(form.after("Command+V"), "ada|m|");
    form.input(Input::Ime(Ime::Commit(String::new())));
    assert_eq!(form.paste(""), "ada|m|");
}

#[test]
fn a_refresh_keeps_a_whole_text_selected_for_the_next_key() {
    let mut form = Form::line("|old|");
    form.change(|field| field.set_text("newer"));
    form.type_text("x");
    assert_eq!(form.shown(), "x|");
}

/// It takes no text, and answers a paste only when the test does.
struct Stalled(std::sync::mpsc::Sender<temblor::PasteReply>);

impl Clipboard for Stalled {
    fn text(&mut self) -> Option<String> {
        panic!("a field must not wait for the clipboard")
    }

    fn set_text(&mut self, _: &str) -> bool {
        false
    }

    fn request_text(&mut self, reply: temblor::PasteReply) {
        self.0.send(reply).unwrap();
    }
}

#[test]
fn a_stalled_clipboard_loses_no_cut_and_holds_up_no_typing() {
    let (mut form, (sender, replies)) = (Form::line("a|b|"), std::sync::mpsc::channel());
    form.edit(|ui, _| ui.set_clipboard(Stalled(sender)));
    assert_eq!(form.after("Command+X"), "a|b|");
    form.keys("Right Command+V");
    form.type_text("c");
    replies.try_recv().unwrap().send(Some("d".into()));
    form.advance(std::time::Duration::from_millis(20));
    assert_eq!(form.shown(), "abcd|");
}
