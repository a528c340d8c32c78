//! Shows a profile: as tables, as JSON, and as a trace for Chrome and Perfetto.

use std::time::Duration;

use serde_json::{Value as Json, json};
use shlo_fast::profile::{Event, Profile, Site};

use crate::units::seconds;

/// Each table shows this many of its slowest rows.
const ROWS: usize = 15;

pub(crate) fn tables(profile: &Profile) -> String {
    let total =
        profile.sites.iter().map(|site| site.time).sum::<Duration>().max(Duration::from_nanos(1));
    let table = |title: &str, sites: Vec<Site>, label: &dyn Fn(&Site) -> String| {
        let row = |site: &Site| {
            let (time, share) =
                (seconds(site.time.as_secs_f64()), 100.0 * site.time.div_duration_f64(total));
            format!("{time:>10} {share:>5.1}% {:>8}  {}\n", site.runs, label(site))
        };
        format!("{:>10} {:>6} {:>8}  {title}\n", "time", "share", "runs")
            + &sites.iter().take(ROWS).map(row).collect::<String>()
    };
    let place = |Site { name, location, .. }: &Site| {
        let origin = location.origin().map(|origin| format!("  {origin}")).unwrap_or_default();
        format!("{}:{}  {name}{origin}", location.file(), location.line())
    };
    table("op", profile.by_op(), &|site| site.name.clone())
        + "\n"
        + &table("source line", profile.by_line(), &place)
}

pub(crate) fn to_json(profile: &Profile) -> Json {
    let by_op = |site: &Site| json!({ "op": site.name, "runs": site.runs, "seconds": site.time.as_secs_f64() });
    let by_line = |site: &Site| {
        let mut row = by_op(site);
        row["line"] = site.location.line().into();
        row
    };
    json!({
        "by_op": profile.by_op().iter().map(by_op).collect::<Json>(),
        "by_line": profile.by_line().iter().map(by_line).collect::<Json>(),
    })
}

/// The Trace Event Format, whose times are in microseconds.
pub(crate) fn chrome_trace(profile: &Profile) -> String {
    let event = |&Event { site, thread, start, duration }: &Event| {
        let (Site { name, location, .. }, micros) =
            (&profile.sites[site], |time: Duration| time.as_secs_f64() * 1e6);
        let args = json!({ "line": location.line() });
        json!({ "name": name, "ph": "X", "pid": 0, "tid": thread, "ts": micros(start), "dur": micros(duration), "args": args }).to_string()
    };
    format!(
        "{{\"traceEvents\": [\n{}\n]}}\n",
        profile.events.iter().map(event).collect::<Vec<_>>().join(",\n")
    )
}
