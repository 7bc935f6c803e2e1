use temblor_core::{Behavior, Context, Description, Ui, View, Widget};

/// Adds to what screen readers are told of its parent. Borrowing it mutably has that done again.
pub(crate) struct Annotation(Box<Annotate>);

type Annotate = dyn Fn(&Ui, &mut Description);

impl Annotation {
    pub(crate) fn new(annotate: impl Fn(&Ui, &mut Description) + 'static) -> Self {
        Self(Box::new(annotate))
    }
}

impl Widget for Annotation {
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
