//! What a control asks for, and how the studio carries that out.

use std::rc::Rc;

use temblor::prelude::*;

use crate::studio::Studio;
use crate::studio::model::{Edit, Editor, Refusal, Site};

type Plan = dyn Fn(&Editor) -> Result<Intent, Refusal>;
type Work = dyn Fn(&mut Studio, &mut Ui) -> Result<(), Refusal>;

#[derive(Clone)]
pub(in crate::studio) enum Intent {
    Edit(Rc<Edit>),
    /// What is worked out only when it is wanted.
    Later(Rc<Plan>),
    /// Something that is not an edit, such as opening a component.
    Run(Rc<Work>),
    /// Gives the focus to the control of this name, once the form shows what was done.
    Focus(String),
    /// Several, in turn, until one is refused.
    All(Vec<Intent>),
    /// The first, or if that is refused, the second.
    Either(Rc<[Intent; 2]>),
}

/// What remains to be done when a form has been described anew.
#[derive(Default)]
pub(super) struct Pending {
    /// Where the caret goes in the field that is about to replace the focused one.
    pub caret: Option<usize>,
    /// The name of the control that is to get the focus.
    pub focus: Option<String>,
}

impl From<Edit> for Intent {
    fn from(edit: Edit) -> Self {
        Self::Edit(Rc::new(edit))
    }
}

impl Intent {
    pub(in crate::studio) fn later(
        plan: impl Fn(&Editor) -> Result<Self, Refusal> + 'static,
    ) -> Self {
        Self::Later(Rc::new(plan))
    }

    /// An edit that is worked out only when it is wanted.
    pub(in crate::studio) fn edit(
        plan: impl Fn(&Editor) -> Result<Edit, Refusal> + 'static,
    ) -> Self {
        Self::later(move |editor| plan(editor).map(Self::from))
    }

    pub(in crate::studio) fn run(work: impl Fn(&mut Studio, &mut Ui) + 'static) -> Self {
        Self::Run(Rc::new(move |studio, ui| {
            work(studio, ui);
            Ok(())
        }))
    }

    /// The edit that deletes something, or if it has `users`, a report of them.
    pub(in crate::studio) fn unless_used(name: &str, users: Vec<Site>, deletion: Edit) -> Self {
        let name = name.to_owned();
        match users.is_empty() {
            true => deletion.into(),
            false => Self::run(move |studio, ui| studio.report_uses(ui, &name, &users)),
        }
    }

    pub(in crate::studio) fn then(self, next: Self) -> Self {
        Self::All(vec![self, next])
    }

    pub(in crate::studio) fn or(self, other: Self) -> Self {
        Self::Either(Rc::new([self, other]))
    }

    pub(in crate::studio) fn then_focus(self, control: impl Into<String>) -> Self {
        self.then(Self::Focus(control.into()))
    }

    /// Carries it out as a step of its own in the history.
    pub(super) fn commit(&self, studio: &mut Studio, ui: &mut Ui, pending: Signal<Pending>) {
        studio.finish_adjustment(ui);
        studio.interrupt(ui);
        if let Err(refusal) = self.perform(studio, ui, pending) {
            studio.notify(ui, ToastKind::Warning, refusal.0);
        }
    }

    /// Carries one out as part of an adjustment in the widget `source`.
    pub(super) fn adjust(
        intent: Result<Self, Refusal>,
        studio: &mut Studio,
        ui: &mut Ui,
        source: NodeId,
        pending: Signal<Pending>,
    ) {
        studio.adjust_with(ui, source, |studio, ui| intent?.perform(studio, ui, pending));
    }

    fn perform(
        &self,
        studio: &mut Studio,
        ui: &mut Ui,
        pending: Signal<Pending>,
    ) -> Result<(), Refusal> {
        match self {
            Self::Edit(edit) => studio.project.editor_mut().apply(edit),
            Self::Later(plan) => plan(studio.editor())?.perform(studio, ui, pending),
            Self::Run(work) => work(studio, ui),
            Self::Focus(control) => {
                ui[pending].focus = Some(control.clone());
                Ok(())
            }
            Self::Either(both) => both[0]
                .perform(studio, ui, pending)
                .or_else(|_| both[1].perform(studio, ui, pending)),
            Self::All(all) => all.iter().try_for_each(|it| it.perform(studio, ui, pending)),
        }
    }
}
