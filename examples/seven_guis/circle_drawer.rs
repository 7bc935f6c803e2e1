//! 7GUIs, task 6: drawing with undo, a context menu and a dialog. The sheet shakes at a click that
//! is inside a circle, where no other can go.

use temblor::prelude::*;

fn main() -> Result<(), temblor::Error> {
    let window = WindowOptions::new("Circle drawer").size(560.0, 440.0);
    temblor::run(window, App::new(Ui::build(drawer), ()))
}

pub fn drawer(ui: &mut Ui) -> NewNode<Panel> {
    let (circles, pointer) = (ui.signal(Vec::<Circle>::new()), ui.signal(Point::ZERO));
    let (adjusted, shaker, menu) = (ui.signal(None), ui.reserve::<UIShaker>(), ui.reserve());
    let selected = move |ui: &Ui| ui[adjusted].or(circle_at(&ui[circles], ui[pointer]));

    // Every version of the drawing is kept, and `now` is the index of the one on show.
    let (versions, now) = (ui.signal(vec![Vec::new()]), ui.signal(0_usize));
    ui.watch(move |ui| ui[now], move |ui, &now| ui[circles] = ui[versions][now].clone());
    let record = move |ui: &mut Ui| {
        if ui[circles] != ui[versions][ui[now]] {
            ui[versions] = [&ui[versions][..=ui[now]], &[circles.get(ui)]].concat();
            ui[now] += 1;
        }
    };
    let step = |label: &str, icon, by: isize| {
        let is_at_end = move |ui: &Ui| ui[now].wrapping_add_signed(by) >= ui[versions].len();
        let go = move |ui: &mut Ui, _: &Clicked| ui[now] = ui[now].wrapping_add_signed(by);
        Button::new(label).with_icon(icon).disabled_if(is_at_end).when(go)
    };
    let tools = Panel::row().gap(8.0).justify(Justify::Center).with_children((
        step("Undo", Icon::Undo, -1).shortcut(Shortcut::command('z')),
        step("Redo", Icon::Redo, 1).shortcut(Shortcut::command('z').shift()),
    ));

    let point = move |ui: &mut Ui, pointed: &Pointed| {
        let (Pointed::Down(at) | Pointed::Moved(at)) = pointed else { return };
        ui[pointer] = at.position;
        if matches!(pointed, Pointed::Down(_)) && at.is_primary() {
            match selected(ui) {
                Some(_) => ui[shaker].shake(),
                None => ui[circles].push(Circle::new(at.position, 20.0)),
            }
            record(ui);
        }
    };
    let menu = ContextMenu::new([]).known_as(menu).when(move |ui, &Opening(point)| {
        let item = circle_at(&ui[circles], point).map(|it| MenuItem::new("Adjust diameter", it));
        *ui[menu].items_mut() = Vec::from_iter(item);
    });
    let sheet = Painter::with_data("Drawing", (Vec::new(), None), paint)
        .interactive()
        .follow(move |ui| (circles.get(ui), selected(ui)), |sheet, it| *sheet.data_mut() = it)
        .with_children(menu.when(move |ui, &Chosen(index)| ui[adjusted] = Some(index)))
        .when(point);
    let card = Panel::column().card().clipped().grow(1.0);
    let card = card.with_children((sheet.grow(1.0), UIShaker::deny().known_as(shaker)));

    let dialog = move |ui: &mut Ui, &index: &usize| {
        let diameter = ui.signal(2.0 * ui[circles][index].radius);
        ui.watch(move |ui| ui[diameter], move |ui, it| ui[circles][index].radius = it / 2.0);
        let done = Button::new("Done").primary().emit_when(|_, _: &Clicked| Dismissed);
        let slider = Slider::new("Diameter", 8.0..=300.0).two_way(diameter);
        let content = (slider, done.align_self(Align::End));
        // However often the slider moved, that is one step to undo.
        Dialog::new("Adjust the circle").with_children(content).when_within(
            move |ui, &Dismissed| {
                ui[adjusted] = None;
                record(ui);
            },
        )
    };
    let page = Panel::column().padding(16.0).gap(12.0).grow(1.0);
    page.with_children((tools, card)).child_if_some(move |ui| ui[adjusted], dialog)
}

/// Of the circles that hold `point`, the one whose centre is nearest.
fn circle_at(circles: &[Circle], point: Point) -> Option<usize> {
    let distance = |index: usize| circles[index].center.distance(point);
    let around = (0..circles.len()).filter(|&index| distance(index) <= circles[index].radius);
    around.min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
}

fn paint((circles, selected): &(Vec<Circle>, Option<usize>), view: &mut View, canvas: &mut Canvas) {
    let colors = view.theme().colors;
    selected.iter().for_each(|&index| canvas.fill(circles[index], colors.selection));
    circles.iter().for_each(|&circle| canvas.stroke(circle, 1.5, colors.accent));
}
