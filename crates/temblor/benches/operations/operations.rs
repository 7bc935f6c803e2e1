//! The operations. Each builds what it needs, and gives the times that it took.

use std::time::Duration;

use temblor::prelude::*;
use temblor::{Input, PointerKind};

use crate::screen::{Screen, count, repeat};

pub(crate) type Operation = fn() -> Vec<Duration>;

pub(crate) const OPERATIONS: [(&str, Operation); 17] = [
    ("zoom-transition", zoom_transition),
    ("turn-card", turn_card),
    ("resize-shadow", resize_shadow),
    ("turn-images", turn_images),
    ("remote-reveal", remote_reveal),
    ("add-toasts", add_toasts),
    ("nested-wraps", nested_wraps),
    ("remove-siblings", remove_siblings),
    ("switch-theme", switch_theme),
    ("resize-paragraphs", resize_paragraphs),
    ("grid-label", grid_label),
    ("wheel-rows", wheel_rows),
    ("open-folder", open_folder),
    ("huge-label", huge_label),
    ("build-rows", build_rows),
    ("first-emoji", first_emoji),
    ("shake-buttons", shake_buttons),
];

pub(crate) fn add_row(ui: &mut Ui, parent: NodeId, number: usize) {
    let row = ui.add(parent, Panel::row().gap(8.0).align(Align::Center));
    ui.add(row, Label::new(format!("Sensor {number}")).width(110.0));
    ui.add(row, ProgressBar::new("Level", (number % 10) as f64 / 10.0).grow(1.0));
    ui.add(row, Button::new("Reset"));
}

fn add_card(ui: &mut Ui, parent: NodeId, number: usize) -> NodeId {
    let card = ui.add(parent, Panel::column().card().size(368.0, 254.0)).id();
    ui.add(card, Label::new(format!("Panel {number}")).bold());
    (0..5).for_each(|row| add_row(ui, card, number * 5 + row));
    card
}

fn add_dashboard(ui: &mut Ui, parent: NodeId) {
    let board = ui.add(parent, Panel::row().wrap_children().gap(12.0).padding(12.0)).id();
    (0..20).for_each(|number| _ = add_card(ui, board, number));
}

pub(crate) fn add_scroll_view(ui: &mut Ui) -> NodeId {
    ui.add(ui.root(), ScrollView::new("Page").grow(1.0).gap(4.0).padding(12.0)).id()
}

fn add_rows(ui: &mut Ui) {
    let page = add_scroll_view(ui);
    (0..count(10_000)).for_each(|number| add_row(ui, page, number));
}

fn rows() -> Screen {
    let mut ui = Ui::new();
    add_rows(&mut ui);
    Screen::new(ui)
}

pub(crate) fn words(seed: usize, count: usize) -> String {
    const WORDS: [&str; 11] = [
        "the",
        "ground",
        "shakes",
        "under",
        "a",
        "quiet",
        "harbour",
        "while",
        "instruments",
        "record",
        "it",
    ];
    let word = |index: usize| WORDS[(seed * 31 + index * index + index / 3) % WORDS.len()];
    format!("{seed} {}", (0..count).map(word).collect::<Vec<_>>().join(" "))
}

fn zoom_transition() -> Vec<Duration> {
    let mut ui = Ui::new();
    let stack =
        ui.add(ui.root(), ScreenStack::new().with_transition(ScreenTransition::Zoom).grow(1.0));
    add_dashboard(&mut ui, stack.id());
    let mut screen = Screen::new(ui);
    screen.edit(|ui| add_dashboard(ui, stack.id()));
    screen.frame();
    screen.repeat(11, |_, _| {})
}

fn turn_card() -> Vec<Duration> {
    let mut ui = Ui::new();
    let middle = ui.add(ui.root(), Panel::column().centered().grow(1.0));
    let card = add_card(&mut ui, middle.id(), 1);
    ui.tween(
        card,
        Tween::new().rotate_to(360.0).duration(Duration::from_secs(4)).easing(Easing::Linear),
    );
    Screen::new(ui).repeat(200, |_, _| {})
}

