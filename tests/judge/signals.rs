//! Nothing that the judge ran outlives it, or runs on while it is suspended.

use crate::common::shared::system::foreign::foreign;
use crate::script::{one_case, shell};
use crate::survival::{assert_gone, kill, noted_pid, sleepers, wait_for};
use std::ffi::c_int;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::Command;

/// Seconds to wait for a case to start, which may have to wait for cargo.
const BUILD: u32 = 300;

/// In a group of its own, deaf to no signal that we send, and leaving no core file.
fn as_from_a_terminal(command: &mut Command) -> &mut Command {
    foreign! {
        extern "C" {
            fn signal(signal: c_int, handler: usize) -> usize;
            fn setrlimit(resource: c_int, limits: *const [u64; 2]) -> c_int;
        }
    }
    // SAFETY: both calls may be made between `fork` and `exec`.
    unsafe {
        command.process_group(0).pre_exec(|| {
            for number in 1..32 {
                signal(number, 0); // SIG_DFL
            }
            setrlimit(4, &[0, 0]); // RLIMIT_CORE
            Ok(())
        })
    }
}

#[test]
#[ignore = "slow"]
fn nothing_survives_an_interrupt() {
    let dir = one_case("judge-interrupt");
    for sleeper in sleepers() {
        for signal in [1, 2, 3, 15] {
            let mut command = shell(&dir, "900", &format!("{sleeper}; wait"));
            let mut judge = as_from_a_terminal(&mut command).spawn().unwrap();
            wait_for("the case to start", BUILD, || noted_pid(&dir).is_some());
            assert!(kill(&signal.to_string(), &judge.id().to_string()));
            assert_eq!(judge.wait().unwrap().signal(), Some(signal));
            assert_gone(&dir);
        }
    }
}

#[cfg(target_os = "linux")]
mod ctrl_z {
    use super::*;
    use crate::judge;
    use crate::survival::SIGNAL;
    use assert_cmd::assert::OutputAssertExt;
    use predicates::str::starts_with;
    use std::process::Stdio;
    use std::time::Duration;
    use std::{fs, thread};

    /// Says if every thread has stopped, as a shell waits for them to.
    fn stopped(pid: &str) -> bool {
        let mut threads = fs::read_dir(format!("/proc/{pid}/task")).unwrap().flatten();
        threads
            .all(|t| fs::read_to_string(t.path().join("stat")).unwrap_or_default().contains(") T "))
    }

    #[test]
    #[ignore = "slow"]
    fn stops_the_solution_and_its_clock() {
        let dir = one_case("judge-suspend");
        let mut command =
            shell(&dir, "1", r#"echo $$ > "$0"; while [ -e "$0" ]; do sleep 0.01; done; echo 4"#);
        let judge = as_from_a_terminal(&mut command).stdout(Stdio::piped()).spawn().unwrap();
        wait_for("the case to start", BUILD, || noted_pid(&dir).is_some());
        let id = judge.id().to_string();
        let solution = noted_pid(&dir).unwrap();
        assert!(kill("TSTP", &format!("-{id}")));
        wait_for("the judge to stop", SIGNAL, || stopped(&id));
        fs::remove_file(dir.join("pid")).unwrap();
        thread::sleep(Duration::from_secs(4));
        assert!(!fs::read_to_string(format!("/proc/{solution}/stat")).unwrap().contains(") Z "));
        assert!(kill("CONT", &format!("-{id}")));
        judge.wait_with_output().unwrap().assert().success().stdout(starts_with("AC"));
    }

    #[test]
    #[ignore = "slow"]
    fn never_freezes_while_programs_are_starting() {
        let started = one_case("judge-freeze").join("pid");
        let mut command =
            judge(&["vassals", "--all", "--jobs", "8", "--", "sh", "-c", r#": > "$0"; exec "$1""#]);
        command.arg(&started).arg(crate::common::executable("vassals"));
        let mut judge = as_from_a_terminal(&mut command).spawn().unwrap();
        wait_for("a case to start", BUILD, || started.exists());
        let id = judge.id().to_string();
        for _ in 0..100 {
            assert!(kill("TSTP", &format!("-{id}")));
            wait_for("the judge to stop", SIGNAL, || stopped(&id));
            assert!(kill("CONT", &format!("-{id}")));
            thread::sleep(Duration::from_millis(10));
        }
        assert!(kill("INT", &id));
        assert_eq!(judge.wait().unwrap().signal(), Some(2));
    }
}
