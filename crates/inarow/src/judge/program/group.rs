//! A child process that takes all of its own children with it, even if we are killed.

use std::io;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};

#[cfg(unix)]
type Child = std::process::Child;
#[cfg(windows)]
type Child = Box<dyn process_wrap::std::ChildWrapper>;

/// A running program. Dropping it ends the program and whatever that has started.
pub(super) struct Group {
    child: Child,
    /// Leads the process group, and kills it when its input ends, as that does with our process.
    #[cfg(unix)]
    guard: Child,
}

type Pipes = (ChildStdin, ChildStdout, ChildStderr);

impl Group {
    pub(super) fn start(mut command: Command) -> io::Result<(Self, Pipes)> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (group, pipes) = Self::spawn(command)?;
        let (Some(input), Some(output), Some(errors)) = pipes else {
            unreachable!("all three are piped")
        };
        Ok((group, (input, output, errors)))
    }

    /// How the program has ended, if it has.
    pub(super) fn status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }
}

type Untaken = (Option<ChildStdin>, Option<ChildStdout>, Option<ChildStderr>);

#[cfg(unix)]
impl Group {
    fn spawn(mut command: Command) -> io::Result<(Self, Untaken)> {
        use std::os::unix::process::CommandExt;

        let mut guard = Command::new("/bin/sh")
            .args(["-c", "trap '' HUP INT TERM; read line; kill -s KILL 0"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()?;
        let spawned = command.process_group(guard.id().cast_signed()).spawn();
        let mut child = spawned.inspect_err(|_| release(&mut guard))?;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        Ok((Self { child, guard }, pipes))
    }
}

/// Has the guard kill its group, and waits for that.
#[cfg(unix)]
fn release(guard: &mut Child) {
    use std::io::Write;

    // A fork of our process may hold the pipe open, so closing it would not do.
    let _ = guard.stdin.take().map(|mut input| input.write_all(b"\n"));
    let _ = guard.wait();
}

#[cfg(windows)]
impl Group {
    fn spawn(command: Command) -> io::Result<(Self, Untaken)> {
        use process_wrap::std::{CommandWrap, JobObject, KillOnDrop};

        let mut child = CommandWrap::from(command).wrap(KillOnDrop).wrap(JobObject).spawn()?;
        let pipes = (child.stdin().take(), child.stdout().take(), child.stderr().take());
        Ok((Self { child }, pipes))
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // Each of these fails only where the process is gone already.
        let _ = self.child.kill();
        #[cfg(unix)]
        release(&mut self.guard);
        let _ = self.child.wait();
    }
}
