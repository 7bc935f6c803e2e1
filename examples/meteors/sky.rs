//! The meteors, and how they are drawn. Nothing here knows about shaking.

use std::time::Duration;

use temblor::prelude::*;

const GROUND_HEIGHT: f64 = 36.0;
const RADIUS: f64 = 15.0;
const BURST_SECONDS: f64 = 0.45;
const FIRE: Color = Color::hex(0xffa24c);

pub struct Sky {
    pub meteors: Vec<Meteor>,
    /// Where each explosion is, and its age in seconds.
    bursts: Vec<(Point, f64)>,
    launched: u32,
    until_next: f64,
    first_place: f64,
}

pub struct Meteor {
    pub place: Point,
    velocity: Vec2,
}

impl Sky {
    pub fn new(seed: u64) -> Self {
        let first_place = (seed % 100) as f64 / 100.0;
        Self { meteors: Vec::new(), bursts: Vec::new(), launched: 0, until_next: 0.0, first_place }
    }

    /// Moves everything on, and gives the places where meteors have landed.
    pub fn advance(&mut self, step: Duration, size: Size) -> Vec<Point> {
        let seconds = step.as_secs_f64();
        self.until_next -= seconds;
        if self.until_next <= 0.0 {
            self.launch(size);
        }
        self.meteors.iter_mut().for_each(|meteor| meteor.place += meteor.velocity * seconds);
        self.bursts.iter_mut().for_each(|(_, age)| *age += seconds);
        self.bursts.retain(|&(_, age)| age < BURST_SECONDS);

        let landed =
            self.meteors.extract_if(.., |meteor| meteor.place.y > size.height - GROUND_HEIGHT);
        let craters: Vec<_> = landed.map(|meteor| meteor.place).collect();
        self.bursts.extend(craters.iter().map(|&crater| (crater, 0.0)));
        craters
    }

    /// Destroys a meteor near `aim`, and gives its place.
    pub fn shoot(&mut self, aim: Point) -> Option<Point> {
        let hit =
            self.meteors.iter().position(|meteor| meteor.place.distance(aim) < 2.5 * RADIUS)?;
        let place = self.meteors.remove(hit).place;
        self.bursts.push((place, 0.0));
        Some(place)
    }

    /// Each comes a little sooner and faster than the last.
    fn launch(&mut self, size: Size) {
        self.launched += 1;
        let count = f64::from(self.launched);
        let across =
            |step: f64| size.width * (0.1 + 0.8 * (self.first_place + count * step).fract());
        let (place, target) =
            (Point::new(across(0.618), -RADIUS), Point::new(across(0.414), size.height));
        self.meteors
            .push(Meteor { place, velocity: (target - place).normalize() * (110.0 + 3.0 * count) });
        self.until_next = (1.3 - 0.02 * count).max(0.35);
    }

    pub fn paint(&self, view: &mut View, canvas: &mut Canvas) {
        let Size { width, height } = view.size();
        let dusk = Gradient::linear((0.0, 0.0), (0.0, height));
        canvas.fill(
            view.rect(),
            dusk.stop(0.0, Color::hex(0x15163a)).stop(1.0, Color::hex(0x5b3a78)),
        );
        paint_town(canvas, width, height);
        for &Meteor { place, velocity } in &self.meteors {
            let tail = place - velocity.normalize() * 80.0;
            let flame =
                Gradient::linear(place, tail).stop(0.0, FIRE).stop(1.0, FIRE.with_alpha(0.0));
            canvas.stroke(Line::new(place, tail), 2.0 * RADIUS + 4.0, flame);
            canvas.fill(Circle::new(place, RADIUS), Color::hex(0x6b4b45));
            canvas.fill(Circle::new(place + (4.0, -3.0), 4.0), Color::hex(0x523935));
        }
        for &(place, age) in &self.bursts {
            let progress = Easing::Out.at(age / BURST_SECONDS);
            let ring = Circle::new(place, RADIUS + 50.0 * progress);
            canvas.stroke(ring, 18.0 * (1.0 - progress), Color::WHITE.mix(FIRE, progress));
        }
    }
}

fn paint_town(canvas: &mut Canvas, width: f64, height: f64) {
    let (ground, dark) = (height - GROUND_HEIGHT, Color::hex(0x12122a));
    for house in 0..=(width / 36.0) as u32 {
        let (left, floors) = (f64::from(house) * 36.0, 2 + house * 7 % 5);
        canvas.fill(Rect::new(left, ground - f64::from(floors) * 14.0, left + 32.0, ground), dark);
        for floor in (1..floors).filter(|floor| (house + floor) % 3 != 0) {
            let corner = (
                left + 7.0 + f64::from((house + floor) % 2) * 12.0,
                ground - f64::from(floor) * 14.0 - 6.0,
            );
            canvas.fill(Rect::from_origin_size(corner, (6.0, 7.0)), Color::hex(0xffd98a));
        }
    }
    canvas.fill(Rect::new(0.0, ground, width, height), dark);
}
