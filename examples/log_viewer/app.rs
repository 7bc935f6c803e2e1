//! The viewer's window: its actions, its table and the task that fills that.

use std::path::PathBuf;
use std::sync::Arc;

use temblor::ColorScheme;
use temblor::prelude::*;

use super::data::{self, Histogram, Level, Log, Reading};
use super::search::{Filter, Search};

#[derive(Clone, Copy)]
struct Viewer {
    /// With none, it makes up a log.
    path: Signal<Option<PathBuf>>,
    /// It counts the times that a file has been opened, so that the same one can be tried again.
    openings: Signal<u32>,
    log: Signal<Arc<Log>>,
    histogram: Signal<Histogram>,
    progress: Signal<Option<f64>>,
    error: Signal<String>,
    summary: Signal<LiveSummary>,
    selected: Signal<Option<usize>>,
    follows: Signal<bool>,
    wraps: Signal<bool>,
    theme: Signal<String>,
    search: Search,
    table: Handle<LiveTable<Log>>,
    field: Handle<TextInput>,
}

pub fn viewer(ui: &mut Ui, settings: SettingsFile, path: Option<PathBuf>) -> NewNode<Panel> {
    let root = ui.root();
    settings.keep_window(ui, "window", root);
    let viewer = Viewer {
        path: ui.signal(path),
        openings: ui.signal(0),
        log: ui.signal(Arc::default()),
        histogram: ui.signal(Histogram::default()),
        progress: ui.signal(None),
        error: ui.signal(String::new()),
        summary: ui.signal(LiveSummary::default()),
        selected: ui.signal(None),
        follows: ui.signal(true),
        wraps: settings.signal(ui, "wrap", true),
        theme: settings.signal(ui, "theme", String::from("System")),
        search: Search::new(ui, settings),
        table: ui.reserve(),
        field: ui.reserve(),
    };
    ui.on(root, move |ui, FileDropped(path): &FileDropped| viewer.open(ui, path.clone()));
    ui.follow(
        root,
        move |ui| viewer.theme.get(ui),
        |ui, name| {
            let scheme = [("Light", ColorScheme::Light), ("Dark", ColorScheme::Dark)]
                .into_iter()
                .find(|it| it.0 == name);
            ui.set_theme(scheme.map(|(_, scheme)| Theme::for_scheme(scheme)));
        },
    );

    let columns = settings.signal(ui, "columns", ColumnLayout::default());
    let panes = Splitter::column("Height of the details")
        .two_way(settings.signal(ui, "panes", PaneSizes::default()))
        .with_children((viewer.table().two_way(columns).grow(1.0), viewer.details().height(130.0)));
    Panel::column().grow(1.0).with_children((
        viewer.commands(ui),
        viewer.search.timeline(viewer.histogram).margin((12.0, 4.0)),
        panes.grow(1.0),
        viewer.status_bar(),
    ))
}

impl Viewer {
    fn open(self, ui: &mut Ui, path: PathBuf) {
        ui[self.path] = Some(path);
        ui[self.openings] += 1;
        ui[self.search.period] = None;
        ui[self.follows] = true;
    }

    /// The menu bar and the toolbar.
    fn commands(self, ui: &mut Ui) -> (MenuBar<()>, NewNode<Toolbar>) {
        let (root, search) = (ui.root(), self.search);
        let chooser = FileDialog::open().when(move |ui, answer: &FileAnswer| match answer {
            FileAnswer::Chosen(paths) => self.open(ui, paths[0].clone()),
            FileAnswer::Cancelled => {}
            FileAnswer::Unavailable => {
                MessageDialog::new("There is no file dialog", "Drop a file on the window.")
                    .show(ui);
            }
        });
        let chooser = ui.add(root, chooser);
        let [open, quit, copy, find, clear, regex, case, follow, wrap, palette] = [
            Action::running("Open…", move |ui| ui[chooser].show())
                .with_icon(lucide::FOLDER_OPEN)
                .shortcut(Shortcut::command('o')),
            Action::running("Quit", Ui::quit).shortcut(Shortcut::command('q')),
            Action::running("Copy rows", move |ui| ui[self.table].copy_selection())
                .with_icon(Icon::Copy)
                .disabled_if(move |ui| ui[self.selected].is_none()),
            Action::running("Find", move |ui| ui.focus(self.field))
                .shortcut(Shortcut::command('f')),
            Action::running("Clear the filters", move |ui| search.clear(ui))
                .with_icon(lucide::FUNNEL_X)
                .shortcut(Shortcut::command('k'))
                .disabled_if(move |ui| search.filter(ui) == Filter::default()),
            Action::toggle("Regular expression", search.is_regex)
                .with_icon(lucide::REGEX)
                .into_node(),
            Action::toggle("Match case", search.matches_case)
                .with_icon(lucide::CASE_SENSITIVE)
                .into_node(),
            Action::toggle("Follow", self.follows)
                .with_icon(lucide::ARROW_DOWN_TO_LINE)
                .shortcut(Shortcut::command('t')),
            Action::toggle("Wrap the details", self.wraps).into_node(),
            CommandPalette::action().into_node(),
        ]
        .map(|action| ui.add(root, action));
        let themes = ["System", "Light", "Dark"].map(|name| {
            ui.add(root, Action::choice(name, self.theme, name.into()).with_category("Theme"))
        });

        let menus = [
            MenuItem::actions("File", &[&[open], &[quit]]),
            MenuItem::actions("Edit", &[&[copy], &[find, regex, case, clear]]),
            MenuItem::actions("View", &[&[follow, wrap], &themes, &[palette]]),
        ];
        let height = ui.theme().control_height;
        let tools = Toolbar::new("Tools").with_children((
            ActionButton::new(open),
            search.field(ui).known_as(self.field).height(height).grow(1.0),
            [regex, case].map(ActionButton::new),
            search.level_chips().min_width(220.0),
            ActionButton::new(clear),
            Separator::new(),
            ActionButton::new(follow).labelled(),
        ));
        (MenuBar::new("Main menu", menus), tools)
    }

