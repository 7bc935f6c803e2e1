//! What each drawing shows in each frame, as plain data.

use std::f64::consts::TAU;

use super::{HEIGHT, INKS, WIDTH, Xy, count, noise};
use crate::{PANEL, TEXT};

/// One thing to draw. Colours are `0xRRGGBB` and an alpha.
pub enum Mark {
    /// With round joins and caps.
    Line {
        points: Vec<Xy>,
        width: f64,
        color: u32,
    },
    Dot {
        center: Xy,
        radius: f64,
        color: u32,
        alpha: u8,
    },
    Arc {
        center: Xy,
        radius: f64,
        start: f64,
        sweep: f64,
        width: f64,
        color: u32,
    },
    /// A closed outline of quadratic curves, each a control point and an end.
    Blob {
        curves: Vec<(Xy, Xy)>,
        color: u32,
        alpha: u8,
    },
    Sprite {
        center: Xy,
        degrees: f64,
    },
    /// The photo, from the top left corner.
    Photo {
        scale: f64,
    },
    /// Over the whole window, from the first ink to the second.
    Linear {
        start: Xy,
        end: Xy,
    },
    /// A disc of the third ink that fades to nothing.
    Glow {
        center: Xy,
        radius: f64,
    },
}

pub const PHOTO: (usize, usize) = (2400, 1600);

fn drift(index: usize, frame: usize) -> Xy {
    let along = |channel, side: usize| {
        (noise(index, channel) * side as f64
            + frame as f64 * (0.3 + 3.0 * noise(index, channel + 2)))
            % side as f64
    };
    (along(0, WIDTH), along(1, HEIGHT))
}

pub fn marks(case: &str, frame: usize) -> Vec<Mark> {
    let time = frame as f64;
    match case {
        "chart" => {
            let samples = count(2500);
            let series = |line: usize| {
                let point = |i: usize| {
                    let t = (i + 7 * frame) as f64;
                    let level =
                        70.0 * (t / 160.0 + line as f64).sin() + 40.0 * noise(i + 7 * frame, line);
                    (
                        160.0 + 1600.0 * i as f64 / samples as f64,
                        200.0 + 210.0 * line as f64 + level,
                    )
                };
                Mark::Line {
                    points: (0..samples).map(point).collect(),
                    width: 1.5,
                    color: INKS[line],
                }
            };
            (0..4).map(series).collect()
        }
        "scatter" => (0..count(5000))
            .map(|i| Mark::Dot {
                center: drift(i, frame),
                radius: 3.0 + 3.0 * noise(i, 5),
                color: INKS[i % 4],
                alpha: 160,
            })
            .collect(),
        "gauges" => (0..24)
            .flat_map(|i| {
                let center = (160.0 + 320.0 * (i % 6) as f64, 140.0 + 270.0 * (i / 6) as f64);
                let (start, full) = (0.375 * TAU, 0.75 * TAU);
                let sweep = full * (0.5 + 0.45 * (time / 20.0 + i as f64).sin());
                let tip = (
                    center.0 + 90.0 * (start + sweep).cos(),
                    center.1 + 90.0 * (start + sweep).sin(),
                );
                [
                    Mark::Arc {
                        center,
                        radius: 110.0,
                        start,
                        sweep: full,
                        width: 14.0,
                        color: PANEL,
                    },
                    Mark::Arc {
                        center,
                        radius: 110.0,
                        start,
                        sweep,
                        width: 14.0,
                        color: INKS[i % 4],
                    },
                    Mark::Line { points: vec![center, tip], width: 4.0, color: TEXT },
                ]
            })
            .collect(),
        "blobs" => (0..count(600))
            .map(|i| {
                let (x, y) = drift(i, frame);
                let point = |step: usize| {
                    let radius = 45.0 + 30.0 * (time / 9.0 + TAU * noise(i * 14 + step, 6)).sin();
                    (
                        x + radius * (TAU * step as f64 / 14.0).cos(),
                        y + radius * (TAU * step as f64 / 14.0).sin(),
                    )
                };
                let curves = (0..7).map(|curve| (point(2 * curve), point(2 * curve + 1))).collect();
                Mark::Blob { curves, color: INKS[i % 4], alpha: 200 }
            })
            .collect(),
        "sprites" | "sprites-turning" => {
            let (sprites, speed) =
                if case == "sprites" { (count(2000), 0.0) } else { (count(500), 3.0) };
            let sprite =
                |i| Mark::Sprite { center: drift(i, frame), degrees: speed * (time + i as f64) };
            [Mark::Photo { scale: 1.0 }].into_iter().chain((0..sprites).map(sprite)).collect()
        }
        "photo-zoom" => vec![Mark::Photo { scale: 0.85 + 0.0007 * (time % 200.0) }],
        "gradient" => vec![
            Mark::Linear { start: (time, 0.0), end: (WIDTH as f64, HEIGHT as f64 - time) },
            Mark::Glow { center: (600.0 + 3.0 * time, 540.0), radius: 500.0 },
        ],
        _ => panic!("no drawing called {case}"),
    }
}
