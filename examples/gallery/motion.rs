use std::time::Duration;

use temblor::prelude::*;

use super::app::{Card, card, row, well};

const fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

pub fn cards(ui: &mut Ui) -> Vec<Card> {
    vec![attack(ui), entrance(ui), flight(ui), shuffle(ui), fingers()]
}

fn shuffle(ui: &mut Ui) -> Card {
    let colors = ui.signal(vec![ColorRole::Accent, ColorRole::Success, ColorRole::Warning]);
    let tiles = well().flow(Flow::Row).centered().height(84.0).gap(12.0).animate_layout();
    let toggle = move |ui: &mut Ui, _: &Clicked| match ui[colors].len() {
        3 => ui[colors].insert(1, ColorRole::Danger),
        _ => ui[colors].retain(|&color| color != ColorRole::Danger),
    };
    let content = (
        tiles.each(colors, |&color| color as usize, |ui, color| tile(ui[color])),
        row((
            Button::new("Shuffle").when(move |ui, _: &Clicked| ui[colors].rotate_left(1)),
            Button::new("Add or remove").when(toggle),
        )),
    );
    card("Layout that glides", content)
}

fn fingers() -> Card {
    let page = |text: &str| well().centered().with_children(Label::new(text));
    let pages = (page("Swipe to the next page"), page("And the next"), page("This is the last"));
    let zoom = ZoomView::new("Close-up").height(60.0).with_children(page("Pinch, or tap twice"));
    card("For fingers", (Carousel::new("Slides").height(84.0).with_children(pages), zoom))
}

fn tile(color: ColorRole) -> NewNode<Panel> {
    Panel::row().background(color).radius(8.0).size(36.0, 36.0)
}

fn attack(ui: &mut Ui) -> Card {
    let (hero, slime, health) = (ui.reserve::<Panel>(), ui.reserve::<Panel>(), ui.signal(100_u32));
    let attack = Sequence::new()
        .play(hero, || Tween::new().move_to(64.0, 0.0).duration(ms(200)).easing(Easing::Anticipate))
        .call(move |ui| ui[health] = ui[health].checked_sub(30).unwrap_or(100))
        .hit_stop(ms(60))
        .play(slime, UIShaker::hit)
        .with(slime, || Flash::new().color(Color::WHITE))
        .with(slime, Squash::new)
        .with(hero, || Tween::new().move_to(0.0, 0.0));
    let fighters =
        (tile(ColorRole::Accent).known_as(hero), tile(ColorRole::Success).known_as(slime));
    let bar = ProgressBar::new("Health of the slime", 1.0).color(ColorRole::Success).with_trail();
    let count = |label: &mut Label, health| label.set_text(format!("{health} HP"));
    let strike = Button::new("Strike").when(move |ui, _: &Clicked| {
        ui.play_sequence(hero, attack.clone());
    });
    let content = (
        well().flow(Flow::Row).centered().padding(16.0).gap(64.0).with_children(fighters),
        bar.follow(move |ui| f64::from(ui[health]) / 100.0, ProgressBar::set_value),
        row((strike, Label::new("").follow_smoothly(move |ui| ui[health], ms(600), count))),
    );
    card("An attack", content)
}

fn entrance(ui: &mut Ui) -> Card {
    let (tiles, is_up) = ([(); 4].map(|()| ui.reserve::<Panel>()), ui.signal(false));
    let rise = || Tween::new().move_to(0.0, -16.0).rotate_to(90.0).easing(Easing::Overshoot);
    let wave = Sequence::new().stagger(ms(70), tiles.map(|tile| Sequence::new().play(tile, rise)));
    let player = SequencePlayer::new(wave).stopped();
    let content = (
        well().flow(Flow::Row).centered().padding(24.0).gap(12.0).with_children((
            Vec::from(tiles.map(|handle| tile(ColorRole::Accent).known_as(handle))),
            player.follow(move |ui| !ui[is_up], SequencePlayer::set_reversed),
        )),
        Switch::new("Raised").two_way(is_up),
    );
    card("Staggered, and reversed", content)
}

fn flight(ui: &mut Ui) -> Card {
    let tween = ui.reserve::<Tween>();
    let eight = [
        (0.0, 0.0),
        (50.0, -22.0),
        (80.0, 0.0),
        (50.0, 22.0),
        (-50.0, -22.0),
        (-80.0, 0.0),
        (-50.0, 22.0),
        (0.0, 0.0),
    ];
    let fly = Tween::new().along(MotionPath::through(eight)).facing_forward().duration(ms(1800));
    let dart = tile(ColorRole::Warning).size(28.0, 10.0);
    let dart = dart.with_children(fly.easing(Easing::Sine).stopped().known_as(tween));
    let content = (
        well().centered().height(84.0).with_children(dart),
        row(Button::new("Fly").when(move |ui, _: &Clicked| ui[tween].start())),
    );
    card("Along a path", content)
}
