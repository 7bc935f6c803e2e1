//! The rules, and the feedback that each event gives.

use std::time::Duration;

use temblor::prelude::*;

use super::hud;
use super::sky::Sky;

const STEP: Duration = Duration::from_millis(16);
pub const SHIELD: u32 = 8;

pub struct Game {
    pub score: u32,
    pub shield: u32,
    pub sky: Handle<Painter<Sky>>,
    pub camera: Handle<UIShaker>,
    world: Handle<Panel>,
    menu: Handle<Dialog>,
    shield_flash: Handle<Flash>,
    score_pulse: Handle<Pulse>,
}

pub fn app() -> App<Game> {
    let mut ui = Ui::new();
    ui.set_theme(Theme::dark());
    let world = ui.add(ui.root(), Panel::stack().grow(1.0));
    let sky = Painter::with_data("Sky", Sky::new(0), Sky::paint);
    let sky = ui.add(world, sky.interactive());
    let camera = UIShaker::explosion().max_angle(1.5).max_zoom(0.0).cover_edges(true);
    let camera = ui.add(sky, camera.announcement("The town is hit"));
    let clock = ui.add(world, Timer::every(STEP));
    let (shield_flash, score_pulse) = (ui.reserve(), ui.reserve());
    ui.add(world, hud::bar(shield_flash, score_pulse));
    let menu = ui.add(ui.root(), hud::menu());

    let game =
        Game { score: 0, shield: SHIELD, sky, camera, world, menu, shield_flash, score_pulse };
    let mut app = App::new(ui, game);
    app.on(clock, |ui, game, _: &Tick| game.step(ui));
    app.on(sky, |ui, game, pointed: &Pointed| {
        if let Pointed::Down(pointer) = pointed {
            game.fire(ui, pointer.position);
        }
    });
    app
}

impl Game {
    fn step(&mut self, ui: &mut Ui) {
        let size = ui.bounds(self.sky).size();
        for crater in ui[self.sky].data_mut().advance(STEP, size) {
            self.shield = self.shield.saturating_sub(1);
            ui[self.camera].add_trauma(0.6);
            ui[self.shield_flash].trigger();
            self.explode(ui, crater, 1.5);
            if self.shield == 0 {
                self.pause(ui, &format!("The town fell. You stopped {}.", self.score));
            }
        }
    }

    fn fire(&mut self, ui: &mut Ui, aim: Point) {
        if let Some(meteor) = ui[self.sky].data_mut().shoot(aim) {
            self.score += 1;
            ui.hit_stop_subtree(self.world, Duration::from_millis(50));
            ui[self.camera].add_trauma(0.25);
            ui[self.score_pulse].trigger();
            self.explode(ui, meteor, 1.0);
        }
    }

    fn explode(&self, ui: &mut Ui, place: Point, strength: f64) {
        let blast = Impulse::new(hud::BLAST, place).strength(strength).radius(700.0).speed(1400.0);
        ui.send_impulse(self.sky, blast);
    }

    /// The menu is outside the world, so it goes on moving while the world stands still.
    pub fn pause(&self, ui: &mut Ui, title: &str) {
        ui.set_subtree_paused(self.world, true);
        ui[self.menu].set_title(title);
        ui.set_visible(self.menu, true);
    }

    pub fn resume(&mut self, ui: &mut Ui) {
        if self.shield == 0 {
            (self.score, self.shield) = (0, SHIELD);
            *ui[self.sky].data_mut() = Sky::new(ui.next_seed());
        }
        ui.set_visible(self.menu, false);
        ui.set_subtree_paused(self.world, false);
    }
}
