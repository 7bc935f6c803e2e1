//! The drawings through a `Painter`, and the interfaces from ordinary widgets.

use scene::wide::*;
use scene::{PANEL, Redraw};
use temblor::paint::kurbo;
use temblor::prelude::*;

use crate::screen::Screen;

type Step = Box<dyn Fn(&mut Ui, usize)>;

fn bitmap(pixels: Pixels) -> Bitmap {
    Bitmap::from_rgba(pixels.width as u32, pixels.height as u32, &pixels.rgba)
        .expect("a small picture")
}

fn faded(color: u32, a: u8) -> Color {
    Color { a, ..Color::hex(color) }
}

fn draw(canvas: &mut Canvas, mark: Mark, photo: &Bitmap, sprite: &Bitmap) {
    match mark {
        Mark::Line { points, width, color } => {
            let mut path = BezPath::new();
            path.move_to(points[0]);
            points[1..].iter().for_each(|&point| path.line_to(point));
            canvas.stroke(path, width, Color::hex(color));
        }
        Mark::Dot { center, radius, color, alpha } => {
            canvas.fill(Circle::new(center, radius), faded(color, alpha))
        }
        Mark::Arc { center, radius, start, sweep, width, color } => {
            let arc = kurbo::Arc::new(center, (radius, radius), start, sweep, 0.0);
            canvas.stroke(kurbo::Shape::to_path(&arc, 0.1), width, Color::hex(color));
        }
        Mark::Blob { curves, color, alpha } => {
            let mut path = BezPath::new();
            path.move_to(curves[curves.len() - 1].1);
            curves.iter().for_each(|&(control, end)| path.quad_to(control, end));
            canvas.fill(path, faded(color, alpha));
        }
        Mark::Sprite { center, degrees } => canvas.scoped(|canvas| {
            canvas.rotate(degrees, center);
            canvas.image(
                sprite,
                Rect::from_center_size(center, (SPRITE, SPRITE)),
                Sampling::Smooth,
            );
        }),
        Mark::Photo { scale } => {
            canvas.image(photo, (photo.size() * scale).to_rect(), Sampling::Smooth)
        }
        Mark::Linear { start, end } => {
            let blend = Gradient::linear(start, end)
                .stop(0.0, Color::hex(INKS[0]))
                .stop(1.0, Color::hex(INKS[1]));
            canvas.fill(Rect::new(0.0, 0.0, WIDTH as f64, HEIGHT as f64), blend);
        }
        Mark::Glow { center, radius } => {
            let glow = Gradient::radial(center, radius)
                .stop(0.0, faded(INKS[2], 255))
                .stop(1.0, faded(INKS[2], 0));
            canvas.fill(Circle::new(center, radius), glow);
        }
    }
}

fn drawing(ui: &mut Ui, case: String) -> Step {
    let (photo, sprite) = (bitmap(photo(PHOTO.0, PHOTO.1, 0)), bitmap(sprite()));
    let painter = Painter::with_data("Drawing", 0, move |&frame: &usize, _, canvas| {
        marks(&case, frame).into_iter().for_each(|mark| draw(canvas, mark, &photo, &sprite));
    });
    let painter = ui.add(ui.root(), painter.grow(1.0));
    Box::new(move |ui, frame| *ui[painter].data_mut() = frame)
}

fn whole(ui: &mut Ui, panel: Panel) -> Handle<Panel> {
    ui.add(ui.root(), panel.at(0.0, 0.0).size(WIDTH as f64, HEIGHT as f64))
}

fn cards(ui: &mut Ui, alpha: u8) -> Handle<Panel> {
    let page = whole(ui, Panel::column());
    for index in 0..12 {
        let (x, y) = card_at(index);
        let card = Panel::column().background(faded(PANEL, alpha)).radius(12.0).padding(16.0);
        let card = ui.add(page, card.at(x, y).size(440.0, 320.0));
        ui.add(card, Label::new(sentence(index, 90)));
    }
    page
}

/// A pane of frosted glass that all but fills the window.
fn frosted(ui: &mut Ui) -> Handle<Panel> {
    let pane = Panel::column().background(faded(PANEL, 110)).radius(24.0).backdrop_blur(20.0);
    let pane = ui.add(ui.root(), pane.padding(48.0).at(40.0, 40.0).size(1840.0, 1000.0));
    ui.add(pane, Label::new(sentence(0, 600)));
    pane
}

