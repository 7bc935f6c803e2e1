//! The word lists that line breaking needs: those of Thai, Lao, Khmer and Burmese.
//!
//! Parley's own set also has 2 MB of Chinese and Japanese words. Those languages wrap by rule, and the
//! list serves only parley's word selection, which Temblor does not use.

use icu_provider::prelude::*;
use icu_segmenter::provider::{
    Baked, SegmenterDictionaryAutoV1 as ChineseAndJapanese,
    SegmenterDictionaryExtendedV1 as SoutheastAsian,
};

pub(super) struct Dictionaries;

impl DataProvider<SoutheastAsian> for Dictionaries {
    fn load(&self, request: DataRequest) -> Result<DataResponse<SoutheastAsian>, DataError> {
        Baked.load(request)
    }
}

impl DataProvider<ChineseAndJapanese> for Dictionaries {
    /// A missing list makes a debug build print a warning for each run of text, and an empty one makes
    /// it panic. So the Lao list stands in, and finds no words.
    fn load(&self, _: DataRequest) -> Result<DataResponse<ChineseAndJapanese>, DataError> {
        const LAO: &DataMarkerAttributes = DataMarkerAttributes::from_str_or_panic("laodict");
        let id = DataIdentifierBorrowed::for_marker_attributes(LAO);
        let request = DataRequest { id, ..DataRequest::default() };
        DataProvider::<SoutheastAsian>::load(self, request).map(DataResponse::cast)
    }
}
