use std::fs;
use std::path::{Path, PathBuf};

use temblor::prelude::*;
use temblor::testing::Harness;
use tempfile::TempDir;

use super::show;
use crate::stage::ms;

/// One run of an app that keeps a name and a count.
struct Run {
    screen: Harness<()>,
    settings: SettingsFile,
    name: Signal<String>,
    count: Signal<u32>,
    errors: Signal<Vec<String>>,
}

impl Run {
    fn start(path: &Path) -> Self {
        let mut ui = Ui::new();
        let (settings, errors) = (SettingsFile::at(&mut ui, path), ui.signal(Vec::new()));
        let name = settings.signal(&mut ui, "name", String::from("Nobody"));
        let count = settings.signal(&mut ui, "count", 0);
        settings.on_error(&mut ui, move |ui, error| ui[errors].push(error.to_string()));
        Self { screen: show(ui, (100, 100)), settings, name, count, errors }
    }

    fn set<T: 'static>(&mut self, signal: Signal<T>, value: T) {
        self.screen.edit(|ui, _| ui[signal] = value);
    }

    fn wait_for_save(&mut self) {
        self.screen.advance(ms(500));
        self.screen.finish_tasks();
    }

    fn values(&self) -> (&str, u32) {
        (&self.screen.ui()[self.name], self.screen.ui()[self.count])
    }

    fn errors(&self) -> String {
        self.screen.ui()[self.errors].join("\n")
    }
}

fn folder() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.json");
    (folder, path)
}

#[test]
fn a_change_is_saved_soon_even_while_paused_and_a_default_never() {
    let (folder, _) = folder();
    let path = folder.path().join("new/app/settings.json");
    let mut run = Run::start(&path);
    run.screen.edit(|ui, _| ui.set_paused(true));
    run.wait_for_save();
    assert!(!folder.path().join("new").exists());
    run.set(run.name, "A \"name\"\n\u{0}é".into());
    assert!(!path.exists());
    run.wait_for_save();
    assert!(!fs::read_to_string(&path).unwrap().contains("count"));
    assert_eq!(Run::start(&path).values(), ("A \"name\"\n\u{0}é", 0));
}

#[test]
fn a_value_that_never_rests_is_still_saved() {
    let (_folder, path) = folder();
    let mut run = Run::start(&path);
    for count in 1..=6 {
        run.set(run.count, count);
        run.screen.advance(ms(100));
    }
    run.screen.finish_tasks();
    assert!(Run::start(&path).values().1 >= 5);
}

#[test]
fn quitting_saves_at_once_with_what_the_apps_own_handler_changes() {
    let (_folder, path) = folder();
    let mut run = Run::start(&path);
    let (name, count) = (run.name, run.count);
    run.screen.edit(|ui, _| {
        ui.on(ui.root(), move |ui, _: &Quitting| ui[count] = 9);
        ui[name] = "Ada".into();
        ui.quit();
    });
    assert_eq!(Run::start(&path).values(), ("Ada", 9));
}

