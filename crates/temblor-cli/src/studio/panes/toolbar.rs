//! The menus, the file's name, the buttons that align, the previews, and the buttons for undo and play.

use std::time::Duration;

use temblor::prelude::*;
use temblor::{Anchor, Modality, Overlay};

use super::canvas::{Aspect, CanvasCommand, CanvasPane};
use crate::studio::command::Command;
use crate::studio::{Studio, look, state};

/// In a narrower toolbar the previews, and before them the buttons that align, are only in the menus.
const WIDTH_FOR_PREVIEWS: f64 = 1000.0;
const WIDTH_FOR_ALIGNING: f64 = 1240.0;
const TURN: &str = "Turn the preview";

pub(super) fn toolbar(ui: &mut Ui, canvas: CanvasPane) -> NewNode<Panel> {
    let (window, play, stop) = (ui.root(), ui.reserve(), ui.reserve());
    ui.follow(window, window_title, move |ui, title| ui[window].options.title = title);
    let is_playing = |ui: &Ui| state(ui).is_playing();
    let width = ui.signal(0.0);
    let group = move |least: f64| {
        Panel::row()
            .align(Align::Center)
            .margin((0.0, 0.0, 10.0, 0.0))
            .visible_if(move |ui| ui[width] >= least)
    };
    let aligning = CanvasCommand::arranging()
        .map(|(name, icon, it)| command_button(name, look::drawing(icon), it.into()));
    let [size, locale, theme] = Aspect::ALL.map(|aspect| preview_menu(canvas, aspect));
    let turn = command_button(
        TURN,
        look::drawing("M2 7H11V14H2ZM7 2.5H11A3 3 0 0 1 14 5.5V8M8.5 1L7 2.5L8.5 4"),
        CanvasCommand::Turn.into(),
    )
    .follow(
        move |ui| ui[canvas.preview].is_turned,
        |button, is_turned| {
            button.set_kind(if is_turned { ButtonKind::Primary } else { ButtonKind::Quiet });
        },
    );
    let mut listed = None;
    // The menu bar reaches down, so that the line at its foot is the one under the whole row.
    let menus = MenuBar::new("Main menu", [])
        .padding((0.0, 0.0, 0.0, 7.0))
        .margin((0.0, 0.0, 0.0, -7.0))
        .follow(
            move |ui| Lists::with_impossible(ui, canvas),
            move |menus, (lists, impossible)| {
                if listed.replace(lists.clone()).as_ref() != Some(&lists) {
                    *menus.items_mut() = lists.menus();
                }
                Command::disable(menus.items_mut(), &impossible);
            },
        )
        .when_with_state(Command::on_chosen);
    let file = Panel::row().grow(1.0).min_width(0.0).gap(8.0).centered().with_children((
        Label::new("")
            .weight(FontWeight::SEMI_BOLD)
            .ellipsis()
            .follow(|ui| state(ui).project.name(), Label::set_text),
        Label::new("").color(ColorRole::TextMuted).follow(save_state, Label::set_text),
    ));
    let play_button = Button::new("")
        .primary()
        .width(84.0)
        .margin((8.0, 0.0, 0.0, 0.0))
        .known_as(play)
        .follow(is_playing, |button, is_playing| {
            button.set_text(if is_playing { "Stop" } else { "Play" });
            button.set_icon(if is_playing { Icon::Stop } else { Icon::Play });
        })
        .when_with_state(Command::TogglePlay.on_click());
    Panel::row()
        .padding((10.0, 6.0))
        .gap(4.0)
        .align(Align::Center)
        .with_children((
            Painter::new("", paint_logo).size(24.0, 24.0).margin((2.0, 0.0, 6.0, 0.0)),
            menus,
            file,
            group(WIDTH_FOR_ALIGNING).with_children(aligning),
            group(WIDTH_FOR_PREVIEWS).gap(4.0).with_children((size, turn, locale, theme)),
            WidthGauge(width),
            command_button("Undo", Icon::Undo, Command::Undo),
            command_button("Redo", Icon::Redo, Command::Redo),
            play_button,
        ))
        .child_if(is_playing, move |_| floating_stop_button().known_as(stop))
        .child_if(is_playing, move |_| {
            Timer::every(Duration::from_millis(200)).when(move |ui, _: &Tick| {
                ui.set_visible(stop, !ui.is_reachable(play));
                if !ui.is_reachable(stop) {
                    ui.raise(stop);
                }
            })
        })
}

fn command_button(name: &str, icon: Icon, command: Command) -> NewNode<IconButton> {
    look::tool_button(name, icon)
        .disabled_if(move |ui| !command.is_possible(state(ui)))
        .when_with_state(command.on_click())
}

fn preview_options(ui: &Ui, canvas: CanvasPane, aspect: Aspect) -> (Vec<String>, usize) {
    ui[canvas.preview].options(aspect, state(ui).editor().document())
}

fn preview_menu(canvas: CanvasPane, aspect: Aspect) -> NewNode<Dropdown> {
    Dropdown::new(aspect.name(), [""; 0])
        .follow(
            move |ui| preview_options(ui, canvas, aspect),
            |menu, (options, chosen)| {
                menu.set_options(options);
                menu.set_selected(chosen);
            },
        )
        .max_width(if aspect == Aspect::Size { 100.0 } else { 114.0 })
        .with_children(Tooltip::new(aspect.name()))
        .when_added(move |ui, menu| {
            ui.on_with_state(menu, move |ui, studio: &mut Studio, _: &Changed| {
                let option = ui[menu].selected().unwrap_or(0);
                studio.run(ui, CanvasCommand::Preview(aspect, option).into());
            });
        })
}

