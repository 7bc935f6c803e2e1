//! Shows that an edit in the studio, and an `assign` in a running scene, cost about the same in
//! scenes of 100 and of 10,000 nodes.
//!
//! Each time runs from the key press to the finished frame, with no screen reader listening. Both
//! scenes have the same nodes in view. The two sizes take turns, so that other work on the machine
//! slows them alike, and the medians are compared. An argument chooses the rows that contain it.

use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use temblor::accesskit;
use temblor::prelude::*;
use temblor::testing::Harness;
use temblor_cli::studio::{self, Memory, Studio};
use temblor_scene::{Action, Builder, Catalog, Component, Document, Each, Node, Value};

const SIZES: [usize; 2] = [100, 10_000];
const ROUNDS: usize = 41;
/// The large scene may take this many times as long as the small one.
const LIMIT: f64 = 1.5;

#[derive(Clone, Copy, Debug)]
enum Shape {
    /// No panel has over ten children.
    Nested,
    /// Every node is a child of the root.
    Flat,
}

/// A scene of `count` nodes, whose root starts with `first`. The rest are mostly `leaf`s.
fn scene(shape: Shape, count: usize, first: Vec<Node>, leaf: impl Fn(usize) -> Node) -> Document {
    let mut root = Node::new("panel").id("page").with("clip", true);
    let mut level: Vec<_> = (0..count - 1 - first.len()).map(leaf).collect();
    if let Shape::Nested = shape {
        // A tenth of the nodes will be panels.
        level.truncate(level.len() * 9 / 10);
        while level.len() > 10 {
            let panel = |nodes: &[Node]| Node { children: nodes.to_vec(), ..Node::new("panel") };
            level = level.chunks(10).map(panel).collect();
        }
    }
    root.children = [first, level].concat();
    Document::new(root).with("size", [480.0, 360.0])
}

/// A running scene with a label for each of `count` items, and a button that appends one more.
fn list(count: usize) -> Harness<()> {
    let append = Action { verb: "append".into(), ..Action::default() };
    let add = Node::new("button").on("click", append.with("variable", "all").with("with", 0.0));
    let mut row = Node::new("label").bind("text", "Row {{ item }}");
    row.each = Some(Box::new(Each::new("item", "all")));
    let items = Value::List((0..count).map(|index| (index as f64).into()).collect());
    let rows = Node::new("scroll_view").with("grow", 1.0).child(row);
    running(&Document::new(Node::new("panel").child(add).child(rows)).variable("all", items))
}

/// The scene, once its first button has been focused and pressed.
fn running(document: &Document) -> Harness<()> {
    let mut ui = Ui::new();
    Builder::new(&Catalog::standard()).build(&mut ui, document).expect("it is valid");
    let mut screen = Harness::new(App::new(ui, ()), (480, 360));
    screen.keys("Tab Enter");
    let window = screen.ui().root();
    screen.app_mut().stop_accessibility(window);
    screen
}

/// Times a press of the focused button in a running scene.
fn press_button(screen: &mut Harness<()>) -> Duration {
    let start = Instant::now();
    screen.keys("Enter");
    let time = start.elapsed();
    screen.advance(Duration::from_secs(1));
    time
}

/// A studio with one node selected, and the keyboard's focus on a control.
struct Desk(Harness<Studio>);

impl Desk {
    fn new(shape: Shape, count: usize) -> Self {
        let free = Node::new("button").id("free").with("text", "Free").with("at", [200.0, 40.0]);
        let first = vec![free.on("click", Action::new("hide", "row_3"))];
        let row = |index| {
            let text = format!("Row {index}");
            let node = match index % 5 {
                0 => Node::use_of("row").with("text", text),
                1 => Node::new("label").bind("text", text + " of {{ n }}"),
                _ => Node::new("label").with("text", text),
            };
            node.id(format!("row_{index}"))
        };
        let document = scene(shape, count, first, row)
            .variable("n", 3.0)
            .component("row", Component::new(Node::new("label")));
        let (catalog, files) = (Catalog::standard(), Memory::default());
        files.put("/scene.json", document.to_json(&catalog));
        let app =
            studio::app(&catalog, files, Some(Path::new("/scene.json"))).expect("it is valid");
        Self(Harness::new(app, (1280, 800)))
    }

    fn prepare(&mut self, id: &str, control: &str) {
        let window = self.0.ui().root();
        self.0.edit(|ui, studio| {
            let path = studio.editor().path_of(id).expect("the scene has it");
            studio.select_all(ui, vec![path]);
        });
        self.0.switch_to(window, (1280, 800));
        self.0.act(control, accesskit::Action::Focus, None);
        self.0.advance(Duration::from_secs(2));
        self.0.app_mut().stop_accessibility(window);
    }

