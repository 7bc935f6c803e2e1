//! A form's menus, including those that find their options only as they open.

use std::rc::Rc;

use temblor::accesskit::Action;
use temblor::prelude::*;

use super::controls::BoundControl;
use super::{ControlKind, Intent};
use crate::studio::{Studio, state};

#[derive(Clone)]
pub(in crate::studio) struct Menu {
    options: Vec<String>,
    selected: Option<usize>,
    choose: Rc<dyn Fn(usize) -> Intent>,
}

impl Menu {
    /// A menu of things that have names. `choose` says what choosing one asks for.
    pub(in crate::studio) fn new<T: 'static>(
        options: impl IntoIterator<Item = (String, T)>,
        is_selected: impl Fn(&T) -> bool,
        choose: impl Fn(&T) -> Intent + 'static,
    ) -> Self {
        let (options, things): (Vec<_>, Vec<_>) = options.into_iter().unzip();
        let selected = things.iter().position(is_selected);
        Self { options, selected, choose: Rc::new(move |index| choose(&things[index])) }
    }

    fn show_in(&self, dropdown: &mut Dropdown) {
        show(dropdown, &self.options, self.selected);
    }
}

fn show(dropdown: &mut Dropdown, options: &[String], selected: Option<usize>) {
    if dropdown.options() != options {
        dropdown.set_options(options);
    }
    dropdown.set_selected(selected);
}

impl BoundControl {
    pub(super) fn menu(self, ui: &mut Ui, name: &str) -> NewNode<Dropdown> {
        // The menu whose options the dropdown has. A lazy one has only its text until it is used.
        let (id, loaded) = (ui.reserve::<Dropdown>(), ui.signal(None::<Menu>));
        let load = move |ui: &mut Ui| {
            if let (ControlKind::LazyMenu(_, load), None) = (self.kind(ui), &ui[loaded]) {
                let menu = load(state(ui).editor());
                menu.show_in(&mut ui[id]);
                ui[loaded] = Some(menu);
            }
        };
        let describe = move |ui: &mut Ui, _, _| {
            ui[loaded] = None;
            match self.kind(ui).clone() {
                ControlKind::Menu(menu) => {
                    menu.show_in(&mut ui[id]);
                    ui[loaded] = Some(menu);
                }
                ControlKind::LazyMenu(..) if ui[id].is_open() => load(ui),
                ControlKind::LazyMenu(text, _) => show(&mut ui[id], text.as_slice(), Some(0)),
                _ => {}
            }
        };
        let on_change = move |ui: &mut Ui, studio: &mut Studio, _: &Changed| {
            if let Some((menu, index)) = ui[loaded].clone().zip(ui[id].selected()) {
                (menu.choose)(index).commit(studio, ui, self.pending);
            }
        };
        let is_lazy = matches!(self.kind(ui), ControlKind::LazyMenu(..));
        Dropdown::new(name, [""; 0])
            .with_placeholder("None")
            .known_as(id)
            .follow_node(move |ui| self.row.get(ui), describe)
            .when_with_state(on_change)
            .with_children(is_lazy.then(|| BeforeUse(Box::new(load))))
    }
}

/// Runs a closure just before its parent gets input that could open it, or change its choice.
struct BeforeUse(Box<dyn Fn(&mut Ui)>);

impl Widget for BeforeUse {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR | Behavior::LISTENS_TO_PARENT
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::KeyDown(press)
                if press.key == Key::Tab
                    || press.modifiers.intersects(!(Modifiers::ALT | Modifiers::SHIFT)) => {}
            Event::Access(request) if request.action == Action::Focus => {}
            Event::KeyDown(_)
            | Event::PointerDown(_)
            | Event::Pad(_)
            | Event::Activate
            | Event::Access(_) => (self.0)(cx.ui_mut()),
            _ => {}
        }
    }
}
