//! The fighters, and the turns that they take.

use std::time::Duration;

use temblor::prelude::*;

use super::data::{self, Item, Scene};
use super::game::Game;

const fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

#[derive(Clone, Copy)]
pub struct Fighter {
    name: &'static str,
    full_health: i32,
    health: Signal<i32>,
    sprite: Handle<Sprite>,
}

impl Fighter {
    pub fn new(ui: &mut Ui, name: &'static str, full_health: i32) -> Self {
        Self { name, full_health, health: ui.signal(full_health), sprite: ui.reserve() }
    }

    /// Its sprite, under a health bar that leaves a trail.
    pub fn figure(self, sheet: SpriteSheet, color: ColorRole) -> NewNode<Panel> {
        let share = move |ui: &Ui| ui[self.health] as f64 / self.full_health as f64;
        let bar =
            ProgressBar::new(format!("Health of the {}", self.name), 1.0).color(color).with_trail();
        let sprite = Sprite::new(self.name, sheet).with_clip("idle").with_zoom(2.0);
        Panel::column()
            .align(Align::Center)
            .gap(4.0)
            .with_children((
                sprite.known_as(self.sprite).with_children(Rumble::new()),
                bar.follow(share, ProgressBar::set_value).width(44.0),
            ))
            .watch(
                move |ui| ui[self.health] > 0,
                move |ui, &lives| {
                    ui.tween(self.sprite, Tween::new().fade_to(lives.into()).duration(ms(700)));
                },
            )
    }

    pub fn revive(self, ui: &mut Ui) {
        ui[self.health] = self.full_health;
    }

    /// A lunge of this length at `target`, and all that makes the blow felt.
    fn strike(self, target: Self, lunge: f64, damage: i32) -> Sequence {
        let wound = move |ui: &mut Ui| {
            ui[target.health] = (ui[target.health] - damage).max(0);
            let number = if damage >= 20 { FloatingText::critical } else { FloatingText::damage };
            ui.float_text(target.sprite, number(damage));
            ui.burst(target.sprite, ParticleEmitter::sparks().with_zoom(0.4));
        };
        Sequence::new()
            .call(move |ui| ui[self.sprite].play("attack"))
            .play(self.sprite, move || {
                Tween::new().move_to(lunge, 0.0).duration(ms(300)).easing(Easing::Anticipate)
            })
            .call(wound)
            .hit_stop(ms(70))
            .play(target.sprite, UIShaker::hit)
            .with(target.sprite, Flash::hit)
            .with(target.sprite, || Squash::new().amount(0.15))
            .with(self.sprite, || Tween::new().move_to(0.0, 0.0).delay(ms(120)))
    }
}

/// What the box under the stage holds in a battle: what has happened, and what the player can do.
pub fn commands(ui: &mut Ui, game: Game) -> NewNode<Panel> {
    let battle = Battle { game, news: ui.signal(Vec::new()), is_busy: ui.signal(false) };
    battle.tell(ui, "The golem bars the way.".into());
    let lines = Panel::column().grow(1.0).gap(2.0).clipped().animate_layout();
    let lines = lines.each(battle.news, |line| line.0, |ui, line| Label::new(&ui[line].1));
    let potions =
        move |ui: &Ui| ui[game.bag].iter().filter(|&&it| it == Some(Item::Potion)).count();
    let buttons = (
        Button::new("Attack").primary().when(move |ui, _: &Clicked| battle.attack(ui)),
        Button::new("")
            .follow(move |ui| format!("Potion ({})", potions(ui)), Button::set_text)
            .disabled_if(move |ui| potions(ui) == 0)
            .when(move |ui, _: &Clicked| battle.drink(ui)),
    );
    let menu =
        Panel::column().width(84.0).gap(3.0).wrap_focus().remember_focus().with_children(buttons);
    let menu = menu.follow_node(
        move |ui| ui[battle.is_busy],
        |ui, menu, is_busy| {
            ui.set_disabled(menu, is_busy);
            ui.focus(menu);
        },
    );
    Panel::row().padding((8.0, 6.0)).gap(8.0).with_children((lines, menu))
}

#[derive(Clone, Copy)]
struct Battle {
    game: Game,
    /// The last few things that happened, each with its number.
    news: Signal<Vec<(usize, String)>>,
    is_busy: Signal<bool>,
}

impl Battle {
    fn tell(self, ui: &mut Ui, text: String) {
        ui.announce(self.game.stage, &text);
        let news = &mut ui[self.news];
        news.push((news.last().map_or(0, |last| last.0 + 1), text));
        news.drain(..news.len().saturating_sub(3));
    }

    fn attack(self, ui: &mut Ui) {
        let (Game { hero, foe, .. }, weapon) = (self.game, ui[self.game.bag][0]);
        self.tell(
            ui,
            format!("You strike with your {}.", weapon.map_or("fist", Item::name).to_lowercase()),
        );
        self.take_turn(ui, hero.strike(foe, 100.0, data::damage(weapon)));
    }

    fn drink(self, ui: &mut Ui) {
        let Game { hero, bag, .. } = self.game;
        ui[bag]
            .iter_mut()
            .filter(|it| **it == Some(Item::Potion))
            .take(1)
            .for_each(|it| *it = None);
        let healed = data::HEALING.min(hero.full_health - ui[hero.health]);
        ui[hero.health] += healed;
        self.tell(ui, "You drink a potion.".into());
        ui.float_text(hero.sprite, FloatingText::healing(healed));
        self.take_turn(
            ui,
            Sequence::new().play(hero.sprite, || ParticleEmitter::sparkles().with_zoom(0.4)),
        );
    }

    /// Plays the player's move, and then the golem's answer if it still stands.
    fn take_turn(self, ui: &mut Ui, own_move: Sequence) {
        let Game { hero, foe, stage, .. } = self.game;
        let answer = move |ui: &mut Ui| {
            if ui[foe.health] == 0 {
                return;
            }
            self.tell(ui, "The golem slams the ground!".into());
            let quake = Sequence::new()
                .wait(ms(300))
                .play(stage, || UIShaker::explosion().amplitude(3.0, 3.0).max_angle(0.0));
            ui.play_sequence(
                stage,
                Sequence::new().together([foe.strike(hero, -96.0, data::FOE_DAMAGE), quake]),
            );
        };
        ui[self.is_busy] = true;
        ui.play_sequence(
            stage,
            own_move.wait(ms(200)).start(answer).call(move |ui| self.end_turn(ui)),
        );
    }

    fn end_turn(self, ui: &mut Ui) {
        match [self.game.hero, self.game.foe].map(|it| ui[it.health]) {
            [_, 0] => {
                ui.burst(self.game.hero.sprite, ParticleEmitter::confetti().with_zoom(0.4));
                ui[self.game.gold] += data::REWARD;
                self.game.go_to(ui, Scene::Victory);
            }
            [0, _] => self.game.go_to(ui, Scene::Defeat),
            _ => ui[self.is_busy] = false,
        }
    }
}
