use temblor::Input;

use super::*;

#[test]
fn a_handler_in_one_window_changes_another() {
    let mut ui = Ui::new();
    let main = ui.root();
    let status = ui.add(main, Label::new("Before"));
    let tools = ui.open_window(Window::new("Tools"));
    let button = ui.add(tools, Button::new("Change"));
    ui.on(button, move |ui, _: &Clicked| ui[status].set_text("After"));
    let mut screen = show(ui);
    screen.switch_to(tools, (100, 100));
    assert!(!screen.app().needs_frame(main));
    screen.click("Change");
    assert!(screen.app().needs_frame(main));
    screen.switch_to(main, (200, 200));
    assert_eq!(screen.labels(), ["After"]);
}

#[test]
fn a_widget_can_move_to_another_window() {
    let mut ui = Ui::new();
    let square = ui.add(ui.root(), block(RED, 20.0, 20.0));
    ui.add(square, block(BLUE, 5.0, 5.0));
    let other = ui.open_window(Window::new("Other"));
    let mut screen = show(ui);
    let with_square = screen.screenshot();
    screen.edit(|ui, _| ui.move_to(square, other, 0)).unwrap();
    assert_eq!(screen.screenshot(), show(Ui::new()).screenshot());
    screen.switch_to(other, (200, 200));
    assert_eq!(screen.screenshot(), with_square);
}

#[test]
fn a_close_request_can_be_refused() {
    let mut app = App::new(Ui::new(), true);
    let root = app.ui().root();
    app.on(root, move |ui, unsaved, _: &CloseRequested| {
        if std::mem::take(unsaved) {
            ui[root].refuse_close();
        }
    });
    let mut screen = Harness::new(app, (50, 50));
    screen.input(Input::CloseRequested);
    assert!(!screen.ui().is_quitting());
    screen.input(Input::CloseRequested);
    assert!(screen.ui().is_quitting());
}

#[test]
fn closing_a_second_window_leaves_the_app_running() {
    let mut ui = Ui::new();
    let other = ui.open_window(Window::new("Other"));
    ui.add(other, Label::new("Text"));
    let mut screen = show(ui);
    screen.switch_to(other, (50, 50));
    screen.input(Input::CloseRequested);
    assert!(!screen.ui().is_quitting());
    assert_eq!(screen.app().stats().nodes, 1);
}

#[test]
fn a_dropped_file_reaches_the_windows_handler() {
    let mut app = App::new(Ui::new(), Vec::new());
    app.on(app.ui().root(), |_, files, FileDropped(path): &FileDropped| files.push(path.clone()));
    let mut screen = Harness::new(app, (50, 50));
    screen.input(Input::FileDropped("план 1.json".into()));
    assert_eq!(screen.state(), &[std::path::Path::new("план 1.json")]);
}
