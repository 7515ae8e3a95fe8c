//! What differs between systems in handling a program and its children.

pub(super) use self::own::{can_read_within, end_group, freeze_group, in_own_group};

#[cfg(unix)]
mod own {
    use std::os::unix::process::CommandExt;
    use std::process::{Child, ChildStdout, Command};
    use std::time::Duration;

    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::process::{Pid, Signal, kill_process_group};

    pub(crate) fn in_own_group(command: &mut Command) -> &mut Command {
        command.process_group(0)
    }

    pub(crate) fn end_group(leader: &Child) {
        _ = kill_process_group(Pid::from_child(leader), Signal::KILL);
    }

    pub(crate) fn freeze_group(leader: &Child, is_frozen: bool) {
        let signal = if is_frozen { Signal::STOP } else { Signal::CONT };
        _ = kill_process_group(Pid::from_child(leader), signal);
    }

    pub(crate) fn can_read_within(output: &ChildStdout, time: Duration) -> bool {
        let time = Timespec::try_from(time).expect("it is short");
        poll(&mut [PollFd::new(output, PollFlags::IN)], Some(&time)).is_ok_and(|ready| ready > 0)
    }
}

#[cfg(windows)]
mod own {
    use std::os::windows::process::CommandExt;
    use std::process::{Child, ChildStdout, Command};
    use std::time::Duration;

    const CREATE_NO_WINDOW: u32 = 0x0800_0000;

    /// With a console of its own, it does not get the user's Ctrl-C.
    pub(crate) fn in_own_group(command: &mut Command) -> &mut Command {
        command.creation_flags(CREATE_NO_WINDOW)
    }

    pub(crate) fn end_group(leader: &Child) {
        let tree = ["/f", "/t", "/pid", &leader.id().to_string()];
        _ = in_own_group(Command::new("taskkill").args(tree)).output();
    }

    pub(crate) fn freeze_group(_leader: &Child, _is_frozen: bool) {}

    pub(crate) fn can_read_within(_output: &ChildStdout, _time: Duration) -> bool {
        true
    }
}