/// What the menus list that depends on the scene.
#[derive(Clone, PartialEq)]
struct Lists {
    screens: Vec<String>,
    previews: [(Vec<String>, usize); 3],
    is_turned: bool,
}

impl Lists {
    /// The lists, and the commands of the menus that would do nothing as things stand.
    fn with_impossible(ui: &Ui, canvas: CanvasPane) -> (Self, Vec<Command>) {
        use CanvasCommand::{AddScreen, EditText, GoTo, StartHere, ZoomToSelection};
        let previews = Aspect::ALL.map(|aspect| preview_options(ui, canvas, aspect));
        let lists = Self {
            screens: ui[canvas.screens].clone(),
            previews,
            is_turned: ui[canvas.preview].is_turned,
        };
        let own = [EditText, AddScreen, StartHere, ZoomToSelection].into_iter();
        let own = own
            .chain(CanvasCommand::arranging().map(|it| it.2))
            .chain((0..lists.screens.len()).map(GoTo));
        let own = own.filter(|it| !it.is_possible(state(ui))).map(Command::from);
        let impossible = Command::impossible(ui).into_iter().chain(own).collect();
        (lists, impossible)
    }

    /// The studio's menus, with the canvas's commands among them.
    fn menus(&self) -> Vec<MenuItem<Command>> {
        let item =
            |label: &str, command: CanvasCommand| MenuItem::new(label, Command::from(command));
        let mut arrange = Vec::from(
            CanvasCommand::arranging()
                .map(|(name, icon, it)| item(name, it).with_icon(look::drawing(icon))),
        );
        for index in [6, 3] {
            arrange.insert(index, MenuItem::separator());
        }
        let mut screens = vec![
            item("Add a screen", CanvasCommand::AddScreen)
                .with_shortcut(Shortcut::command('n').shift()),
            item("Start on this screen", CanvasCommand::StartHere),
        ];
        screens.extend((!self.screens.is_empty()).then(MenuItem::separator));
        let links = self.screens.iter().enumerate();
        screens.extend(links.map(|(index, title)| {
            item(&format!("Make it go to {title}"), CanvasCommand::GoTo(index))
        }));
        let previews =
            Aspect::ALL.into_iter().zip(&self.previews).map(|(aspect, (options, chosen))| {
                let option = |(index, name): (usize, &String)| {
                    item(name, CanvasCommand::Preview(aspect, index)).with_checked(index == *chosen)
                };
                MenuItem::submenu(aspect.name(), options.iter().enumerate().map(option))
            });

        let mut menus = Vec::from(Command::menus());
        let mut view = menus.pop().expect("View is the last");
        let fit = view.items().iter().position(|it| it.command() == Some(&Command::ZoomTo(None)));
        let zoom = item("Zoom to the selection", CanvasCommand::ZoomToSelection)
            .with_shortcut(Shortcut::command('2'));
        let turn = item(TURN, CanvasCommand::Turn).with_checked(self.is_turned);
        let after_fit = fit.map_or(0, |fit| fit + 1);
        let added = [zoom, MenuItem::separator()].into_iter().chain(previews).chain([turn]);
        view.items_mut().splice(after_fit..after_fit, added);
        let edit_text = item("Edit its text", CanvasCommand::EditText).with_shortcut(Key::F(2));
        menus[1].items_mut().extend([MenuItem::separator(), edit_text]);
        menus.extend([
            MenuItem::submenu("Arrange", arrange),
            MenuItem::submenu("Screens", screens),
            view,
        ]);
        menus
    }
}

/// A decorator that keeps a signal at its parent's width.
struct WidthGauge(Signal<f64>);

impl Widget for WidthGauge {
    fn paint(&mut self, _: &mut View, _: &mut Canvas) {}

    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if let Event::LaidOut = event {
            let width = cx.ui().bounds(cx.parent()).width();
            self.0.set(cx.ui_mut(), width);
        }
    }
}

/// The button that is shown while a scene's own modal dialog keeps the user from the toolbar.
fn floating_stop_button() -> NewNode<Button> {
    let anchor = Anchor::InWindow(Vec2::new(0.5, 0.01));
    Button::new("Stop playing")
        .with_icon(Icon::Stop)
        .primary()
        .overlay(Overlay { anchor, modality: Modality::Floating })
        .hidden()
        .shortcut(Command::play_key())
        .when_with_state(Command::TogglePlay.on_click())
}

fn window_title(ui: &Ui) -> String {
    let project = &state(ui).project;
    let mark = if project.is_modified() { "• " } else { "" };
    format!("{mark}{} – Temblor Studio", project.name())
}

fn save_state(ui: &Ui) -> &'static str {
    match &state(ui).project {
        project if project.is_modified() => "Edited",
        project if project.is_on_disk() => "Saved",
        _ => "",
    }
}

fn paint_logo(view: &mut View, canvas: &mut Canvas) {
    let colors = view.theme().colors;
    canvas.fill(view.rect().to_rounded_rect(6.0), colors.accent);
    look::seismograph().paint(view, canvas, view.rect(), colors.on_accent);
}
