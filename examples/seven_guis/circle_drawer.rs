//! 7GUIs, task 6: drawing with undo, a context menu and a dialog. The sheet shakes at a click that
//! is inside a circle, where no other can go.

use temblor::prelude::*;

fn main() -> Result<(), temblor::Error> {
    let window = WindowOptions::new("Circle drawer").size(560.0, 440.0);
    temblor::run(window, App::new(Ui::build(drawer), ()))
}

pub fn drawer(ui: &mut Ui) -> NewNode<Panel> {
    let (drawing, pointer) = (ui.signal(UndoStack::new(Vec::new())), ui.signal(Point::ZERO));
    let (adjusted, shaker, menu) = (ui.signal(None), ui.reserve::<UIShaker>(), ui.reserve());
    let selected = move |ui: &Ui| ui[adjusted].or(circle_at(ui[drawing].value(), ui[pointer]));

    let steps = [UndoStack::undo_action(drawing), UndoStack::redo_action(drawing)];
    let tools = steps.map(|action| ActionButton::new(ui.add(ui.root(), action)).labelled());
    let tools = Panel::row().gap(8.0).justify(Justify::Center).with_children(tools);

    let point = move |ui: &mut Ui, pointed: &Pointed| {
        let (Pointed::Down(at) | Pointed::Moved(at)) = pointed else { return };
        ui[pointer] = at.position;
        if matches!(pointed, Pointed::Down(_)) && at.is_primary() {
            match selected(ui) {
                Some(_) => ui[shaker].shake(),
                None => ui[drawing].change("", |it| it.push(Circle::new(at.position, 20.0))),
            }
        }
    };
    let menu = ContextMenu::new([]).known_as(menu).when(move |ui, &Opening(point)| {
        let item =
            circle_at(ui[drawing].value(), point).map(|it| MenuItem::new("Adjust diameter", it));
        *ui[menu].items_mut() = Vec::from_iter(item);
    });
    let sheet = Painter::with_data("Drawing", (Vec::new(), None), paint)
        .interactive()
        .follow(
            move |ui| (ui[drawing].value().clone(), selected(ui)),
            |sheet, it| *sheet.data_mut() = it,
        )
        .with_children(menu.when(move |ui, &Chosen(index)| ui[adjusted] = Some(index)))
        .when(point);
    let card = Panel::column().card().clipped().grow(1.0);
    let card = card.with_children((sheet.grow(1.0), UIShaker::deny().known_as(shaker)));

    let dialog = move |ui: &mut Ui, &index: &usize| {
        let diameter = ui.signal(2.0 * ui[drawing].value()[index].radius);
        // However often the slider moves, that is one step to undo.
        ui[drawing].seal();
        let resize = move |ui: &mut Ui, diameter: &f64| {
            ui[drawing].change_merging("", |it| it[index].radius = diameter / 2.0);
        };
        ui.watch(move |ui| ui[diameter], resize);
        let done = Button::new("Done").primary().emit_when(|_, _: &Clicked| Dismissed);
        let slider = Slider::new("Diameter", 8.0..=300.0).two_way(diameter);
        let content = (slider, done.align_self(Align::End));
        let dialog = Dialog::new("Adjust the circle").with_children(content);
        dialog.when_within(move |ui, &Dismissed| ui[adjusted] = None)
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
