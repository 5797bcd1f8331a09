//! The limits that Linux sets on the memory of this process: `ulimit` and control groups.

use std::fs::read_to_string;
use std::path::Path;

/// The bytes that the tightest limit leaves; `None` without one, as on other systems.
pub(super) fn bytes() -> Option<u64> {
    let read = |path: &Path| read_to_string(path).unwrap_or_default();
    let own = |name: &str| read(&Path::new("/proc/self").join(name));
    let limits = [under_ulimit(&own("limits"), &own("status")), of_groups(&own("cgroup"), read)];
    limits.into_iter().flatten().min()
}

/// `ulimit` counts addresses, of which an interpreter and its libraries may have taken many.
fn under_ulimit(limits: &str, status: &str) -> Option<u64> {
    let number = |text: &str, name: &str| -> Option<u64> {
        text.lines()
            .find_map(|line| line.strip_prefix(name))?
            .split_whitespace()
            .next()?
            .parse()
            .ok()
    };
    let left =
        |(limit, used)| Some(number(limits, limit)?.saturating_sub(number(status, used)? << 10));
    [("Max address space", "VmSize:"), ("Max data size", "VmData:")]
        .into_iter()
        .filter_map(left)
        .min()
}

/// A job or a service is a group below the root, and the limit of each group above it holds too.
fn of_groups(groups: &str, read: impl Fn(&Path) -> String) -> Option<u64> {
    let limit = |line: &str| {
        let (controllers, group) = line.split_once(':')?.1.split_once(":/")?;
        let (root, file) = match controllers {
            "" => ("/sys/fs/cgroup", "memory.max"),
            "memory" => ("/sys/fs/cgroup/memory", "memory.limit_in_bytes"),
            _ => return None,
        };
        let files = Path::new(group).ancestors().map(|it| Path::new(root).join(it).join(file));
        files.filter_map(|path| read(&path).trim().parse().ok()).min()
    };
    groups.lines().filter_map(limit).min()
}

#[test]
fn the_tightest_limit_counts() {
    let limits =
        "Max data size  unlimited  unlimited  bytes\nMax address space  5000  9000  bytes\n";
    assert_eq!(under_ulimit(limits, "VmSize:\t 2 kB\nVmData:\t 1 kB\n"), Some(5000 - 2048));
    let files = [
        ("/sys/fs/cgroup/jobs/7/memory.max", "max\n"),
        ("/sys/fs/cgroup/jobs/memory.max", "300\n"),
        ("/sys/fs/cgroup/memory/memory.limit_in_bytes", "400\n"),
    ];
    let read =
        |path: &Path| files.iter().filter(|it| path == Path::new(it.0)).map(|it| it.1).collect();
    assert_eq!(of_groups("4:memory:/box\n0::/jobs/7\n", read), Some(300));
    assert_eq!(of_groups("4:memory:/box\n3:cpu:/jobs\n", read), Some(400));
    assert_eq!(of_groups("0::/\n", read), None);
}
