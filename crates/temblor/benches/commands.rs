//! What actions, the palette, the bars and the undo stack cost, each with the frame that follows.

use std::time::Duration;

use divan::Bencher;
use temblor::prelude::*;
use temblor::{Display, Input, KeyPress, Surface};

const ACTIONS: [usize; 2] = [100, 10_000];
const WINDOW: (u32, u32) = (1280, 720);
const NOW: Duration = Duration::ZERO;

fn main() {
    divan::main();
}

/// A window whose menus hold all the actions, and whose toolbar holds the first forty.
struct Screen {
    app: App<()>,
    actions: Vec<Handle<Action>>,
    toolbar: Handle<Toolbar>,
    status: Handle<StatusBar>,
    pixels: Vec<u32>,
}

impl Screen {
    fn new(count: usize) -> Self {
        let mut ui = Ui::new();
        let root = ui.root();
        let verbs = ["Open", "Select", "Restore", "Export", "Toggle", "Sort by", "Résumé of"];
        let nouns = ["the next error", "all sources", "the time range", "hidden columns", "level"];
        let name = |at: usize| format!("{} {} {at}", verbs[at % 7], nouns[at % 5]);
        let actions: Vec<_> = (0..count).map(|at| ui.add(root, Action::new(name(at)))).collect();
        ui.add(root, CommandPalette::action());
        let menus = actions.chunks(count / 5).map(|group| MenuItem::actions("Menu", &[group]));
        ui.add(root, MenuBar::new("Main menu", menus));
        let buttons = Vec::from_iter(actions[..40].iter().copied().map(ActionButton::new));
        let toolbar = ui.add(root, Toolbar::new("Tools").with_children(buttons));
        let status = ui.add(root, StatusBar::new("Ready"));
        let mut app = App::new(ui, ());
        app.set_display(root, Display::new(WINDOW.0, WINDOW.1));
        let pixels = vec![0; (WINDOW.0 * WINDOW.1) as usize];
        let mut screen = Self { app, actions, toolbar, status, pixels };
        screen.draw();
        screen
    }

    fn press(&mut self, key: impl Into<KeyPress>) {
        self.app.input(self.app.ui().root(), NOW, Input::KeyDown(key.into()));
    }

    fn draw(&mut self) {
        let (root, (width, height)) = (self.app.ui().root(), WINDOW);
        let surface = Surface { pixels: &mut self.pixels, width, height, age: 1 };
        assert!(!self.app.frame(root, NOW, surface).damage.is_empty(), "the change must show");
    }
}

/// The second letter of a query and Backspace in turn. Nearly every action matches both queries.
#[divan::bench(args = ACTIONS, sample_count = 50, sample_size = 2)]
fn a_letter_in_the_palette(bencher: Bencher, count: usize) {
    let mut screen = Screen::new(count);
    screen.app.ui_mut().set_motion(Motion::Reduced);
    screen.press(Shortcut::command('p').shift());
    screen.press(KeyPress::typing('e'));
    screen.app.advance(Duration::from_secs(1));
    screen.draw();
    let mut keys = [KeyPress::typing('r'), Key::Backspace.into()].into_iter().cycle();
    bencher.bench_local(|| {
        screen.press(keys.next().expect("the keys go round"));
        screen.draw();
    });
}

#[divan::bench(args = ACTIONS, sample_count = 50, sample_size = 2)]
fn disabling_an_action(bencher: Bencher, count: usize) {
    let mut screen = Screen::new(count);
    let action = screen.actions[0];
    bencher.bench_local(|| {
        screen.app.edit(NOW, |ui, _| ui.set_disabled(action, !ui.is_disabled(action)));
        screen.draw();
    });
}

#[divan::bench(sample_count = 100, sample_size = 2)]
fn resizing_a_toolbar_that_overflows(bencher: Bencher) {
    let mut screen = Screen::new(ACTIONS[0]);
    let (toolbar, mut widths) = (screen.toolbar, [600.0, 1200.0].into_iter().cycle());
    bencher.bench_local(|| {
        let width = widths.next().expect("the widths go round");
        screen.app.edit(NOW, |ui, _| ui.restyle(toolbar, |style| style.width = width.into()));
        screen.draw();
    });
}

#[divan::bench]
fn a_new_status(bencher: Bencher) {
    let mut screen = Screen::new(ACTIONS[0]);
    let (status, mut lines) = (screen.status, 0);
    bencher.bench_local(|| {
        lines += 1;
        screen.app.edit(NOW, |ui, _| ui[status].set_text(format!("{lines} lines")));
        screen.draw();
    });
}

#[divan::bench(args = [10, 100_000])]
fn a_step_on_a_full_undo_stack(bencher: Bencher, limit: usize) {
    let mut stack = UndoStack::new(0_u64).with_limit(limit);
    (0..limit).for_each(|_| stack.change("counting", |it| *it += 1));
    bencher.bench_local(|| stack.change("counting", |it| *it += 1));
}
