//! The limit: copy the bytes that each case has to change.

use std::hint::black_box;

use scene::{HEIGHT, PANEL_H, PANEL_W, State, WIDTH};

#[derive(Clone, Copy)]
struct Area {
    left: usize,
    top: usize,
    right: usize,
    bottom: usize,
}

impl Area {
    const SCREEN: Area = Area { left: 0, top: 0, right: WIDTH, bottom: HEIGHT };

    /// The pixels that the shaken panel's bounding box touches.
    fn of_panel(state: &State) -> Area {
        let (x, y) = scene::origin(scene::TARGET);
        let (w, h) = (PANEL_W as f32 / 2.0, PANEL_H as f32 / 2.0);
        let (cx, cy) = (x as f32 + w + state.panel.0, y as f32 + h + state.panel.1);
        let (sin, cos) = state.degrees.abs().to_radians().sin_cos();
        let (rx, ry) = (w * cos + h * sin, w * sin + h * cos);
        Area {
            left: (cx - rx) as usize,
            top: (cy - ry) as usize,
            right: (cx + rx).ceil() as usize,
            bottom: (cy + ry).ceil() as usize,
        }
    }

    fn union(self, other: Area) -> Area {
        Area {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    fn rows(self) -> impl Iterator<Item = std::ops::Range<usize>> {
        (self.top..self.bottom).map(move |y| y * WIDTH + self.left..y * WIDTH + self.right)
    }
}

fn damage(case: &str, frame: usize) -> Area {
    let panel = |frame| Area::of_panel(&scene::state_at(case, frame));
    let (x, y) = scene::origin(scene::TARGET);
    let (left, top) = (x + 12, y + 36 + 26 * scene::LIVE_ROW + 3);
    match case {
        "full-repaint" | "shake-screen-int" | "shake-screen-frac" => Area::SCREEN,
        "one-label" => Area { left, top, right: left + 104, bottom: top + 16 },
        _ => panel(frame).union(panel(frame + 1)),
    }
}

pub fn run() {
    let source: Vec<u32> = (0..(WIDTH * HEIGHT) as u32).collect();
    let mut target = vec![1u32; WIDTH * HEIGHT];
    let cases = [
        "full-repaint",
        "shake-panel-int",
        "shake-panel-frac",
        "shake-screen-int",
        "shake-screen-frac",
        "shake-rotate",
        "one-label",
    ];
    for case in cases {
        let micros = scene::sample(|frame| {
            let (target, source) = (black_box(&mut target), black_box(&source));
            damage(case, frame).rows().for_each(|r| target[r.clone()].copy_from_slice(&source[r]));
        });
        scene::report("memcpy", case, micros, "");
    }
}