    fn table(self) -> NewNode<LiveTable<Log>> {
        let bind_badge = |badge: &mut Badge, log: &Log, index| {
            let level = log.entry(index).level;
            let kinds =
                [BadgeKind::Neutral, BadgeKind::Accent, BadgeKind::Warning, BadgeKind::Danger];
            badge.set_text(level.name());
            badge.set_kind(kinds[level as usize]);
        };
        let columns = [
            Column::new("Line")
                .fitted()
                .align(TextAlign::End)
                .live(|_: &Log, index| (index + 1).to_string().into()),
            Column::new("Time")
                .width(200.0)
                .live(|log: &Log, index| log.entry(index).time_text().into())
                .sorted_by(|log, index| log.entry(index).time),
            Column::new("Level")
                .width(96.0)
                .live(|log: &Log, index| log.entry(index).level.name().into())
                .sorted_by(|log, index| log.entry(index).level)
                .widget(|| Badge::new("").width(68.0), bind_badge),
            Column::new("Message").live(|log: &Log, index| log.message(index).into()),
        ];
        let apply = |table: &mut LiveTable<Log>, filter: Filter| {
            let marks = filter.clone();
            table.set_highlighter(move |_, text| marks.matches(text));
            match filter == Filter::default() {
                true => table.clear_filter(),
                false => table.set_filter(move |log, index| filter.admits(log, index)),
            }
        };
        let is_quiet = |log: &Log, index| log.entry(index).level == Level::Debug;
        Table::live("Log", self.log, columns)
            .with_record_look(move |log, index| {
                is_quiet(log, index).then(|| Look::new().color(ColorRole::TextMuted))
            })
            .multi_select()
            .with_row_menu()
            .with_empty_text("The log is empty")
            .follow(move |ui| self.search.filter(ui), apply)
            .follow(move |ui| self.error.get(ui), LiveTable::set_error)
            .when(move |ui, &summary: &LiveSummary| ui[self.summary] = summary)
            .two_way(self.selected)
            .two_way(self.follows)
            .known_as(self.table)
    }

    fn details(self) -> NewNode<CodeView> {
        let line = move |ui: &Ui| {
            let index = ui[self.selected].filter(|&index| index < ui[self.log].row_count());
            index.map(|index| ui[self.log].line(index)).unwrap_or_default()
        };
        CodeView::new("Details")
            .without_line_numbers()
            .follow(line, CodeView::set_text)
            .follow(move |ui| self.search.filter(ui).matches(&line(ui)), CodeView::set_highlights)
            .follow(move |ui| ui[self.wraps], CodeView::set_wrapping)
    }

    fn status_bar(self) -> NewNode<StatusBar> {
        let name = move |ui: &Ui| {
            let name = ui[self.path].as_ref().and_then(|path| path.file_name());
            name.map_or("A made-up log".into(), |name| name.display().to_string())
        };
        let count = move |ui: &Ui| {
            let LiveSummary { shown, total, .. } = ui[self.summary];
            let [some, all] = [shown, total].map(|it| ui.locale().format_number(it as f64, 0));
            if shown == total { format!("{all} lines") } else { format!("{some} of {all} lines") }
        };
        // Each file has a bar of its own. When that goes, the task that reads the file ends with it.
        let loader = move |_: &mut Ui, _: &u32| {
            ProgressBar::new("Loading", 0.0)
                .width(160.0)
                .follow(move |ui| ui[self.progress].unwrap_or(0.0), ProgressBar::set_value)
                .visible_if(move |ui| ui[self.progress].is_some())
                .when_added(move |ui, bar| self.load(ui, bar.id()))
        };
        StatusBar::following(name)
            .child_for(move |ui| ui[self.openings], loader)
            .with_children(Label::following(count).tabular())
    }

    fn load(self, ui: &mut Ui, owner: NodeId) {
        let path = self.path.get(ui);
        ui[self.error].clear();
        let read = move |task: &TaskContext| {
            let tell = |reading: &Reading| {
                task.set(self.log, Arc::clone(&reading.log));
                task.set(self.histogram, reading.histogram.clone());
                task.set(self.progress, reading.progress);
            };
            let Some(path) = path else {
                data::make_up(|| task.is_cancelled(), tell);
                return Ok(());
            };
            data::follow(&path, || task.is_cancelled(), tell).map_err(|error| {
                tell(&Reading::default());
                format!("Cannot read {}: {error}", path.display())
            })
        };
        ui.spawn(owner, read, move |ui, outcome| {
            ui[self.error] =
                outcome.unwrap_or_else(|panic| Err(panic.to_string())).err().unwrap_or_default();
        });
    }
}
