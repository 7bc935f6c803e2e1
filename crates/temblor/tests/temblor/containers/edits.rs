//! An edit in progress outlives the page, section or screen that goes out of sight around it.

use temblor::Emits;
use temblor::prelude::*;
use temblor::testing::Harness;

/// An editor that commits only when it is told to, by emitting `Changed`.
#[derive(Default)]
pub(crate) struct Draft {
    is_committed: bool,
}

impl Emits<Changed> for Draft {}

impl Widget for Draft {
    fn paint(&mut self, _: &mut View, _: &mut Canvas) {}

    fn behavior(&self) -> Behavior {
        Behavior::FOCUSABLE
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if matches!(event, Event::CommitEdit) && !std::mem::replace(&mut self.is_committed, true) {
            cx.emit(Changed);
        }
    }
}

pub(crate) type Log = Harness<Vec<&'static str>>;

/// Shows the tree with the focus on `draft`. The state lists its commit, and the commands chosen.
pub(crate) fn logging(ui: Ui, draft: Handle<Draft>) -> Log {
    let mut app = App::new(ui, Vec::new());
    app.on(draft, |_, log, _: &Changed| log.push("committed"));
    app.on_any(|_, log, _, &Chosen(command): &Chosen<&'static str>| log.push(command));
    let mut screen = Harness::new(app, (300, 300));
    screen.edit(|ui, _| ui.focus(draft));
    screen
}

#[test]
fn switching_tabs_commits_it() {
    let mut ui = Ui::new();
    let tabs = ui.add(ui.root(), Tabs::new("Tabs"));
    let draft = ui.add(tabs, Draft::default());
    ui.add(tabs, Label::new("Other"));
    let mut screen = logging(ui, draft);
    screen.keys("Ctrl+Tab");
    assert_eq!(screen.state(), &["committed"]);
}

#[test]
fn shutting_a_section_commits_it() {
    let mut ui = Ui::new();
    let section = ui.add(ui.root(), Collapsible::new("Section").open());
    let draft = ui.add(section, Draft::default());
    let mut screen = logging(ui, draft);
    screen.edit(|ui, _| ui[section].set_open(false));
    assert_eq!(screen.state(), &["committed"]);
}

#[test]
fn popping_a_screen_commits_it_before_the_screen_is_removed() {
    for transition in [ScreenTransition::Cut, ScreenTransition::Fade] {
        let mut ui = Ui::new();
        let stack = ui.add(ui.root(), ScreenStack::new().with_transition(transition));
        let first = ui.add(stack, Button::new("First"));
        let draft = ui.add(stack, Draft::default());
        let mut screen = logging(ui, draft);
        screen.edit(|ui, _| ui[stack].pop());
        screen.play_until_still();
        assert_eq!(screen.state(), &["committed"]);
        assert_eq!(screen.ui().children(stack), [first.id()]);
        assert!(screen.ui().has_focus(first));
    }
}

#[test]
fn dismissing_a_dialog_commits_it() {
    let mut ui = Ui::new();
    let dialog = ui.add(ui.root(), Dialog::new("Dialog"));
    let draft = ui.add(dialog, Draft::default());
    let mut screen = logging(ui, draft);
    screen.keys("Escape");
    assert_eq!(screen.state(), &["committed"]);
}
