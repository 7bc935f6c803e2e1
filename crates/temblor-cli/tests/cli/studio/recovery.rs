//! Unsaved work outlasts the studio.

use std::io::ErrorKind;

use temblor::Input;
use temblor_cli::studio::model::UnsavedWork;
use temblor_cli::studio::{Files, Memory};
use temblor_scene::Catalog;

use super::{Desk, FILE, FORM};

const OFFER: &str = "Recover the unsaved changes to";

fn start(files: Memory, file: Option<&str>) -> Desk {
    Desk::start(&Catalog::standard(), files, file)
}

/// The next studio, if this one were killed now.
fn restart(desk: &Desk, file: Option<&str>) -> Desk {
    start(desk.files.after_kill(), file)
}

/// The form, a second after some text was typed in a field that still has the focus.
fn edited() -> Desk {
    let mut desk = Desk::form();
    desk.select("title");
    desk.type_in("Text", "Mine");
    desk.play_for(1000);
    desk
}

fn backups(desk: &Desk) -> usize {
    desk.files.after_kill().abandoned_backups().len()
}

#[test]
fn text_that_is_still_being_typed_is_offered_whichever_scene_is_opened_next() {
    let first = edited();
    for file in [Some(FILE), None, Some("/scenes/other.json")] {
        let mut desk = restart(&first, file);
        assert!(desk.says("Recover the unsaved changes to form.json?"));
        desk.click("Recover");
        assert_eq!((desk.text(), desk.file(FILE)), (first.text(), FORM.to_owned()));
        desk.keys("Ctrl+Z");
        assert!(!desk.state().project().is_modified());
        desk.keys("Ctrl+Shift+Z Ctrl+S");
        assert_eq!((desk.file(FILE), backups(&desk)), (first.text(), 0));
    }
}

#[test]
fn a_scene_with_no_name_is_offered_again_if_the_next_studio_is_killed_at_once() {
    let mut first = Desk::blank();
    first.push("Add shaker");
    first.play_for(1000);
    let mut second = restart(&first, None);
    second.click("Recover");
    let mut third = restart(&second, None);
    assert!(third.says("Recover the unsaved changes to Untitled?"));
    third.keys("Enter");
    assert!(third.text() == first.text() && third.state().project().is_modified());
    third.play_for(1000);
    assert_eq!(backups(&third), 1);
}

#[test]
fn typing_without_a_pause_does_not_put_the_backup_off() {
    let mut desk = Desk::form();
    desk.select("title");
    desk.type_in("Text", "x");
    for _ in 0..10 {
        desk.play_for(300);
        desk.type_text("x");
    }
    let mut next = restart(&desk, None);
    next.click("Recover");
    assert!(next.property("title", "text").contains("xxxxxxx"));
}

#[test]
fn the_start_of_a_value_that_was_refused_is_not_kept() {
    let mut desk = edited();
    desk.select("card");
    desk.type_in("Gap", "33");
    desk.play_for(1000);
    desk.type_text("x");
    desk.play_for(1000);
    let mut next = restart(&desk, None);
    next.click("Recover");
    assert_eq!([next.property("card", "gap"), next.property("title", "text")], ["10", "\"Mine\""]);
}

#[test]
fn saving_discarding_and_undoing_everything_each_delete_the_backup() {
    let ways: [fn(&mut Desk); 4] = [
        |desk| _ = desk.keys("Ctrl+S"),
        |desk| _ = (desk.keys("Ctrl+N"), desk.click("Discard")),
        |desk| _ = (desk.input(Input::CloseRequested), desk.click("Discard")),
        |desk| _ = (desk.keys("Ctrl+Z"), desk.play_for(1000)),
    ];
    for way in ways {
        let mut desk = edited();
        assert_eq!(backups(&desk), 1);
        way(&mut desk);
        assert_eq!(backups(&desk), 0);
        let files = desk.files.clone();
        drop(desk);
        assert!(files.abandoned_backups().is_empty());
    }
}

#[test]
fn an_offer_stands_until_it_is_discarded() {
    let mut desk = edited();
    for put_off in [|desk: &mut Desk| desk.keys("Escape"), |desk: &mut Desk| desk.click("Later")] {
        desk = restart(&desk, None);
        put_off(&mut desk);
        assert!(!desk.says(OFFER));
    }
    desk.input(Input::FileDropped(FILE.into()));
    assert!(desk.says(OFFER), "opening its file offers it too");
    desk.click("Discard");
    assert_eq!(backups(&desk), 0);
}

#[test]
fn two_studios_keep_to_their_own_work() {
    let first = edited();
    let mut second = start(first.files.clone(), Some(FILE));
    assert!(!second.says(OFFER));
    second.fill("Title", "Theirs");
    second.play_for(1000);

    let mut third = restart(&second, None);
    assert!(!start(third.files.clone(), None).says(OFFER), "it is being offered already");
    third.click("Later");
    third.click("Recover");
    assert_eq!(third.text(), first.text());

    second.keys("Ctrl+S");
    let mut fourth = restart(&second, None);
    fourth.click("Recover");
    fourth.keys("Ctrl+S");
    assert!(fourth.says("form.json has changed on disk") && fourth.file(FILE).contains("Theirs"));
}

#[test]
fn work_is_recovered_when_its_file_is_damaged_and_is_not_offered_when_the_file_has_it() {
    let first = edited();
    first.files.put(FILE, "{");
    let mut desk = restart(&first, None);
    desk.click("Recover");
    assert_eq!(desk.text(), first.text());

    first.files.put(FILE, first.text());
    let desk = restart(&first, None);
    assert!(!desk.says(OFFER) && backups(&desk) == 0);
}

#[test]
fn an_end_that_cannot_be_refused_keeps_the_last_keystroke() {
    let mut desk = edited();
    desk.type_text("!");
    let now = desk.now();
    desk.app_mut().shut_down(now);
    let mut next = restart(&desk, None);
    next.click("Recover");
    assert_eq!(next.property("title", "text"), "\"Mine!\"");
}

#[test]
fn a_backup_that_cannot_be_written_is_reported_and_keeps_the_earlier_work() {
    let mut desk = edited();
    desk.files.fail_writes(ErrorKind::StorageFull);
    desk.type_text("!");
    desk.play_for(1000);
    assert!(desk.says("Your changes have no backup"));
    let mut next = restart(&desk, None);
    next.click("Recover");
    assert_eq!(next.property("title", "text"), "\"Mine\"");
    desk.files.fail_writes(None);
}

#[cfg(unix)]
#[test]
fn a_backup_is_a_scene_file_and_keeps_any_path() {
    use std::os::unix::ffi::OsStrExt;
    let file = Some(std::ffi::OsStr::from_bytes(b"/caf\xe9/a\n.json").into());
    let work =
        UnsavedWork {
            file, folder: "/сцены".into(), on_disk: Some(u64::MAX), text: FORM.into()
        };
    temblor_scene::Document::parse(work.to_bytes(), &Catalog::standard()).unwrap();
    assert_eq!(UnsavedWork::from_bytes(&work.to_bytes()), Some(work));
}
