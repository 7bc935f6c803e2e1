//! Repaint everything with tiny-skia on every frame. Shapes only, no text.

use scene::{HEIGHT, PANEL_H, PANEL_W, Peer, Redraw, Setup, State, WIDTH};
use tiny_skia::{Color, FillRule, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

fn color(rgb: u32) -> Color {
    let [_, r, g, b] = rgb.to_be_bytes();
    Color::from_rgba8(r, g, b, 255)
}

fn paint(rgb: u32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(color(rgb));
    paint
}

fn rounded(x: f32, y: f32, width: f32, height: f32, r: f32) -> Path {
    // Distance from a corner to the control points of a cubic quarter circle.
    let k = r * (1.0 - 0.552_284_8);
    let (right, bottom) = (x + width, y + height);
    let mut path = PathBuilder::new();
    path.move_to(x + r, y);
    path.line_to(right - r, y);
    path.cubic_to(right - k, y, right, y + k, right, y + r);
    path.line_to(right, bottom - r);
    path.cubic_to(right, bottom - k, right - k, bottom, right - r, bottom);
    path.line_to(x + r, bottom);
    path.cubic_to(x + k, bottom, x, bottom - k, x, bottom - r);
    path.line_to(x, y + r);
    path.cubic_to(x, y + k, x + k, y, x + r, y);
    path.close();
    path.finish().unwrap()
}

/// One panel's paths, in its own coordinates, built once.
struct Panel(Vec<(Path, Paint<'static>)>);

impl Panel {
    fn new(index: usize) -> Self {
        let (width, height) = (PANEL_W as f32, PANEL_H as f32);
        let outline = rounded(0.5, 0.5, width - 1.0, height - 1.0, 7.5);
        let mut shapes = vec![
            (rounded(0.0, 0.0, width, height, 8.0), paint(scene::PANEL)),
            (outline.stroke(&Stroke::default(), 1.0).unwrap(), paint(scene::BORDER)),
        ];
        for row in 0..scene::ROWS_PER_PANEL {
            let (y, filled) = (36.0 + 26.0 * row as f32, scene::progress(index, row));
            shapes.push((rounded(152.0, y + 6.0, 120.0, 10.0, 4.0), paint(scene::TRACK)));
            shapes.push((rounded(152.0, y + 6.0, filled, 10.0, 4.0), paint(scene::FILL)));
            shapes.push((rounded(284.0, y, 72.0, 22.0, 4.0), paint(scene::BUTTON)));
        }
        Panel(shapes)
    }

    fn draw(&self, target: &mut Pixmap, transform: Transform) {
        for (path, paint) in &self.0 {
            target.fill_path(path, paint, FillRule::Winding, transform, None);
        }
    }
}

pub struct Baseline {
    panels: Vec<Panel>,
    pixmap: Pixmap,
}

impl Peer for Baseline {
    fn new(Setup { panels, .. }: Setup, _: &str) -> Self {
        let pixmap = Pixmap::new(WIDTH as u32, HEIGHT as u32).unwrap();
        Baseline { panels: (0..panels).map(Panel::new).collect(), pixmap }
    }

    fn supports(case: &str) -> bool {
        let moves = case.starts_with("shake") || case == "full-repaint";
        moves && !case.ends_with("-label") && !case.ends_with("-4k") && !case.ends_with("-565")
    }

    fn frame(&mut self, state: &State, _: Redraw) -> usize {
        self.pixmap.fill(color(scene::BACKGROUND));
        for (index, panel) in self.panels.iter().enumerate() {
            let (x, y) = scene::origin(index);
            let mut transform =
                Transform::from_translate(x as f32 + state.screen.0, y as f32 + state.screen.1);
            if index == scene::TARGET {
                let spin = Transform::from_rotate_at(
                    state.degrees,
                    PANEL_W as f32 / 2.0,
                    PANEL_H as f32 / 2.0,
                );
                transform = transform.pre_translate(state.panel.0, state.panel.1).pre_concat(spin);
            }
            panel.draw(&mut self.pixmap, transform);
        }
        WIDTH * HEIGHT
    }

    fn pixels(&self) -> Vec<u32> {
        let pixels = self.pixmap.pixels().iter();
        pixels.map(|p| u32::from_be_bytes([0, p.red(), p.green(), p.blue()])).collect()
    }
}
