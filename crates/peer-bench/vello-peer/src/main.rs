//! The drawings on vello_cpu, which repaints every pixel of every frame.

use std::sync::Arc;

use scene::BACKGROUND;
use scene::wide::*;
use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::kurbo::{self, Affine, BezPath, Circle, Rect, Shape, Stroke};
use vello_cpu::peniko::{Gradient, ImageQuality, ImageSampler};
use vello_cpu::{Image, ImageSource, Level, Pixmap, RenderContext, RenderSettings, Resources};

fn color(rgb: u32, alpha: u8) -> AlphaColor<Srgb> {
    let [_, red, green, blue] = rgb.to_be_bytes();
    AlphaColor::from_rgba8(red, green, blue, alpha)
}

fn image(pixels: Pixels) -> Image {
    let mut pixmap = Pixmap::new(pixels.width as u16, pixels.height as u16);
    for (to, from) in pixmap.data_mut().iter_mut().zip(pixels.rgba.chunks(4)) {
        *to = AlphaColor::<Srgb>::from_rgba8(from[0], from[1], from[2], from[3])
            .premultiply()
            .to_rgba8();
    }
    pixmap.recompute_may_have_transparency();
    let sampler = ImageSampler { quality: ImageQuality::Medium, ..ImageSampler::default() };
    Image { image: ImageSource::Pixmap(Arc::new(pixmap)), sampler }
}

fn draw(cx: &mut RenderContext, mark: Mark, photo: &Image, sprite: &Image) {
    cx.reset_transform();
    match mark {
        Mark::Line { points, width, color: ink } => {
            let mut path = BezPath::new();
            path.move_to(points[0]);
            points[1..].iter().for_each(|&point| path.line_to(point));
            cx.set_stroke(Stroke::new(width));
            cx.set_paint(color(ink, 255));
            cx.stroke_path(&path);
        }
        Mark::Dot { center, radius, color: ink, alpha } => {
            cx.set_paint(color(ink, alpha));
            cx.fill_path(&Circle::new(center, radius).to_path(0.1));
        }
        Mark::Arc { center, radius, start, sweep, width, color: ink } => {
            cx.set_stroke(Stroke::new(width));
            cx.set_paint(color(ink, 255));
            cx.stroke_path(
                &kurbo::Arc::new(center, (radius, radius), start, sweep, 0.0).to_path(0.1),
            );
        }
        Mark::Blob { curves, color: ink, alpha } => {
            let mut path = BezPath::new();
            path.move_to(curves[curves.len() - 1].1);
            curves.iter().for_each(|&(control, end)| path.quad_to(control, end));
            cx.set_paint(color(ink, alpha));
            cx.fill_path(&path);
        }
        Mark::Sprite { center, degrees } => {
            let turn = Affine::rotate(degrees.to_radians())
                .pre_translate((-SPRITE / 2.0, -SPRITE / 2.0).into());
            cx.set_transform(turn.then_translate(center.into()));
            cx.set_paint(sprite.clone());
            cx.fill_rect(&Rect::new(0.0, 0.0, SPRITE, SPRITE));
        }
        Mark::Photo { scale } => {
            cx.set_transform(Affine::scale(scale));
            cx.set_paint(photo.clone());
            cx.fill_rect(&Rect::new(0.0, 0.0, PHOTO.0 as f64, PHOTO.1 as f64));
        }
        Mark::Linear { start, end } => {
            cx.set_paint(
                Gradient::new_linear(start, end)
                    .with_stops([color(INKS[0], 255), color(INKS[1], 255)]),
            );
            cx.fill_rect(&Rect::new(0.0, 0.0, WIDTH as f64, HEIGHT as f64));
        }
        Mark::Glow { center, radius } => {
            let stops = [color(INKS[2], 255), color(INKS[2], 0)];
            cx.set_paint(Gradient::new_radial(center, radius as f32).with_stops(stops));
            cx.fill_path(&Circle::new(center, radius).to_path(0.1));
        }
    }
}

struct Vello {
    scene: String,
    photo: Image,
    sprite: Image,
    context: RenderContext,
    resources: Resources,
    pixmap: Pixmap,
}

impl Peer for Vello {
    fn new(scene: &str, threads: usize) -> Self {
        // These are its workers, and with none it draws on the calling thread.
        let num_threads = if threads > 1 { threads as u16 } else { 0 };
        let settings = RenderSettings { level: Level::new(), num_threads };
        Self {
            scene: scene.into(),
            photo: image(photo(PHOTO.0, PHOTO.1, 0)),
            sprite: image(sprite()),
            context: RenderContext::new_with(WIDTH as u16, HEIGHT as u16, settings),
            resources: Resources::new(),
            pixmap: Pixmap::new(WIDTH as u16, HEIGHT as u16),
        }
    }

    fn frame(&mut self, frame: usize) -> usize {
        let cx = &mut self.context;
        cx.reset();
        cx.set_paint(color(BACKGROUND, 255));
        cx.fill_rect(&Rect::new(0.0, 0.0, WIDTH as f64, HEIGHT as f64));
        for mark in marks(&self.scene, frame) {
            draw(cx, mark, &self.photo, &self.sprite);
        }
        cx.flush();
        self.repaint();
        WIDTH * HEIGHT
    }

    fn repaint(&mut self) {
        self.context.render(&mut self.pixmap, &mut self.resources);
    }

    fn pixels(&self) -> Vec<u32> {
        self.pixmap.data().iter().map(|it| u32::from_be_bytes([0, it.r, it.g, it.b])).collect()
    }
}

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some(variant @ "vello") => scene::run(variant, &[DRAWINGS, THREADED].map(runner::<Vello>)),
        _ => panic!("usage: vello-peer vello [case]"),
    }
}
