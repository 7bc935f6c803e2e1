//! The app that the real-window tests drive: a sign-in form above an invisible pad.
//!
//! Each argument, and then each line of its input, is a command. It prints what happens to it.

mod form;
mod pad;

use std::time::Duration;
use std::{env, io, process, thread};

use pad::Pad;
use temblor::prelude::*;

#[derive(Clone, Copy)]
struct Probe {
    button: Handle<Button>,
    password: Handle<TextInput>,
    pad: Handle<Pad>,
}

fn main() -> Result<(), temblor::Error> {
    let (mut app, password, button) = form::sign_in();
    let ui = app.ui_mut();
    let root = ui.root();
    let probe = Probe { button, password, pad: ui.add(root, Pad::default().grow(1.0)) };
    ui[root].options = WindowOptions::new("Probe").size(400.0, 300.0);
    ui.on(root, |_, FileDropped(path): &FileDropped| println!("dropped {}", path.display()));
    ui.on_any(|_, _, _: &Finished| println!("finished"));
    env::args().skip(1).for_each(|command| probe.obey(ui, &command));

    let remote = app.remote();
    thread::spawn(move || {
        for command in io::stdin().lines().map_while(Result::ok) {
            remote.send_to_ui(move |ui| probe.obey(ui, &command)).ok();
        }
    });
    let outcome = temblor::run(app.ui()[root].options.clone(), app);
    println!("run returned");
    if env::args().any(|command| command == "linger") {
        thread::sleep(Duration::MAX);
    }
    outcome
}

impl Probe {
    fn obey(self, ui: &mut Ui, command: &str) {
        let root = ui.root();
        let (verb, rest) = command.split_once(' ').unwrap_or((command, ""));
        let size = || {
            let (width, height) = rest.split_once('x')?;
            Some(Size::new(width.parse().ok()?, height.parse().ok()?))
        };
        match verb {
            "title" => ui[root].options.title = rest.to_owned(),
            "size" => ui[root].options.size = size(),
            "min-size" => ui[root].options.min_size = size(),
            "keep-size" => SettingsFile::at(ui, rest).keep_window(ui, "window", root),
            "fullscreen" => ui[root].options.fullscreen = rest == "on",
            "resizable" => ui[root].options.resizable = rest == "on",
            "cursor" => ui[root].options.cursor_visible = rest == "on",
            "icon" => ui[root].options.icon = Some(Bitmap::from_fn(2, 1, |_, _| Color::WHITE)),
            "submit" => ui.activate(self.button),
            "frames" => {
                let now = ui.real_time();
                ui[self.pad].count_frames(now);
            }
            "timer" => _ = ui.after(root, Duration::from_millis(200), |_| println!("timer rang")),
            "notes" => add_notes(ui),
            "second-window" => open_second_window(ui),
            "refuse-one-close" => refuse_one_close(ui),
            "file-dialog" => ask_for_file(ui),
            "run-again" => println!("{:?}", temblor::run("Again", App::new(Ui::new(), ()))),
            "motion" => println!("motion {:?}", ui.motion()),
            "text-size" => println!("text-size {}", ui.theme().text.size),
            "password" => println!("password {}", ui[self.password].text()),
            "focus-password" => ui.focus(self.password),
            "options" => print_options(&ui[root].options),
            "refresh-rate" => println!("refresh-rate {:?}", ui.display(root).refresh_rate),
            "huge-content" => _ = ui.add(root, Panel::stack().width(5000.0).height(5000.0)),
            "copy" => println!("{command} {}", ui.clipboard().set_text(rest)),
            "clipboard" => println!("clipboard {:?}", ui.clipboard().text()),
            "primary" => println!("primary {:?}", ui.clipboard().primary_text()),
            "report-end" => report_end(ui),
            "hang-at-end" => hang_at_end(ui),
            "display" => println!("display {}x{}", ui.display(root).width, ui.display(root).height),
            "close-newest" => ui.remove(*ui.windows().last().unwrap()),
            "blank" => ui.set_screen_blank(true),
            "abort" => process::abort(),
            "exit" => process::exit(3),
            "linger" => {}
            "panic" => _ = ui.after(root, Duration::ZERO, |_| panic!("a handler has failed")),
            "quit" => ui.quit(),
            _ => panic!("no such command: {command}"),
        }
    }
}

fn print_options(options: &WindowOptions) {
    let size =
        options.size.map_or("none".to_owned(), |size| format!("{}x{}", size.width, size.height));
    println!("options {size} {}", if options.fullscreen { "fullscreen" } else { "windowed" });
}

fn report_end(ui: &mut Ui) {
    #[derive(Default)]
    struct DropReport;

    impl Drop for DropReport {
        fn drop(&mut self) {
            println!("the app is dropped");
        }
    }

    ui.data_mut::<DropReport>();
    ui.on(ui.root(), |_, _: &Quitting| println!("quitting"));
}

fn hang_at_end(ui: &mut Ui) {
    ui.on(ui.root(), |_, _: &Quitting| {
        println!("hanging");
        thread::sleep(Duration::MAX);
    });
}

fn add_notes(ui: &mut Ui) {
    let notes = ui.add(ui.root(), TextInput::new("Notes"));
    ui.on(notes, move |ui, _: &Changed| println!("notes {}", ui[notes].text()));
    ui.focus(notes);
    println!("notes are ready");
}

fn open_second_window(ui: &mut Ui) {
    let window = ui.open_window(Window::new("Second"));
    let rename = ui.add(window, Button::new("Rename").grow(1.0));
    ui.on(rename, |ui, _: &Clicked| {
        let root = ui.root();
        ui[root].options.title = "Renamed".to_owned();
    });
}

fn refuse_one_close(ui: &mut Ui) {
    let (root, mut refused) = (ui.root(), false);
    ui.on(root, move |ui, _: &CloseRequested| {
        if !std::mem::replace(&mut refused, true) {
            ui[root].refuse_close();
            println!("close refused");
        }
    });
}

fn ask_for_file(ui: &mut Ui) {
    let newest = *ui.windows().last().unwrap();
    let dialog = ui.add(newest, FileDialog::open().filter("Scenes", ["json"]));
    ui.on(dialog, |_, answer: &FileAnswer| println!("{answer:?}"));
    ui[dialog].show();
}
