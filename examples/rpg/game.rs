//! The game's state, its stage, and the box in which the story is told.

use std::time::Duration;

use temblor::prelude::*;

use super::battle::{self, Fighter};
use super::data::{self, Bag, Scene, Speech};
use super::{art, menus};

#[derive(Clone, Copy)]
pub struct Game {
    pub scene: Signal<Scene>,
    pub bag: Signal<Bag>,
    pub gold: Signal<i32>,
    pub is_bag_open: Signal<bool>,
    pub is_paused: Signal<bool>,
    pub hero: Fighter,
    pub foe: Fighter,
    pub stage: Handle<Panel>,
}

pub fn app() -> App<()> {
    let ui = Ui::build(|ui| {
        ui.set_theme(temblor::pixel::theme());
        ui.set_pixel_grid(PixelGrid::Fit(320, 180));
        let game = Game {
            scene: ui.signal(Scene::Meeting),
            bag: ui.signal(data::BAG),
            gold: ui.signal(0),
            is_bag_open: ui.signal(false),
            is_paused: ui.signal(false),
            hero: Fighter::new(ui, "Knight", data::HERO_HEALTH),
            foe: Fighter::new(ui, "Golem", data::FOE_HEALTH),
            stage: ui.reserve(),
        };
        let story = Panel::row().card().height(60.0).child_for(
            move |ui| ui[game.scene],
            move |ui, scene| match scene.speech() {
                Some(speech) => dialogue(ui, game, &speech).grow(1.0),
                None => battle::commands(ui, game).grow(1.0),
            },
        );
        let screen = Panel::column().size(320.0, 180.0).with_children((stage(game), story));
        Panel::column().grow(1.0).centered().with_children((
            screen,
            menus::bag(game),
            menus::pause(ui, game),
        ))
    });
    App::new(ui, ())
}

impl Game {
    pub fn go_to(self, ui: &mut Ui, scene: Scene) {
        ui[self.scene] = scene;
        if scene == Scene::Meeting {
            ui[self.bag] = data::BAG;
            self.hero.revive(ui);
            self.foe.revive(ui);
        }
    }
}

fn stage(game: Game) -> NewNode<Panel> {
    let show_gold = |label: &mut Label, gold| label.set_text(format!("{gold} gold"));
    let purse = Label::new("").color(ColorRole::Accent).text_outline(1.0, Color::BLACK);
    let prompts = Panel::row().gap(2.0).align(Align::Center).with_children((
        purse
            .follow_smoothly(move |ui| ui[game.gold], Duration::from_millis(1200), show_gold)
            .grow(1.0),
        opener("Bag", game.is_bag_open, (Key::Character('b'), "B"), (PadButton::Select, "Select")),
        opener("Pause", game.is_paused, (Key::Escape, "Esc"), (PadButton::Start, "Start")),
    ));
    Panel::column().height(120.0).clipped().known_as(game.stage).with_children((
        Image::new("", art::backdrop()).at(0.0, 0.0),
        game.foe.figure(art::golem(), ColorRole::Danger).at(196.0, 47.0),
        game.hero.figure(art::knight(), ColorRole::Success).at(66.0, 55.0),
        prompts.margin((4.0, 2.0)),
    ))
}

/// A button that opens a menu. It names its key or its button, by what the player has in hand.
fn opener(
    name: &'static str,
    is_open: Signal<bool>,
    key: (Key, &'static str),
    pad: (PadButton, &'static str),
) -> NewNode<Button> {
    let text = move |ui: &Ui| match ui.last_device() {
        InputDevice::Keyboard => format!("{}: {name}", key.1),
        InputDevice::Gamepad => format!("{}: {name}", pad.1),
        _ => name.to_owned(),
    };
    Button::new(name)
        .follow(text, Button::set_text)
        .named(name)
        .shortcut(key.0)
        .shortcut(pad.0)
        .when(move |ui, _: &Clicked| ui[is_open] = true)
        .when_added(|ui, button| ui.set_tab_stop(button, false))
}

/// A line that is typed out, and then its choices. Until then, one button skips to its end.
fn dialogue(ui: &mut Ui, game: Game, speech: &Speech) -> NewNode<Panel> {
    let (is_whole, typewriter) = (ui.signal(false), ui.reserve::<Typewriter>());
    let typing =
        Typewriter::new().known_as(typewriter).when(move |ui, _: &Finished| ui[is_whole] = true);
    let line = Markup::parse(speech.markup).expect("the story's markup is well formed");
    let words = Panel::column().gap(2.0).grow(1.0).with_children((
        Label::new(speech.speaker).bold().color(ColorRole::Accent),
        Label::from_markup(line).with_children(typing),
    ));
    let choices = speech.choices;
    let buttons = Panel::column().width(84.0).animate_layout().child_for(
        move |ui| ui[is_whole],
        move |_, &is_whole| {
            let choose =
                |&(text, next)| Button::new(text).when(move |ui, _: &Clicked| game.go_to(ui, next));
            let skip = Button::new("Skip").when(move |ui, _: &Clicked| ui[typewriter].skip());
            let buttons = if is_whole { choices.iter().map(choose).collect() } else { vec![skip] };
            Panel::column().gap(3.0).wrap_focus().with_children(buttons).focused()
        },
    );
    Panel::row().padding((8.0, 6.0)).gap(8.0).with_children((words, buttons))
}
