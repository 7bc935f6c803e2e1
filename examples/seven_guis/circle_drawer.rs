//! 7GUIs, task 6: drawing with undo, a context menu and a dialog. The sheet shakes at a click that
//! is inside a circle, where no other can go.

use temblor::prelude::*;

fn main() -> Result<(), temblor::Error> {
    temblor::run(WindowOptions::new("Circle drawer").size(560.0, 440.0), app())
}

#[derive(Default)]
struct Drawing {
    circles: Vec<Circle>,
    selected: Option<usize>,
}

impl Drawing {
    /// Of the circles that hold `point`, the one whose centre is nearest.
    fn circle_at(&self, point: Point) -> Option<usize> {
        let distance = |index: usize| self.circles[index].center.distance(point);
        let around = (0..self.circles.len()).filter(|&it| distance(it) <= self.circles[it].radius);
        around.min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
    }

    fn paint(&self, view: &mut View, canvas: &mut Canvas) {
        let colors = view.theme().colors;
        if let Some(selected) = self.selected {
            canvas.fill(self.circles[selected], colors.selection);
        }
        for &circle in &self.circles {
            canvas.stroke(circle, 1.5, colors.accent);
        }
    }
}

/// Every version of the drawing, and which of them is on show.
pub struct History {
    versions: Vec<Vec<Circle>>,
    now: usize,
}

impl History {
    fn record(&mut self, circles: &[Circle]) {
        if self.versions[self.now] != circles {
            self.now += 1;
            self.versions.splice(self.now.., [circles.to_vec()]);
        }
    }
}

pub fn app() -> App<History> {
    let mut ui = Ui::new();
    let page = ui.add(ui.root(), Panel::column().padding(16.0).gap(12.0).grow(1.0));
    let tools = ui.add(page, Panel::row().gap(8.0).justify(Justify::Center));
    let undo = ui.add(tools, Button::new("Undo").with_icon(Icon::Undo).disabled());
    let redo = ui.add(tools, Button::new("Redo").with_icon(Icon::Redo).disabled());
    ui.bind(undo, Shortcut::command('z'));
    ui.bind(redo, Shortcut::command('z').shift());

    let card = ui.add(page, Panel::column().card().clipped().grow(1.0));
    let shaker = ui.add(card, UIShaker::deny());
    let sheet = Painter::with_data("Drawing", Drawing::default(), Drawing::paint);
    let sheet = ui.add(card, sheet.interactive().grow(1.0));
    let menu = ui.add(sheet, ContextMenu::new([]));

    let dialog = ui.add(page, Dialog::new("Adjust the circle").hidden());
    let diameter = ui.add(dialog, Slider::new("Diameter", 8.0..=300.0));
    let done = ui.add(dialog, Button::new("Done").primary().align_self(Align::End));

    let record = move |ui: &mut Ui, history: &mut History| {
        history.record(&ui[sheet].data().circles);
        ui.set_disabled(undo, history.now == 0);
        ui.set_disabled(redo, history.now + 1 == history.versions.len());
    };
    let mut app = App::new(ui, History { versions: vec![Vec::new()], now: 0 });
    app.on(sheet, move |ui, history, pointed: &Pointed| {
        let (Pointed::Down(pointer) | Pointed::Moved(pointer)) = pointed else { return };
        let drawing = ui[sheet].data_mut();
        drawing.selected = drawing.circle_at(pointer.position);
        if matches!(pointed, Pointed::Down(_)) && pointer.is_primary() {
            match drawing.selected {
                Some(_) => ui[shaker].shake(),
                None => drawing.circles.push(Circle::new(pointer.position, 20.0)),
            }
            record(ui, history);
        }
    });
    for (button, step) in [(undo, -1), (redo, 1)] {
        app.on(button, move |ui, history, _: &Clicked| {
            history.now = history.now.saturating_add_signed(step);
            let circles = history.versions[history.now].clone();
            *ui[sheet].data_mut() = Drawing { circles, selected: None };
            record(ui, history);
        });
    }

    app.on(menu, move |ui, _, &Opening(point): &Opening| {
        let circle = ui[sheet].data().circle_at(point);
        let adjust = circle.map(|circle| MenuItem::new("Adjust diameter", circle));
        *ui[menu].items_mut() = Vec::from_iter(adjust);
    });
    app.on(menu, move |ui, _, &Chosen(circle): &Chosen<usize>| {
        let drawing = ui[sheet].data_mut();
        drawing.selected = Some(circle);
        let radius = drawing.circles[circle].radius;
        ui[diameter].set_value(2.0 * radius);
        ui.set_visible(dialog, true);
    });
    app.on(diameter, move |ui, _, _: &Changed| {
        let radius = ui[diameter].value() / 2.0;
        if let Drawing { circles, selected: Some(circle) } = ui[sheet].data_mut() {
            circles[*circle].radius = radius;
        }
    });
    // However often the slider moved, that is one step to undo.
    app.on(dialog, move |ui, history, _: &Dismissed| record(ui, history));
    app.on(done, move |ui, history, _: &Clicked| {
        ui.set_visible(dialog, false);
        record(ui, history);
    });
    app
}
