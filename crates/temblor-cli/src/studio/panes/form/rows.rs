//! The forms as keyed lists of rows.

use std::mem::{Discriminant, discriminant};
use std::rc::Rc;

use temblor::prelude::*;
use temblor::{Modality, Overlay, Position, TextInputKind};

use super::controls::BoundControl;
use super::field_input::Scrub;
use super::intent::Pending;
use super::{Control, ControlKind, Form, Layout, Order, Row, TextField};
use crate::studio::look;
use crate::studio::{Studio, defer, state};

const LABEL_WIDTH: f64 = 112.0;
const INDENT: f64 = 12.0;
const TOOL_WIDTH: f64 = 24.0;

/// A row's description. It holds closures, which cannot be compared, so a new description always
/// counts as a change. That also puts a control back when the edit that it asked for was refused.
#[derive(Clone)]
pub(super) struct KeyedRow {
    key: Rc<RowKey>,
    row: Rc<Row>,
}

impl PartialEq for KeyedRow {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.row, &other.row)
    }
}

impl KeyedRow {
    pub(super) fn control(&self, index: usize) -> &Control {
        self.row.all_controls().nth(index).expect("rows with one key have the same controls")
    }
}

/// What two rows must share for one set of widgets to show both.
#[derive(PartialEq, Eq, Hash)]
struct RowKey {
    /// This changes when no row may keep its widgets.
    epoch: u64,
    identity: Option<String>,
    label: String,
    depth: usize,
    layout: Layout,
    is_ruled: bool,
    controls: Vec<ControlKey>,
}

#[derive(PartialEq, Eq, Hash)]
struct ControlKey {
    /// Its name, unless the row has an identity of its own.
    name: Option<String>,
    kind: Discriminant<ControlKind>,
    is_template: bool,
    is_multi_line: bool,
}

/// The `N` forms of one pane.
#[derive(Clone, Copy)]
pub(in crate::studio) struct Forms<const N: usize> {
    /// The rows of each form, and the panel that shows them.
    sections: [(Signal<Vec<KeyedRow>>, Handle<Panel>); N],
    pending: Signal<Pending>,
}

impl<const N: usize> Forms<N> {
    /// `watch` gives the forms' subject, whose change gives every row new widgets, and whatever else
    /// they show besides the scene. While it gives `None` the forms are hidden, and left as they are.
    pub(in crate::studio) fn new<S, E>(
        ui: &mut Ui,
        watch: impl Fn(&Ui) -> Option<(S, E)> + 'static,
        describe: impl Fn(&Ui, &Order) -> [Form; N] + 'static,
    ) -> Self
    where
        S: Clone + PartialEq + 'static,
        E: Clone + PartialEq + 'static,
    {
        let sections = std::array::from_fn(|_| (ui.signal(Vec::new()), ui.reserve()));
        let forms = Self { sections, pending: ui.signal(Pending::default()) };
        let causes = move |ui: &Ui| {
            let studio = state(ui);
            let edits = (studio.revision(), studio.adjusting(), studio.adjustment_count);
            watch(ui).map(|(subject, extra)| (subject, studio.interruptions, edits, extra))
        };
        let (mut epoch, mut last, mut order) = (0, (None, 0), Order::default());
        ui.follow(ui.root(), causes, move |ui, causes| {
            let Some((subject, interruptions, ..)) = causes else { return };
            let is_new_subject = last.0.as_ref() != Some(&subject);
            if is_new_subject {
                order = Order::default();
            } else {
                forms.keep_focus(ui);
            }
            // A popup goes with its row, so new rows close it.
            epoch += u64::from(is_new_subject || (interruptions != last.1 && forms.has_popup(ui)));
            last = (Some(subject), interruptions);
            let described = describe(ui, &order);
            forms.show(ui, described, epoch);
            forms.move_focus(ui);
        });
        forms
    }

    /// One of the forms under a title. It is hidden while it has no rows.
    pub(in crate::studio) fn section(self, index: usize, title: &str) -> NewNode<Collapsible> {
        let (rows, list) = self.sections[index];
        Collapsible::new(title).open().visible_if(move |ui| !ui[rows].is_empty()).with_children(
            Panel::column().gap(4.0).padding((0.0, 2.0, 2.0, 8.0)).known_as(list).each(
                rows,
                |row| Rc::clone(&row.key),
                move |ui, row| self.row(ui, row),
            ),
        )
    }

    fn show(self, ui: &mut Ui, forms: [Form; N], epoch: u64) {
        // A field of several lines stays while the user types in it, even if its last line break goes.
        let field = state(ui).adjusting().and_then(|it| ui.downcast::<TextInput>(it));
        let kept = field.filter(|&it| ui[it].kind() == TextInputKind::MultiLine);
        let kept = kept.and_then(|it| ui.name(it)).map(String::from);
        let keyed = |row: Row| {
            let control_key = |Control { name, kind }: &Control| {
                let field = if let ControlKind::Field(field) = kind { Some(field) } else { None };
                ControlKey {
                    name: row.identity.is_none().then(|| name.clone()),
                    kind: discriminant(kind),
                    is_template: field.is_some_and(|it| it.names.is_some()),
                    is_multi_line: field
                        .is_some_and(|it| it.text.contains('\n') || kept.as_ref() == Some(name)),
                }
            };
            let key = RowKey {
                epoch,
                identity: row.identity.clone(),
                label: row.label.clone(),
                depth: row.depth,
                layout: row.layout,
                is_ruled: row.is_ruled,
                controls: row.all_controls().map(control_key).collect(),
            };
            KeyedRow { key: Rc::new(key), row: Rc::new(row) }
        };
        for ((rows, _), form) in self.sections.into_iter().zip(forms) {
            ui[rows] = form.rows.into_iter().map(keyed).collect();
        }
    }

