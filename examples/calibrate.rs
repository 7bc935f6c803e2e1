//! Measures a touch screen, and prints the `TEMBLOR_CALIBRATION` that corrects it.

use temblor::paint::Affine;
use temblor::prelude::*;

/// Where the targets are, from 0 to 1 across the screen.
const TARGETS: [Point; 3] = [Point::new(0.2, 0.2), Point::new(0.8, 0.2), Point::new(0.2, 0.8)];

#[derive(Default)]
struct Targets {
    touched: Vec<Point>,
}

impl Widget for Targets {
    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let Some(&target) = TARGETS.get(self.touched.len()) else { return };
        let center = to_pixels(view.size()) * target;
        for size in [(41.0, 3.0), (3.0, 41.0)] {
            canvas.fill(Rect::from_center_size(center, size), view.theme().colors.text);
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        let Event::PointerDown(pointer) = event else { return };
        self.touched.push(to_pixels(cx.size()).inverse() * pointer.position);
        cx.request_paint();
        if let Ok(touched) = self.touched[..].try_into() {
            let correction = through(TARGETS) * through(touched).inverse();
            let [a, d, b, e, c, f] = correction.as_coeffs();
            if correction.is_finite() {
                println!("TEMBLOR_CALIBRATION=\"{a:.3} {b:.3} {c:.3} {d:.3} {e:.3} {f:.3}\"");
            } else {
                eprintln!("The three touches were in a line. Try again.");
            }
            cx.ui_mut().quit();
        }
    }
}

fn to_pixels(size: Size) -> Affine {
    Affine::scale_non_uniform(size.width, size.height)
}

/// The map that takes the origin and the ends of the two unit vectors to these points.
fn through([origin, first, second]: [Point; 3]) -> Affine {
    let (x, y) = (first - origin, second - origin);
    Affine::new([x.x, x.y, y.x, y.y, origin.x, origin.y])
}

fn main() -> Result<(), temblor::Error> {
    let mut ui = Ui::new();
    ui.add(ui.root(), Targets::default().grow(1.0));
    temblor::run(WindowOptions::new("Touch each cross").fullscreen(), App::new(ui, ()))
}
