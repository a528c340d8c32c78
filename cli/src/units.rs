//! Quantities as people read them.

/// `1.50 MB` from `(1.5e6, "B")`.
pub(crate) fn metric(mut value: f64, unit: &str) -> String {
    if value < 1000.0 {
        return format!("{value:.0} {unit}").trim_end().to_owned();
    }
    for prefix in ["k", "M", "G", "T", "P", "E"] {
        value /= 1000.0;
        if value < 1000.0 {
            return format!("{value:.2} {prefix}{unit}");
        }
    }
    format!("{value:.2e} E{unit}")
}

pub(crate) fn seconds(value: f64) -> String {
    match value {
        1.0.. => format!("{value:.2} s"),
        1e-3.. => format!("{:.2} ms", value * 1e3),
        _ => format!("{:.2} µs", value * 1e6),
    }
}