    /// Times some input, which must change the scene.
    fn time(&mut self, input: impl FnOnce(&mut Harness<Studio>)) -> Duration {
        let (revision, start) = (self.0.state().editor().revision(), Instant::now());
        input(&mut self.0);
        let time = start.elapsed();
        assert_ne!(self.0.state().editor().revision(), revision, "the input made no edit");
        time
    }

    fn press(&mut self, key: &str) -> Duration {
        self.time(|screen| _ = screen.keys(key))
    }
}

/// A name, the node that is selected, the control that has the focus, and one round, which leaves
/// the scene as it was.
type Case = (&'static str, &'static str, &'static str, fn(&mut Desk) -> Duration);

const CASES: [Case; 5] = [
    ("set a property", "row_2", "Text", |desk| {
        (desk.time(|screen| screen.type_text("x")), desk.press("Backspace")).0
    }),
    ("nudge", "free", "Canvas", |desk| (desk.press("Right"), desk.press("Left")).0),
    ("insert", "row_2", "Canvas", |desk| (desk.press("Ctrl+D"), desk.press("Ctrl+Z")).0),
    ("delete", "row_2", "Canvas", |desk| (desk.press("Delete"), desk.press("Ctrl+Z")).0),
    ("undo", "row_2", "Canvas", |desk| (desk.press("Delete"), desk.press("Ctrl+Z")).1),
];

/// These are known to take time for the whole scene. They are shown, and not held to the limit.
const WHOLE: [Case; 2] = [
    ("resize the scene", "page", "Canvas", |desk| {
        (desk.press("Ctrl+Right"), desk.press("Ctrl+Z")).0
    }),
    ("write the backup", "free", "Canvas", |desk| {
        desk.press("Right");
        let start = Instant::now();
        desk.0.advance(Duration::from_secs(1));
        (start.elapsed(), desk.press("Ctrl+Z")).0
    }),
];

/// A running scene in which Enter adds to `n`. One label reads that, and each other label has a
/// variable of its own.
fn counter(shape: Shape, count: usize) -> Harness<()> {
    let add =
        Node::new("button").with("text", "Add").on("click", Action::assign("n", "{{ n + 1 }}"));
    let first = vec![add, Node::new("label").bind("text", "{{ n }} cups")];
    let leaf = |index| Node::new("label").bind("text", format!("Row {{{{ v{index} }}}}"));
    let mut document = scene(shape, count, first, leaf).variable("n", 0.0);
    document.variables.extend((0..count).map(|index| (format!("v{index}"), (index as f64).into())));
    running(&document)
}

/// Prints a row, and gives its ratio.
fn compare<T>(
    name: &str,
    pair: &mut [T; 2],
    count: usize,
    round: impl Fn(&mut T) -> Duration,
) -> f64 {
    let rounds: Vec<_> = (0..count).map(|_| pair.each_mut().map(&round)).collect();
    let [small, large] = [0, 1].map(|size| {
        let mut times: Vec<_> = rounds.iter().map(|times| times[size]).collect();
        times.sort_unstable();
        times[count / 2].as_secs_f64() * 1e3
    });
    println!("{name:<26}{small:>9.3} ms{large:>11.3} ms{:>8.2}", large / small);
    large / small
}

fn main() -> ExitCode {
    let filter = std::env::args().skip(1).find(|it| !it.starts_with('-')).unwrap_or_default();
    println!("{:<26}{:>12}{:>14}{:>8}", "", "100 nodes", "10,000 nodes", "ratio");
    let mut ratios = Vec::new();
    for shape in [Shape::Nested, Shape::Flat] {
        let chosen = |case| Some(format!("{shape:?}: {case}")).filter(|it| it.contains(&filter));
        let mut desks = None;
        let mut run = |(case, id, control, round): Case, count| {
            let name = chosen(case)?;
            let desks = desks.get_or_insert_with(|| SIZES.map(|size| Desk::new(shape, size)));
            desks.iter_mut().for_each(|desk| desk.prepare(id, control));
            Some((compare(&name, desks, count, round), name))
        };
        ratios.extend(CASES.into_iter().filter_map(|case| run(case, ROUNDS)));
        if let Some(name) = chosen("assign") {
            let mut screens = SIZES.map(|size| counter(shape, size));
            let ratio = compare(&name, &mut screens, ROUNDS, press_button);
            for screen in &mut screens {
                screen.switch_to(screen.ui().root(), (480, 360));
                assert!(screen.shows(&*format!("{} cups", ROUNDS + 1)));
            }
            ratios.push((ratio, name));
        }
        if let Shape::Nested = shape {
            WHOLE.into_iter().for_each(|case| _ = run(case, 5));
        }
    }
    if "append to a list".contains(&filter) {
        // Every copy's bindings run again, so this is shown and not held to the limit.
        compare("append to a list", &mut SIZES.map(list), ROUNDS, press_button);
    }
    ratios.retain(|(ratio, _)| *ratio > LIMIT);
    ratios.iter().for_each(|(_, name)| println!("Over the limit of {LIMIT}: {name}"));
    if ratios.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
