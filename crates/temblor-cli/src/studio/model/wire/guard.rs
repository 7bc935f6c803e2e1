use temblor_scene::{Kind, Property, Test, Value};

use super::Target;
use crate::studio::model::Editor;

/// The condition of a [`Wire`](super::Wire).
#[derive(Clone, Debug, PartialEq)]
pub enum Guard {
    /// A test of a node.
    Property(PropertyTest),
    /// A template that must be true.
    Template(String),
}

/// A test of one of a node's properties.
#[derive(Clone, Debug, PartialEq)]
pub struct PropertyTest {
    /// The node to look at.
    pub target: Target,
    /// The property to look at, if not the widget's value.
    pub property: Option<String>,
    /// What must be true of it.
    pub test: Test,
}

impl Guard {
    /// A test of a node's value, for an [`Edit::Wire`](crate::studio::model::Edit::Wire) to repair if it
    /// does not suit the node.
    pub fn on(target: impl Into<Target>) -> Self {
        Self::Property(PropertyTest {
            target: target.into(),
            property: None,
            test: Test::Empty(true),
        })
    }

    pub(super) fn repaired(self, editor: &Editor, owner: &[usize]) -> Option<Self> {
        match self {
            Self::Property(it) if !it.target.is_in_reach(editor, owner) => None,
            Self::Property(it) => it.repaired(editor).map(Self::Property),
            template @ Self::Template(_) => Some(template),
        }
    }
}

impl PropertyTest {
    /// The properties that it could look at.
    pub fn properties<'a>(&self, editor: &'a Editor) -> Vec<&'a Property> {
        let all = self.target.widget(editor).into_iter().flat_map(|widget| &widget.properties);
        all.filter(|property| property.is_readable()).collect()
    }

    /// The property that it looks at.
    pub fn subject<'a>(&self, editor: &'a Editor) -> Option<&'a Property> {
        let name = self.property.as_deref().or(self.target.widget(editor)?.value)?;
        self.properties(editor).into_iter().find(|property| property.name == name)
    }

    /// One of each sort of test that suits the property, with the present operand where that fits.
    pub fn tests(&self, editor: &Editor) -> Vec<Test> {
        let Some(subject) = self.subject(editor) else { return Vec::new() };
        let operand = (!matches!(self.test, Test::Empty(_))).then(|| self.test.entry().1);
        let mut values =
            operand.into_iter().chain(self.target.resolved(editor).remove(subject.name));
        let value =
            values.find(|it| subject.kind.check(it).is_ok()).unwrap_or(subject.kind.example());
        let bound = self.test.entry().1.as_number().or(value.as_number()).unwrap_or(0.0);
        let all = [
            Test::Empty(true),
            Test::Empty(false),
            Test::Equals(value.clone()),
            Test::NotEquals(value),
            Test::Above(bound),
            Test::Below(bound),
        ];
        all.into_iter().filter(|test| suits(test, subject)).collect()
    }

    fn repaired(mut self, editor: &Editor) -> Option<Self> {
        if self.subject(editor).is_none() {
            self.property = None;
        }
        if self.subject(editor).is_none() {
            self.property = Some(self.properties(editor).first()?.name.to_owned());
        }
        if !suits(&self.test, self.subject(editor)?) {
            let tests = self.tests(editor);
            let same_sort = |test: &&Test| test.entry().0 == self.test.entry().0;
            self.test = tests.iter().find(same_sort).or(tests.first())?.clone();
        }
        Some(self)
    }
}

fn suits(test: &Test, property: &Property) -> bool {
    match test {
        Test::Empty(_) => {
            property.default.is_none() || matches!(property.kind, Kind::Text | Kind::List(_))
        }
        Test::Equals(value) | Test::NotEquals(value) => property.kind.check(value).is_ok(),
        Test::Above(_) | Test::Below(_) => property.kind.is_sort_of(&Value::Number(0.0)),
    }
}
