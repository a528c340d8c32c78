//! How much memory the machine, or the container on it, has, and how much this process takes.

use std::fs::read_to_string;
use std::path::Path;

/// The least of the physical memory, the limits of this process's control groups and its `ulimit -v`,
/// where the system tells them as Linux does.
pub fn memory() -> Option<usize> {
    let physical = read_to_string("/proc/meminfo").ok().and_then(|text| field(&text, "MemTotal:"));
    let address_space =
        read_to_string("/proc/self/limits").ok().and_then(|text| address_space(&text));
    let groups = read_to_string("/proc/self/cgroup").unwrap_or_default();
    [physical, address_space, group_limit(Path::new("/sys/fs/cgroup"), &groups)]
        .into_iter()
        .flatten()
        .min()
}

/// The memory that this process has written to; mapped files do not count.
#[cfg(feature = "cli")]
pub(crate) fn memory_in_use() -> Option<usize> {
    field(&read_to_string("/proc/self/status").ok()?, "RssAnon:")
}

fn address_space(limits: &str) -> Option<usize> {
    let line = limits.lines().find_map(|line| line.strip_prefix("Max address space"))?;
    line.split_whitespace().next()?.parse().ok()
}

/// The bytes on the line `name 16 kB`.
fn field(text: &str, name: &str) -> Option<usize> {
    let line = text.lines().find_map(|line| line.strip_prefix(name))?;
    line.trim().strip_suffix(" kB")?.parse::<usize>().ok()?.checked_mul(1024)
}

/// A group is bound by its own limit and by those of the groups above it.
fn group_limit(root: &Path, groups: &str) -> Option<usize> {
    let limit_of = |line: &str| {
        let (hierarchy, file, group) = match line.splitn(3, ':').collect::<Vec<_>>()[..] {
            [_, "", group] => ("", "memory.max", group),
            [_, "memory", group] => ("memory", "memory.limit_in_bytes", group),
            _ => return None,
        };
        let read = |group: &Path| read_to_string(root.join(hierarchy).join(group).join(file)).ok();
        let ancestors = Path::new(group.trim_start_matches('/')).ancestors();
        ancestors.filter_map(|group| read(group)?.trim().parse().ok()).min()
    };
    groups.lines().filter_map(limit_of).min()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::{field, group_limit};

    #[test]
    fn physical_memory_is_in_kibibytes() {
        assert_eq!(field("MemTotal:       16 kB\nMemFree: 1 kB\n", "MemTotal:"), Some(16384));
    }

    #[test]
    fn the_tightest_group_above_the_process_counts() {
        let root = tempfile::tempdir().unwrap();
        for (group, limit) in [("", "9000"), ("a", "5000\n"), ("a/b", "max"), ("other", "10")] {
            fs::create_dir_all(root.path().join(group)).unwrap();
            fs::write(root.path().join(group).join("memory.max"), limit).unwrap();
        }
        assert_eq!(group_limit(root.path(), "3:cpu:/other\n0::/a/b\n"), Some(5000));
    }
}