fn interface(ui: &mut Ui, case: &str) -> Step {
    match case {
        "glass-shake" | "frosted-shake" => {
            let backdrop = Image::new("", bitmap(photo(WIDTH, HEIGHT, 0)));
            ui.add(ui.root(), backdrop.at(0.0, 0.0).size(WIDTH as f64, HEIGHT as f64));
            let page = if case == "glass-shake" { cards(ui, 160) } else { frosted(ui) };
            // 0.9 radians a frame, as `wide::shake` has it.
            let orbit = UIShaker::new()
                .amplitude(8.0, 8.0)
                .frequency(0.9 * 60.0 / std::f64::consts::TAU)
                .endless();
            let shaker = ui.add(page, orbit);
            Box::new(move |ui, frame| {
                if frame == 0 {
                    ui[shaker].shake();
                }
            })
        }
        "fade" => {
            cards(ui, 255);
            let veil = whole(ui, Panel::column().background(faded(0, 128)));
            let dialog = Panel::column().background(Color::hex(PANEL)).radius(12.0).padding(16.0);
            let dialog = ui.add(veil, dialog.at(610.0, 290.0).size(700.0, 500.0));
            ui.add(dialog, Label::new(sentence(99, 250)));
            Box::new(move |ui, frame| ui.set_opacity(veil, opacity(frame)))
        }
        "resize" => {
            let page = ui.add(
                ui.root(),
                Panel::row().gap(12.0).padding(12.0).align(Align::Start).at(0.0, 0.0),
            );
            for index in 0..5 {
                let column = ui.add(page, Panel::column().gap(12.0).grow(1.0));
                for row in 0..count(12) {
                    let card = ui.add(
                        column,
                        Panel::column().background(Color::hex(PANEL)).radius(8.0).padding(12.0),
                    );
                    ui.add(card, Label::new(sentence(index * 1000 + row, 40)));
                }
            }
            Box::new(move |ui, frame| {
                ui.restyle(page, |style| style.width = page_width(frame).into())
            })
        }
        "many-labels" => {
            let page = whole(ui, Panel::column());
            let place = |i: usize| {
                Label::new("").at(16.0 + 94.0 * (i % 20) as f64, 8.0 + 26.0 * (i / 20) as f64)
            };
            let labels: Vec<_> =
                (0..count(400)).map(|i| ui.add(page, place(i).size(90.0, 22.0))).collect();
            Box::new(move |ui, frame| {
                labels
                    .iter()
                    .enumerate()
                    .for_each(|(i, &label)| ui[label].set_text(reading(i, frame)));
            })
        }
        "photo-list" => {
            let photos: Vec<_> = (0..16).map(|seed| bitmap(photo(800, 600, seed))).collect();
            let list =
                ui.add(ui.root(), ScrollView::new("Photos").size(WIDTH as f64, HEIGHT as f64));
            let sheet = ui.add(list, Panel::column().height(10_000.0));
            for i in 0..400 {
                let image = Image::new("", photos[i % 16].clone()).with_fit(Fit::Stretch);
                ui.add(
                    sheet,
                    image
                        .at(8.0 + 238.0 * (i % 8) as f64, 8.0 + 184.0 * (i / 8) as f64)
                        .size(228.0, 171.0),
                );
            }
            Box::new(move |ui, frame| ui[list].set_offset((0.0, 23.0 * frame as f64)))
        }
        "rebuild" => {
            let page = ui.add(ui.root(), Panel::column().gap(4.0).at(0.0, 0.0).width(900.0));
            Box::new(move |ui, frame| {
                ui.remove_children(page);
                for index in 0..count(1000) {
                    let row = ui.add(
                        page,
                        Panel::row().gap(12.0).padding(4.0).background(Color::hex(PANEL)),
                    );
                    ui.add(row, Label::new(reading(index, frame)).width(90.0));
                    ui.add(row, Label::new(sentence(index + 1000 * frame, 6)).grow(1.0));
                }
            })
        }
        _ => panic!("no interface called {case}"),
    }
}

fn table(ui: &mut Ui, case: &str) -> Step {
    type Jobs = Vec<Job>;
    let (width, height) = table_size(case);
    let [reading, report, state, progress, watch, more] =
        TABLE_COLUMNS.map(|(title, share)| Column::new(title).width(share * width));
    let columns = [
        reading.live(|jobs: &Jobs, at| (&jobs[at].reading).into()),
        report.live(|jobs: &Jobs, at| (&jobs[at].report).into()),
        state
            .live(|jobs: &Jobs, at| jobs[at].state.into())
            .widget(|| Badge::new(""), |badge, jobs, at| badge.set_text(jobs[at].state)),
        progress.live(|jobs: &Jobs, at| jobs[at].progress.to_string().into()).widget(
            || ProgressBar::new("Progress", 0.0).grow(1.0),
            |bar, jobs, at| bar.set_value(jobs[at].progress),
        ),
        watch.live(|jobs: &Jobs, at| jobs[at].is_watched.to_string().into()).widget(
            || Checkbox::new("Watch"),
            |check, jobs, at| check.set_checked(jobs[at].is_watched),
        ),
        more.live(|_: &Jobs, _| "".into())
            .widget(|| Button::new("Details").size(80.0, 24.0), |_, _, _| {}),
    ];
    let jobs = ui.signal(std::sync::Arc::new((0..TABLE_ROWS).map(job).collect::<Jobs>()));
    let table = Table::live("Jobs", jobs, columns).frameless().with_row_height(TABLE_ROW_HEIGHT);
    let table = ui.add(ui.root(), table.at(0.0, 0.0).size(width, height));
    Box::new(move |ui, frame| ui.set_scroll(table, Vec2::new(0.0, table_offset(frame))))
}

pub struct Wide {
    screen: Screen,
    step: Step,
}

impl Peer for Wide {
    fn new(scene: &str, threads: usize) -> Self {
        let (screen, step) = Screen::new(WINDOW, |ui| {
            let mut theme = Theme::clone(&ui.theme());
            theme.text = theme.text.size(14.0).line_height(1.1640625);
            ui.set_theme(theme);
            ui.set_render_threads(threads);
            if DRAWINGS.cases.contains(&scene) {
                drawing(ui, scene.into())
            } else if TABLES.cases.contains(&scene) {
                table(ui, scene)
            } else {
                interface(ui, scene)
            }
        });
        Self { screen, step }
    }

    fn frame(&mut self, frame: usize) -> usize {
        self.screen.edit(|ui| (self.step)(ui, frame));
        self.screen.draw(Redraw::Requested)
    }

    fn repaint(&mut self) {
        self.screen.repaint();
    }

    fn pixels(&self) -> Vec<u32> {
        self.screen.pixels()
    }
}
