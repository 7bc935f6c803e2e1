use temblor_core::{Behavior, Context, Description, Ui, View, Widget};

/// Adds to what screen readers are told of its parent. Each update has the parent described again.
pub(crate) struct ExtraDescription(Box<Describe>);

type Describe = dyn Fn(&Ui, &mut Description);

impl ExtraDescription {
    pub(crate) fn new(describe: impl Fn(&Ui, &mut Description) + 'static) -> Self {
        Self(Box::new(describe))
    }
}

impl Widget for ExtraDescription {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR | Behavior::LISTENS_TO_PARENT
    }

    fn update(&mut self, _: &mut Context) {
        // An update leads to a new description by itself, and nothing needs laying out.
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        (self.0)(view.ui(), description);
    }
}