fn resize_shadow() -> Vec<Duration> {
    let mut ui = Ui::new();
    let shadow = Shadow::new((0.0, 20.0), 80.0, Color::BLACK.with_alpha(0.4));
    let card = ui.add(ui.root(), Panel::column().card().shadow(shadow).margin(160.0).grow(1.0));
    ui.add(card, Label::new("A large card"));
    Screen::new(ui)
        .repeat(60, |screen, step| screen.resize(1919 - 3 * step as u32, 1079 - step as u32))
}

fn turn_images() -> Vec<Duration> {
    let mut ui = Ui::new();
    let sprite = Bitmap::from_fn(32, 32, |x, y| {
        let inside = (f64::from(x) - 15.5).hypot(f64::from(y) - 15.5) < 15.0;
        Color::rgba(8 * x as u8, 8 * y as u8, 200, if inside { 255 } else { 0 })
    });
    let place = |number: usize| ((number * 131 % 1860) as f64, (number * 197 % 1020) as f64);
    let images: Vec<_> = (0..count(2000))
        .map(|number| {
            ui.add(ui.root(), Image::new("", sprite.clone()).at(place(number).0, place(number).1))
        })
        .collect();
    Screen::new(ui).repeat(60, |screen, step| {
        screen.edit(|ui| {
            for (number, &image) in images.iter().enumerate() {
                let phase = (step + number) as f64 * 0.1;
                let moved = Transform::IDENTITY.moved(9.0 * phase.cos(), 9.0 * phase.sin());
                ui.set_transform(image, moved.rotated(phase.to_degrees()));
            }
        });
    })
}

fn remote_reveal() -> Vec<Duration> {
    repeat(5, |_| {
        let mut ui = Ui::new();
        let log = add_scroll_view(&mut ui);
        Screen::new(ui).time(|screen| {
            let remote = screen.app.remote();
            for number in 0..count(5000) {
                let sent = remote.send(move |ui, _| {
                    let line = ui.add(log, Label::new(format!("Line {number}")));
                    ui.reveal(line);
                });
                sent.expect("the app is running");
            }
        })
    })
}

fn add_toasts() -> Vec<Duration> {
    let add = |ui: &mut Ui| {
        (0..count(10_000)).for_each(|it| _ = ui.add(ui.root(), Toast::new(format!("News {it}"))))
    };
    repeat(5, |_| Screen::new(Ui::new()).time(|screen| screen.edit(add)))
}

fn nested_wraps() -> Vec<Duration> {
    let mut ui = Ui::new();
    let mut parent = ui.root().id();
    for level in 0..count(28).min(70) {
        let panel = if level % 2 == 0 { Panel::row() } else { Panel::column() };
        parent = ui.add(parent, panel.wrap_children().padding(2.0)).id();
        ui.add(parent, Label::new(format!("Level {level}")));
    }
    let label = ui.add(parent, Label::new("Innermost"));
    Screen::new(ui)
        .repeat(30, |screen, step| screen.edit(|ui| ui[label].set_text(words(step, 1 + step % 3))))
}

fn remove_siblings() -> Vec<Duration> {
    repeat(3, |_| {
        let mut ui = Ui::new();
        let page = add_scroll_view(&mut ui);
        let add = |_| ui.add(page, Panel::row().background(ColorRole::Accent).height(20.0));
        let siblings: Vec<_> = (0..count(100_000)).map(add).collect();
        Screen::new(ui)
            .time(|screen| screen.edit(|ui| siblings.into_iter().for_each(|it| ui.remove(it))))
    })
}

fn switch_theme() -> Vec<Duration> {
    rows().repeat(20, |screen, step| {
        screen.edit(|ui| ui.set_theme(if step % 2 == 0 { Theme::dark() } else { Theme::light() }));
    })
}

