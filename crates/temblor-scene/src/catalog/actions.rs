//! The actions that do not depend on the type of widget.

use std::rc::Rc;
use std::time::Duration;

use temblor::{NodeId, Position, ScreenStack, Ui};

use crate::describe::Record;
use crate::describe::codec::{LARGEST, fraction, milliseconds};
use crate::{ActionType, Assets, Field, Kind, Properties, Property, Role, Value};

/// The actions for any widget with this role and these properties.
pub(crate) fn targeted(role: Role, properties: &[Property]) -> Vec<ActionType> {
    let mut actions = vec![
        plain("show", "Makes it visible.", |ui, node| ui.set_visible(node, true)),
        plain("hide", "Hides it.", |ui, node| ui.set_visible(node, false)),
        plain("toggle", "Hides it if it is visible, and shows it if not.", |ui, node| {
            ui.set_visible(node, !ui.is_visible(node));
        }),
        plain("enable", "Lets it take input.", |ui, node| ui.set_disabled(node, false)),
        plain("disable", "Stops it taking input.", |ui, node| ui.set_disabled(node, true)),
        plain("pause", "Stops its time.", |ui, node| ui.set_subtree_paused(node, true)),
        plain("resume", "Lets its time go on.", |ui, node| ui.set_subtree_paused(node, false)),
        plain("remove", "Takes it out of the scene.", |ui, node| ui.remove(node)),
    ];
    if role != Role::Decorator {
        actions.push(plain("focus", "Gives it the keyboard.", |ui, node| ui.focus(node)));
        let help = "Brings up this screen of a `screen_stack`, or the one that it is on. It hides the screens after that.";
        actions.push(plain("go_to", help, go_to));
        actions.push(crate::widgets::impulse());
        actions.push(plain("reveal", "Scrolls it into view.", |ui, node| ui.reveal(node)));
    }
    let settable = || properties.iter().filter(|property| property.settable);
    actions.extend(on_property("set", "Changes a property.", settable(), None, set));
    actions.extend(crate::widgets::tween_action(settable()));
    let numbers = settable().filter(|property| {
        property.is_readable() && matches!(property.kind, Kind::Number(_) | Kind::Whole(_))
    });
    let amount = Field::new("amount", "How much to add.", Kind::Number(-LARGEST..=LARGEST));
    let help = "Adds to a number, as far as its range allows.";
    actions.extend(on_property("add", help, numbers, Some(amount.required()), add));
    actions
}

/// The actions with no target.
pub(super) fn untargeted() -> Vec<ActionType> {
    let action = |name, help, arguments| ActionType { name, help, arguments, run: None };
    let variable = |help| Field::new("variable", help, Kind::Variable).required();
    let name = Field::new("name", "What it is known by.", Kind::Text).required();
    let values = Field::new("with", "A record of values to send with it.", Kind::Template);
    let to = Field::new("to", "Its new value.", Kind::Template).required();
    let item = Field::new("with", "The new item.", Kind::Template).required();
    let message = Field::new("with", "What they say.", Kind::Template).required();
    vec![
        action(
            "emit",
            "Tells Rust code, and the use of the component that it is in.",
            vec![name, values],
        ),
        action("assign", "Gives a variable a value.", vec![variable("What to change."), to]),
        action("append", "Adds an item to the end of a list.", vec![variable("The list."), item]),
        action("delete", "Takes an item out of its list.", vec![variable("The item.")]),
        action("reset", "Gives every variable its first value.", Vec::new()),
        action("announce", "Has screen readers say something.", vec![message]),
        action("rumble", "Has the gamepad rumble.", rumble().fields().cloned().collect()),
        action(
            "forget_visitor",
            "Empties the fields, the clipboard and the focus, and closes what is open.",
            Vec::new(),
        ),
        action("blank_screen", "Turns the screen black, until the next input.", Vec::new()),
        action("quit", "Ends the app.", Vec::new()),
    ]
}

/// The strength and the length of a rumble.
pub(crate) fn rumble() -> Record<(f64, Duration)> {
    Record::new(|| (1.0, Duration::from_millis(200)))
        .member("strength", "How strong it is.", fraction(), (|it| &it.0, |it| &mut it.0))
        .member("duration_ms", "How long it lasts.", milliseconds(), (|it| &it.1, |it| &mut it.1))
}

fn plain(name: &'static str, help: &'static str, run: fn(&mut Ui, NodeId)) -> ActionType {
    let run = Rc::new(move |ui: &mut Ui, node, _: &Properties, _: &Assets| run(ui, node));
    ActionType { name, help, arguments: Vec::new(), run: Some(run) }
}

/// An action that gives one of `properties` the value that `next` works out, if there are any.
fn on_property<'a>(
    name: &'static str,
    help: &'static str,
    properties: impl Iterator<Item = &'a Property>,
    operand: Option<Field>,
    next: fn(&Ui, NodeId, &Property, &Properties) -> Option<Value>,
) -> Option<ActionType> {
    let properties: Vec<Property> = properties.cloned().collect();
    properties.first()?;
    let names = Kind::Choice(properties.iter().map(|property| property.name).collect());
    let which = Field::new("property", "The key to change.", names).required();
    let run = move |ui: &mut Ui, node, arguments: &Properties, assets: &Assets| {
        let name = arguments.get("property").and_then(Value::as_text);
        if let Some(property) = properties.iter().find(|property| Some(property.name) == name)
            && let Some(value) = next(ui, node, property, arguments)
        {
            property.write(ui, node, value, assets);
        }
    };
    let arguments = [which].into_iter().chain(operand).collect();
    Some(ActionType { name, help, arguments, run: Some(Rc::new(run)) })
}

/// A stack shows its last visible screen. The screens before the new one stay as they are, so that
/// hiding it goes back to where the user was.
fn go_to(ui: &mut Ui, node: NodeId) {
    let lineage: Vec<_> = ui.lineage(node).collect();
    for pair in lineage.windows(2) {
        let (screen, stack) = (pair[0], pair[1]);
        if ui.downcast::<ScreenStack>(stack).is_none() {
            continue;
        }
        let is_screen = |&child: &NodeId| {
            !ui.is_decorator(child) && !matches!(ui.style(child).position, Position::Overlay(_))
        };
        let later = ui.children(stack).iter().copied().skip_while(|&it| it != screen).skip(1);
        for later in Vec::from_iter(later.filter(is_screen)) {
            ui.set_visible(later, false);
        }
        ui.set_visible(screen, true);
    }
}

fn set(_: &Ui, _: NodeId, _: &Property, arguments: &Properties) -> Option<Value> {
    arguments.get("value").cloned()
}

fn add(ui: &Ui, node: NodeId, property: &Property, arguments: &Properties) -> Option<Value> {
    let (Kind::Number(range) | Kind::Whole(range)) = &property.kind else { return None };
    let present = property.read(ui, node).and_then(|value| value.as_number()).unwrap_or(0.0);
    // Rounded, so that ten steps of 0.1 equal 1 for a condition.
    let sum = ((present + arguments.get("amount")?.as_number()?) * 1e9).round() / 1e9;
    Some(sum.clamp(*range.start(), *range.end()).into())
}
