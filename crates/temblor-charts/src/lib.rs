//! Temblor's charts: lines, areas, bars, scatters, histograms and sparklines.
//!
//! A chart is made in four steps, each in a module of its own:
//!
//! | Module | Turns | Into |
//! | --- | --- | --- |
//! | `data` | Points | A list that is cheap to copy, and knows the extremes of any stretch of itself |
//! | `content` | Series | Layers, which are sorted, binned and stacked |
//! | `axis` | Values | Pixels, ticks and text |
//! | `marks` | Layers | Shapes, of which there are never many more than the plot has columns of pixels |

// What `#[properties]` writes names the core as `temblor`.
extern crate temblor_core as temblor;

mod axis;
mod chart;
mod content;
mod data;
mod marks;
mod series;
mod sparkline;

pub use axis::{ChartAxis, ChartFormat, ChartScale, ChartTimeZone};
pub use chart::{Chart, ChartBuilder, ChartSeriesToggled, ChartViewChanged};
pub use data::ChartData;
pub use series::{ChartKind, ChartSeries};
pub use sparkline::{Sparkline, SparklineBuilder};
