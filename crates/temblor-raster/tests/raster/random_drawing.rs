//! Random use of the canvas, with numbers from any source.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use temblor_paint::{
    Affine, BezPath, Bitmap, Brush, Canvas, Circle, Color, Gradient, Join, Particle, ParticleBatch,
    ParticleShape, Point, Rect, RoundedRect, Sampling, Shadow, Shape, Stroke, Vec2,
};

use crate::stage::shaped;

pub(crate) struct Dice {
    pub rng: Xoshiro256PlusPlus,
    /// The share of numbers that are absurd.
    wildness: f64,
}

impl Dice {
    pub(crate) fn new(seed: u64, wildness: f64) -> Self {
        Self { rng: Xoshiro256PlusPlus::seed_from_u64(seed), wildness }
    }

    pub(crate) fn below(&mut self, count: usize) -> usize {
        self.rng.random_range(0..count)
    }

    /// Half of the tame ones are whole.
    pub(crate) fn number(&mut self, from: f64, to: f64) -> f64 {
        const WILD: [f64; 14] = [
            0.0,
            5e-324,
            1e-300,
            1e-9,
            1e-3,
            3e3,
            7e4,
            6.9e8,
            2.2e9,
            1e15,
            1e39,
            1e300,
            f64::MAX,
            f64::NAN,
        ];
        if self.rng.random_bool(self.wildness) {
            return WILD[self.below(WILD.len())] * [1.0, 1.0, -1.0][self.below(3)];
        }
        let number = self.rng.random_range(from..to);
        if to - from > 2.0 && self.rng.random() { number.round() } else { number }
    }

    pub(crate) fn point(&mut self, from: f64, to: f64) -> Point {
        Point::new(self.number(from, to), self.number(from, to))
    }

    pub(crate) fn color(&mut self) -> Color {
        let [r, g, b, a]: [u8; 4] = self.rng.random();
        Color::rgba(r, g, b, if self.rng.random() { 255 } else { a })
    }

    fn rect(&mut self) -> Rect {
        Rect::from_points(self.point(-10.0, 30.0), self.point(30.0, 150.0))
    }

    pub(crate) fn rounded(&mut self) -> RoundedRect {
        let radii = (self.number(0.0, 12.0), self.number(0.0, 12.0), 6.0, self.number(0.0, 40.0));
        self.rect().to_rounded_rect(radii)
    }

    fn shape(&mut self) -> Shape {
        match self.below(7) {
            0 | 1 => self.rect().into(),
            2 | 3 => self.rounded().into(),
            4 => Circle::new(self.point(0.0, 100.0), self.number(0.1, 60.0)).into(),
            _ => {
                let [a, b, c, d, e, f, g] = std::array::from_fn(|_| self.point(-20.0, 170.0));
                let mut path = BezPath::new();
                path.move_to(a);
                path.line_to(b);
                path.quad_to(c, d);
                path.curve_to(e, f, g);
                path.into()
            }
        }
    }

    fn brush(&mut self) -> Brush {
        let gradient = match self.below(8) {
            0 => Gradient::linear(self.point(0.0, 50.0), self.point(0.0, 100.0)),
            1 => Gradient::radial(self.point(0.0, 50.0), self.number(5.0, 60.0)),
            _ => return self.color().into(),
        };
        let stops = 1 + self.below(4);
        (0..stops)
            .fold(gradient, |gradient, _| gradient.stop(self.number(0.0, 1.0), self.color()))
            .into()
    }

    pub(crate) fn transform(&mut self) -> Affine {
        let moved = Affine::translate(self.point(-12.0, 12.0).to_vec2());
        match self.below(9) {
            0 => moved.pre_rotate(self.number(-0.1, 0.1)),
            1 => moved.pre_rotate(self.number(-1.0, 1.0)).pre_scale(self.number(0.5, 2.0)),
            2 => moved.pre_scale_non_uniform(self.number(0.7, 1.4), self.number(0.7, 1.4)),
            _ => moved,
        }
    }