fn resize_paragraphs() -> Vec<Duration> {
    let mut ui = Ui::new();
    let page = add_scroll_view(&mut ui);
    (0..count(2000))
        .for_each(|number| _ = ui.add(page, Label::new(words(number, 60 + number % 50))));
    Screen::new(ui).repeat(30, |screen, step| screen.resize(1900 - 7 * step as u32, 1080))
}

fn grid_label() -> Vec<Duration> {
    let mut ui = Ui::new();
    let page = add_scroll_view(&mut ui);
    let grid = ui.add(page, Panel::grid([Track::Auto, Track::Share(1.0)]).gap(4.0));
    let add = |cell: usize| {
        ui.add(grid, Label::new(format!("{} {}", ["Name", "Value"][cell % 2], cell / 2)))
    };
    let cells: Vec<_> = (0..2 * count(10_000)).map(add).collect();
    Screen::new(ui).repeat(40, |screen, step| {
        screen.edit(|ui| ui[cells[step % cells.len()]].set_text(format!("Now {}", step * 7)));
    })
}

fn wheel_rows() -> Vec<Duration> {
    let mut screen = rows();
    screen.input(Input::PointerMoved(Point::new(600.0, 500.0), PointerKind::Mouse));
    screen.repeat(200, |screen, _| screen.input(Input::Wheel(Vec2::new(0.0, 40.0))))
}

fn open_folder() -> Vec<Duration> {
    let mut ui = Ui::new();
    let tree = ui.add(ui.root(), TreeView::new("Files").grow(1.0));
    let add = |number| {
        let folder = ui[tree].add(None, format!("Folder {number}"));
        (0..99).for_each(|file| _ = ui[tree].add(folder, format!("File {file}")));
        folder
    };
    let folders: Vec<_> = (0..count(10_000)).map(add).collect();
    ui[tree].expand_all();
    let mut screen = Screen::new(ui);
    repeat(20, |_| {
        screen.time(|screen| screen.edit(|ui| ui[tree].set_expanded(folders[0], false)));
        screen.time(|screen| screen.edit(|ui| ui[tree].set_expanded(folders[0], true)))
    })
}

fn huge_label() -> Vec<Duration> {
    let mut ui = Ui::new();
    let label = ui.add(ui.root(), Label::new("").ellipsis());
    let mut screen = Screen::new(ui);
    repeat(9, |step| {
        let mut text = words(step, count(250_000));
        text.truncate(count(1_000_000));
        screen.time(|screen| screen.edit(|ui| ui[label].set_text(text)))
    })
}

fn build_rows() -> Vec<Duration> {
    repeat(5, |_| Screen::new(Ui::new()).time(|screen| screen.edit(add_rows)))
}

/// The system's fonts are found once in a process, so this is timed only once.
fn first_emoji() -> Vec<Duration> {
    let mut ui = Ui::new();
    let label = ui.add(ui.root(), Label::new("No emoji yet"));
    let emoji: String = ('\u{1f400}'..='\u{1f64f}').cycle().take(count(500)).collect();
    vec![Screen::new(ui).time(|screen| screen.edit(|ui| ui[label].set_text(emoji)))]
}

fn shake_buttons() -> Vec<Duration> {
    let mut ui = Ui::new();
    for number in 0..count(10_000) {
        let (x, y) = ((number % 100) as f64 * 19.0, (number / 100 % 100) as f64 * 10.5);
        let button =
            ui.add(ui.root(), Button::new((number % 10).to_string()).at(x, y).size(17.0, 9.0));
        ui.add(
            button,
            UIShaker::new()
                .amplitude(3.0, 2.0)
                .times(400.0)
                .duration(Duration::from_secs(60))
                .enabled(true),
        );
    }
    Screen::new(ui).repeat(30, |_, _| {})
}
