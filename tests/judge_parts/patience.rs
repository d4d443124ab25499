//! Whose fault it is when a compiler has to be stopped.

use crate::languages::build::messages;
use crate::languages::toolchain::CommandLine;
use crate::languages::workshop::Workshop;
use crate::run::Runner;
use crate::shared::judges::LUOGU;
use std::time::Duration;

#[test]
#[ignore = "slow"]
fn only_a_compiler_that_used_its_time_blames_the_file() {
    let runner = Runner::new();
    let workshop = || Workshop::new(&runner, &LUOGU, Duration::from_millis(1500)).unwrap();
    let script = |text: &str| CommandLine::default().args(&["sh", "-c", text]);

    // So many get their third of a core, whatever else is running.
    let spinners = "for _ in $(seq 32); do while :; do :; done & done; wait";
    let run = workshop().run(&script(spinners)).unwrap();
    assert!(messages(run).contains("did not finish"));

    let starved = workshop();
    for text in ["sleep 60", "true"] {
        let error = starved.run(&script(text)).err().unwrap();
        assert!(error.contains("was not seen to use the CPU"), "{error}");
    }
}

#[test]
#[ignore = "takes 2 GB"]
fn a_compiler_that_is_stopped_for_its_memory_gives_no_verdict() {
    let runner = Runner::new();
    let workshop = Workshop::new(&runner, &LUOGU, Duration::from_secs(900)).unwrap();
    let hoard = CommandLine::default().split("dd if=/dev/zero of=/dev/null bs=2200M");
    let error = workshop.run_beside(&hoard, || Ok(())).err().unwrap();
    assert!(error.starts_with("\"dd\" was stopped at 2 GB of memory"), "{error}");
}