    fn widgets(self, ui: &Ui) -> impl Iterator<Item = NodeId> {
        self.sections.into_iter().flat_map(|(_, list)| ui.subtree(list))
    }

    fn has_popup(self, ui: &Ui) -> bool {
        self.widgets(ui).any(|node| {
            matches!(
                ui.style(node).position,
                Position::Overlay(Overlay { modality: Modality::Popup, .. })
            )
        })
    }

    /// If the coming change removes or hides the focused control, this focuses the row in its place.
    fn keep_focus(self, ui: &mut Ui) {
        let Some(focus) = ui.focused(ui.root()) else { return };
        let place = self.sections.iter().find_map(|&(_, list)| {
            Some((list, ui.children(list).iter().position(|&row| ui.is_within(focus, row))?))
        });
        let Some((list, index)) = place else { return };
        let name = ui.name(focus).map(String::from);
        defer(ui, move |_, ui| {
            let (caret, rows) = (ui[self.pending].caret.take(), ui.children(list));
            let is_lost = !ui.contains(focus) || !ui.is_shown(focus);
            let Some(&row) = rows.get(index).or(rows.last()).filter(|_| is_lost) else { return };
            let namesake = name.and_then(|name| self.find(ui, &name));
            ui.focus(namesake.unwrap_or(row));
            let field = ui.focused(row).and_then(|it| ui.downcast::<TextInput>(it));
            if let Some((field, caret)) = field.zip(caret) {
                ui[field].select(caret..caret);
            }
        });
    }

    /// Focuses the control that an intent has asked for, so that typing replaces its text.
    fn move_focus(self, ui: &mut Ui) {
        let Some(name) = ui[self.pending].focus.take() else { return };
        defer(ui, move |_, ui| {
            let Some(control) = self.find(ui, &name) else { return };
            ui.focus(control);
            ui.downcast::<TextInput>(control).into_iter().for_each(|it| ui[it].select_all());
        });
    }

    fn find(self, ui: &Ui, name: &str) -> Option<NodeId> {
        self.widgets(ui).find(|&node| ui.name(node) == Some(name) && ui.is_shown(node))
    }

    fn row(self, ui: &mut Ui, signal: Signal<KeyedRow>) -> NewNode<Panel> {
        let KeyedRow { key, row } = signal.get(ui);
        let bound = |index| BoundControl { row: signal, index, pending: self.pending };
        let mut controls: Vec<_> = (key.controls.iter().enumerate())
            .map(|(index, it)| bound(index).build(ui, it.is_multi_line))
            .collect();
        let cell = |tool| Panel::row().width(TOOL_WIDTH).with_children(tool);
        let tools = controls.split_off(row.controls.len()).into_iter().map(cell);
        let tools = Panel::row().with_children(tools.collect::<Vec<_>>());
        let line = || Panel::row().gap(4.0).align(Align::Center).min_height(28.0);
        let controls = line().grow(1.0).min_width(0.0).with_children(controls);
        let indent = (INDENT * row.depth as f64).min(LABEL_WIDTH / 2.0);
        let panel = match row.layout {
            Layout::Alone => line().with_children((controls, tools)),
            Layout::Beside => {
                let label = label(ui, bound(0), &row).width(LABEL_WIDTH - indent);
                line().with_children((label, controls, tools))
            }
            Layout::Under => {
                let head = line().with_children((label(ui, bound(0), &row).grow(1.0), tools));
                Panel::column().padding((0.0, 0.0, 0.0, 4.0)).with_children((head, controls))
            }
        };
        let panel = panel.margin((indent, 0.0, 0.0, 0.0));
        match row.is_ruled {
            true => Panel::column()
                .with_children((Separator::new().margin((0.0, 2.0, 0.0, 6.0)), panel)),
            false => panel,
        }
    }
}

/// A row's label. If the row is one number, dragging the label changes it.
fn label(ui: &mut Ui, first: BoundControl, row: &Row) -> NewNode<Label> {
    // A value that is given stands out from those that are left to their defaults.
    let color = move |ui: &Ui| match ui[first.row].row.tools.last().map(|it| &it.kind) {
        Some(ControlKind::Tool(_, Some(_))) => ColorRole::Text,
        _ => ColorRole::TextMuted,
    };
    let is_number = matches!(
        &row.controls[..],
        [Control { kind: ControlKind::Field(TextField { step: Some(_), .. }), .. }]
    );
    let scrub = is_number.then(|| {
        let id = ui.reserve();
        Scrub::default().known_as(id).when_with_state(move |ui, studio: &mut Studio, input| {
            first.handle_input(studio, ui, id.id(), *input);
        })
    });
    let help = move |ui: &Ui| look::plain_help(ui[first.row].row.help);
    Label::new(&*row.label)
        .font_size(12.0)
        .max_lines(2)
        .follow(color, Label::set_color)
        .with_children((
            Tooltip::new("").with_side(Side::Left).follow(help, Tooltip::set_text),
            scrub,
        ))
}
