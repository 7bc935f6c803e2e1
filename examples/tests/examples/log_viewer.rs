#[path = "../../log_viewer/app.rs"]
mod app;
#[path = "../../log_viewer/data.rs"]
mod data;
#[path = "../../log_viewer/search.rs"]
mod search;

use std::fs;
use std::io::Write;
use std::path::Path;
use std::time::Duration;

use temblor::Input;
use temblor::prelude::*;
use temblor::testing::Harness;

const LOG: &str = "2027-01-02 10:00:00.000 INFO started\n\
                   [2027-01-02T10:00:01,500+01:00] [warn] disk (sda) is slow\n\
                   2027-01-02T10:00:09Z main ERROR: disk failed\n\
                   \x20 at write()\n";

fn open(path: &Path) -> Harness<()> {
    let (path, file) = (path.to_owned(), path.with_file_name("settings.json"));
    let ui = Ui::build(|ui| {
        let settings = SettingsFile::at(ui, file);
        app::viewer(ui, settings, Some(path))
    });
    Harness::new(App::new(ui, ()), (1000, 620))
}

/// The task that follows the file never ends, so this takes its news until the text shows.
#[track_caller]
fn wait_for(screen: &mut Harness<()>, text: &str) {
    while !screen.shows(text) {
        assert!(screen.app().wait_for_message(Duration::from_secs(30)), "{text} never showed");
        screen.advance(Duration::ZERO);
    }
}

fn with_log(bytes: impl AsRef<[u8]>) -> (tempfile::TempDir, std::path::PathBuf, Harness<()>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("app.log");
    fs::write(&path, bytes).unwrap();
    let screen = open(&path);
    (folder, path, screen)
}

#[test]
fn a_log_reads_the_same_however_it_was_saved() {
    let windows = format!("\u{feff}{}", LOG.replace('\n', "\r\n"));
    for text in [LOG, &windows, LOG.trim_end()] {
        let (_folder, _, mut screen) = with_log(text);
        wait_for(&mut screen, "4 lines");
        screen.click("started");
        screen.keys("Command+A Command+C");
        let rows = "1\t2027-01-02 10:00:00.000\tInfo\tstarted\n\
                    2\t2027-01-02 10:00:01.500\tWarning\tdisk (sda) is slow\n\
                    3\t2027-01-02 10:00:09.000\tError\tmain ERROR: disk failed\n\
                    4\t2027-01-02 10:00:09.000\tError\t  at write()";
        assert_eq!(screen.edit(|ui, _| ui.clipboard().text()).unwrap().trim_end(), rows);
    }
}

#[test]
fn a_file_that_cannot_be_read_is_named_with_the_cause_and_another_can_be_dropped() {
    let (folder, path, mut screen) = with_log(b"\xff\xfeI\0N\0\n\0");
    wait_for(
        &mut screen,
        &format!("Cannot read {}: it is UTF-16 text, and has to be saved as UTF-8", path.display()),
    );
    fs::write(folder.path().join("other.log"), b"a stray \xff byte\n").unwrap();
    screen.input(Input::FileDropped(folder.path().join("other.log")));
    wait_for(&mut screen, "a stray \u{fffd} byte");
}

#[test]
fn it_follows_a_file_that_grows_is_rotated_and_is_cut_short() {
    let (_folder, path, mut screen) = with_log(LOG);
    wait_for(&mut screen, "4 lines");
    let lines = String::from_iter((1..=100).map(|it| format!("INFO request {it}\n")));
    fs::File::options().append(true).open(&path).unwrap().write_all(lines.as_bytes()).unwrap();
    wait_for(&mut screen, "request 100");
    fs::rename(&path, path.with_extension("1")).unwrap();
    fs::write(&path, lines.repeat(2)).unwrap();
    wait_for(&mut screen, "200 lines");
    fs::write(&path, "afresh\n").unwrap();
    wait_for(&mut screen, "afresh");
}

#[test]
fn a_search_narrows_the_rows_and_a_bad_pattern_shakes_its_field_and_keeps_them() {
    let (_folder, _, mut screen) = with_log(LOG);
    wait_for(&mut screen, "4 lines");
    screen.keys("Command+F");
    screen.type_text("DISK ");
    wait_for(&mut screen, "2 of 4 lines");
    screen.type_text("(");
    let field = screen.ui().focused(screen.ui().root()).unwrap();
    assert_eq!(screen.ui().paint_wrapper_count(field), 1);
    assert!(screen.shows("2 of 4 lines"));
    screen.click("Regular expression");
    wait_for(&mut screen, "1 of 4 lines");
    screen.keys("Command+K");
    wait_for(&mut screen, "4 lines");

    let timeline = screen.bounds("Lines over time");
    screen.drag(timeline.center(), (timeline.x1 - 8.0, timeline.center().y));
    wait_for(&mut screen, "2 of 4 lines");
    assert!(screen.shows("  at write()"));
}

#[test]
fn a_choice_from_the_palette_lasts_until_the_next_run() {
    let (_folder, path, mut screen) = with_log(LOG);
    screen.keys("Command+Shift+P");
    screen.type_text("dark\n");
    drop(screen);
    assert_eq!(*open(&path).ui().theme(), Theme::dark());
}

/// This is the README's picture too.
#[test]
fn an_hour_of_a_shop_looks_right() {
    let times = (0..20_000)
        .map(|it: i64| 1_798_884_000_000 + it * 180 + (9e4 * (it as f64 / 900.0).sin()) as i64);
    let (_folder, _, mut screen) = with_log(String::from_iter(times.map(data::made_up_line)));
    wait_for(&mut screen, "20000 lines");
    screen.click("Levels");
    screen.keys("Down Down Down Enter Down Enter Escape Command+F");
    screen.type_text(r"order \d+");
    wait_for(&mut screen, "1289 of 20000 lines");
    screen.advance(Duration::from_secs(1));
    screen.click((600.0, 300.0));
    screen.play_until_still();
    screen.assert_snapshot("../docs/pictures/log-viewer.png");
}