#[test]
fn keys_that_it_does_not_know_survive_and_a_file_from_an_editor_is_read() {
    let (_folder, path) = folder();
    fs::write(&path, "\u{feff}{\r\n\"count\": 3,\r\n\"future\": {\"depth\": [1, null]}\r\n}\r\n")
        .unwrap();
    let mut run = Run::start(&path);
    run.set(run.name, "Ada".into());
    run.wait_for_save();
    let mut next = Run::start(&path);
    let future = next.screen.edit(|ui, _| next.settings.get::<String>(ui, "future"));
    assert_eq!((next.values(), future.as_deref()), (("Ada", 3), Some(r#"{"depth":[1,null]}"#)));
    assert_eq!(run.errors(), "");
}

#[test]
fn a_damaged_file_is_reported_left_alone_and_set_aside_whole_before_a_save() {
    let (folder, path) = folder();
    let damages: [&[u8]; 3] = [b"{\"count\": \"3\", ", b"[1]", b"{\"name\": \"\xff\"}"];
    for damaged in damages {
        fs::write(&path, damaged).unwrap();
        drop(Run::start(&path));
        assert_eq!(fs::read(&path).unwrap(), damaged);
        let mut run = Run::start(&path);
        assert!(run.errors().contains("is damaged") && run.values() == ("Nobody", 0));
        run.set(run.count, 4);
        run.wait_for_save();
        assert!(run.errors().contains("has been kept as") && Run::start(&path).values().1 == 4);
    }
    let files =
        fs::read_dir(folder.path()).unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap());
    let files: Vec<_> = files.collect();
    assert!(damages.iter().all(|damaged| files.iter().any(|file| file == damaged)));
}

#[test]
fn damage_during_a_run_costs_none_of_the_values_that_were_read() {
    let (_folder, path) = folder();
    fs::write(&path, r#"{"name": "Ada"}"#).unwrap();
    let mut run = Run::start(&path);
    fs::write(&path, "oops").unwrap();
    run.set(run.count, 1);
    run.wait_for_save();
    assert_eq!(Run::start(&path).values(), ("Ada", 1));
}

#[test]
fn a_value_that_does_not_parse_is_reported_and_stays_in_the_file() {
    let (_folder, path) = folder();
    fs::write(&path, r#"{"count": "many"}"#).unwrap();
    let mut run = Run::start(&path);
    run.set(run.name, "Ada".into());
    run.wait_for_save();
    assert_eq!(run.errors(), "`many` is not a value for `count`");
    assert!(fs::read_to_string(&path).unwrap().contains("many"));
}

#[test]
fn what_cannot_be_read_is_not_replaced_and_the_change_waits_for_it() {
    let (_folder, path) = folder();
    fs::create_dir(&path).unwrap();
    let mut run = Run::start(&path);
    run.set(run.count, 2);
    run.wait_for_save();
    assert!(
        path.is_dir()
            && run.errors().starts_with("cannot read")
            && run.errors().lines().count() == 1
    );
    fs::remove_dir(&path).unwrap();
    run.screen.edit(|ui, _| ui.quit());
    assert_eq!(Run::start(&path).values().1, 2);
}

#[test]
fn with_no_handler_a_toast_tells_the_user() {
    let (_folder, path) = folder();
    fs::write(&path, "oops").unwrap();
    let mut ui = Ui::new();
    SettingsFile::at(&mut ui, &path);
    let mut screen = show(ui, (600, 300));
    screen.play_until_still();
    assert!(screen.labels().iter().any(|label| label.contains("settings.json is damaged")));
}

#[cfg(unix)]
#[test]
fn a_link_and_the_permissions_are_kept_and_a_read_only_file_is_not_replaced() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let (folder, path) = folder();
    let real = folder.path().join("real.json");
    fs::write(&real, "{}").unwrap();
    symlink("real.json", &path).unwrap();
    for (mode, count) in [(0o640, 1), (0o440, 2)] {
        fs::set_permissions(&real, fs::Permissions::from_mode(mode)).unwrap();
        let mut run = Run::start(&path);
        run.set(run.count, count);
        run.wait_for_save();
        assert_eq!(run.errors().contains("read-only"), mode == 0o440);
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, mode);
        assert!(path.is_symlink() && Run::start(&real).values().1 == 1);
    }
}

#[test]
fn copies_that_save_at_the_same_time_lose_none_of_each_others_keys() {
    let (_folder, path) = folder();
    let keys = |copy: u32| (0..10).map(move |round| format!("{copy}.{round}"));
    std::thread::scope(|threads| {
        for copy in 0..4 {
            let path = &path;
            threads.spawn(move || {
                let mut run = Run::start(path);
                for key in keys(copy) {
                    run.screen.edit(|ui, _| run.settings.set(ui, &key, copy));
                    run.wait_for_save();
                }
                assert_eq!(run.errors(), "");
            });
        }
    });
    let mut ui = Ui::new();
    let settings = SettingsFile::at(&mut ui, &path);
    assert!((0..4).all(|copy| keys(copy).all(|key| settings.get(&mut ui, &key) == Some(copy))));
}

#[test]
fn a_windows_size_is_kept_once_it_has_changed() {
    let (_folder, path) = folder();
    let start = || {
        let mut ui = Ui::new();
        let root = ui.root();
        ui[root].options.size = Some(Size::new(300.0, 200.0));
        SettingsFile::at(&mut ui, &path).keep_window(&mut ui, "window", root);
        (show(ui, (300, 200)), root)
    };
    start().0.edit(|ui, _| ui.quit());
    assert!(!path.exists());
    let ((mut screen, root), size) = (start(), Some(Size::new(640.0, 480.0)));
    screen.edit(|ui, _| ui[root].options.size = size);
    screen.edit(|ui, _| ui.quit());
    let (mut screen, root) = start();
    assert_eq!(screen.ui()[root].options.size, size);
    assert_eq!(screen.edit(|ui, _| ui[root].take_restored_size()), size);

    for nonsense in ["0x0", "NaNx5", "99999x99999", "wide"] {
        fs::write(&path, format!(r#"{{"window": "{nonsense}"}}"#)).unwrap();
        assert_eq!(start().0.ui()[root].options.size, Some(Size::new(300.0, 200.0)));
    }
}

#[test]
fn a_splitters_panes_come_back_in_their_own_units_in_the_first_frame() {
    let (_folder, path) = folder();
    let start = |width| {
        let mut ui = Ui::new();
        let sizes = SettingsFile::at(&mut ui, &path).signal(&mut ui, "panes", PaneSizes::default());
        let splitter = ui.add(ui.root(), Splitter::row("Details").two_way(sizes).grow(1.0));
        ui.add(splitter, Panel::column());
        let details = ui.add(splitter, Panel::column().width(100.0));
        (show(ui, (width, 100)), details)
    };
    let details_width = |width| {
        let (screen, details) = start(width);
        screen.bounds(details).width()
    };
    start(400).0.drag("Details", (149.5, 50.0));
    assert_eq!([400, 900, 200, 400].map(details_width), [250.0, 250.0, 168.0, 250.0]);

    for other in ["1* 2* 3*", "5px 1*", "-4px 1*", "NaN* 9px"] {
        fs::write(&path, format!(r#"{{"panes": "{other}"}}"#)).unwrap();
        assert_eq!(details_width(400), 100.0, "{other}");
    }
}

#[test]
fn a_signal_that_exists_already_can_be_kept_and_only_a_real_file_has_a_path() {
    let (_folder, path) = folder();
    fs::write(&path, r#"{"volume": 7}"#).unwrap();
    let mut ui = Ui::new();
    let (settings, volume) = (SettingsFile::at(&mut ui, &path), ui.signal(3));
    settings.keep(&mut ui, "volume", volume);
    assert_eq!((ui[volume], settings.path(&ui)), (7, Some(&*path)));
    assert_eq!(SettingsFile::in_memory(&mut ui).path(&ui), None);
}
