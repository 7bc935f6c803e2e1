use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use temblor::Selection;

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_selection_behaves_as_a_set_and_has_one_form(
        edits in prop::collection::vec((any::<bool>(), 0..30_usize, 0..30_usize), 0..20),
    ) {
        let (mut selection, mut set) = (Selection::default(), BTreeSet::new());
        for (inserts, start, end) in edits {
            if inserts {
                selection.insert(start..end);
                set.extend(start..end);
            } else {
                selection.remove(start..end);
                set.retain(|row| !(start..end).contains(row));
            }
        }
        prop_assert!((0..31).all(|row| selection.contains(row) == set.contains(&row)));
        prop_assert_eq!(selection.len(), set.len());
        prop_assert_eq!(selection, set.into_iter().collect::<Selection>());
    }
}