    /// Changes the canvas's state in one way.
    pub(crate) fn state(&mut self, canvas: &mut Canvas) {
        match self.below(9) {
            0 | 1 => canvas.clip(self.shape()),
            2 => canvas.opacity(self.number(0.0, 1.0)),
            3 => canvas.tint(self.color()),
            4 => canvas.snap_to_pixels(),
            5 => canvas.save(),
            6 => canvas.restore(),
            _ => canvas.transform(self.transform()),
        }
    }

    /// Draws one thing.
    fn particles(&mut self, canvas: &mut Canvas) {
        let (mut batch, count) = (ParticleBatch::default(), self.below(40));
        let particle = |_| Particle {
            size: (self.number(0.2, 14.0), self.number(0.2, 6.0)).into(),
            axis: Vec2::from_angle(self.number(0.0, 7.0)),
            shape: [ParticleShape::Round, ParticleShape::Square][self.below(2)],
            ..Particle::new(self.point(-10.0, 100.0), 1.0, self.color())
        };
        batch.refill(|list| list.extend((0..count).map(particle)));
        canvas.scoped(|canvas| {
            if self.below(4) == 0 {
                canvas.multiply(self.color());
            }
            canvas.particles(&batch, [Sampling::Smooth, Sampling::Nearest][self.below(2)]);
        });
    }

    pub(crate) fn drawing(&mut self, canvas: &mut Canvas) {
        match self.below(14) {
            0..3 => canvas.fill(self.shape(), self.brush()),
            3 => {
                let mut stroke = Stroke::new(self.number(0.2, 6.0));
                if self.rng.random() {
                    stroke = stroke.with_join(Join::Miter).with_miter_limit(self.number(1.0, 9.0));
                } else if self.rng.random() {
                    let dashes = [self.number(1.0, 9.0), self.number(1.0, 9.0)];
                    stroke = stroke.with_dashes(self.number(0.0, 9.0), dashes);
                }
                canvas.stroke_with(self.shape(), stroke, self.brush());
            }
            4 => canvas.border(self.rounded(), self.number(0.5, 4.0), self.brush()),
            5 => {
                let shadow = Shadow::new(
                    self.point(-4.0, 4.0).to_vec2(),
                    self.number(0.0, 12.0),
                    self.color(),
                );
                canvas.shadow(self.rounded(), shadow);
            }
            6 => {
                let (side, ink) = ([3, 16, 60][self.below(3)], self.color());
                let bitmap =
                    Bitmap::from_fn(
                        side,
                        side,
                        |x, y| if (x ^ y) & 2 == 0 { ink } else { Color::BLACK },
                    );
                let source = Rect::from_points(self.point(-1.0, 2.0), self.point(2.0, 70.0));
                let target = Rect::from_points(self.point(-10.0, 10.0), self.point(10.0, 70.0));
                let sampling = [Sampling::Smooth, Sampling::Nearest][self.below(2)];
                if self.below(2) == 0 {
                    canvas.image_part(&bitmap, source, target, sampling);
                } else {
                    canvas.nine_slice(
                        &bitmap,
                        bitmap.size().to_rect().inset(-1.0),
                        target,
                        source,
                        sampling,
                    );
                }
            }
            7 => {
                let ink = self.color();
                let sprite =
                    Bitmap::from_fn(
                        24,
                        20,
                        |x, y| if x + y > 12 { ink } else { Color::TRANSPARENT },
                    );
                let place = Rect::from_origin_size(self.point(0.0, 90.0), sprite.size());
                canvas.scoped(|canvas| {
                    canvas.transform(self.transform());
                    canvas.image(&sprite, place, Sampling::Smooth);
                });
            }
            12 => self.particles(canvas),
            13 => {
                let (hole, brush) = (self.shape(), self.brush());
                canvas.cut_out(|canvas| self.drawing(canvas), |canvas| canvas.fill(hole, brush));
            }
            8 if self.below(4) == 0 => canvas.blur_behind(self.shape(), self.number(0.0, 7.0)),
            _ => {
                let text = shaped("Wrong password", [11.0, 13.0, 20.0][self.below(3)]);
                canvas.text(&text, self.point(-10.0, 60.0), self.color());
            }
        }
    }

    /// Draws one thing, or changes the state.
    pub(crate) fn command(&mut self, canvas: &mut Canvas) {
        if self.below(4) == 0 { self.state(canvas) } else { self.drawing(canvas) }
    }
}
