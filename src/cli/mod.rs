//! Arguments, output and exit codes: 1 for bad input or I/O, 2 for a wrong flag.

mod decode;
pub mod input;
pub mod memory;
pub mod progress;

use self::input::Reader;
use std::env::{self, ArgsOs};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::process;

pub type Input = Reader<Box<dyn Read>>;
pub type Output = BufWriter<Box<dyn Write>>;

pub struct Program {
    pub name: &'static str,
    pub help: &'static str,
}

impl Program {
    /// For a program with no flags of its own: runs `solve` on its input, and exits.
    pub fn answer(&self, solve: impl FnOnce(&mut Input, &mut Output) -> io::Result<()>) -> ! {
        self.run(self.arguments(|_, _| false), solve)
    }

    /// Reads the command line and returns its FILE. `take` is offered each
    /// other flag, with the arguments after it, and says if it knows the flag.
    pub fn arguments(&self, mut take: impl FnMut(&str, &mut ArgsOs) -> bool) -> Option<OsString> {
        let mut args = env::args_os();
        args.next();
        let mut files = Vec::new();
        while let Some(arg) = args.next() {
            match &*arg.to_string_lossy() {
                "-h" | "--help" => self.finish(|out| out.write_all(self.help.as_bytes())),
                "-V" | "--version" => {
                    self.finish(|out| writeln!(out, "{} {}", self.name, env!("CARGO_PKG_VERSION")))
                }
                "--" => files.extend(&mut args),
                file if file == "-" || !file.starts_with('-') => files.push(arg.clone()),
                flag if take(flag, &mut args) => {}
                flag => self.misuse(&format!("unknown flag {flag:?}")),
            }
        }
        if files.len() > 1 {
            let advice = self.echo_advice(&files);
            self.misuse(&format!("expected one FILE, found {}{advice}", files.len()));
        }
        files.pop().filter(|file| file != "-")
    }

    /// Runs `solve` on `file`, or on standard input, and exits.
    pub fn run(
        &self,
        file: Option<OsString>,
        solve: impl FnOnce(&mut Input, &mut Output) -> io::Result<()>,
    ) -> ! {
        let source: Box<dyn Read> = match file {
            None => Box::new(io::stdin().lock()),
            Some(path) => match File::open(&path) {
                Ok(file) => Box::new(file),
                Err(error) => {
                    let advice = self.echo_advice(std::slice::from_ref(&path));
                    self.fail(1, &format!("cannot open {path:?}: {error}{advice}"))
                }
            },
        };
        self.finish(|out| solve(&mut Reader::new(source), out))
    }

    /// If these FILEs are all numbers, says how to give them as the input.
    fn echo_advice(&self, files: &[OsString]) -> String {
        if !files.iter().all(|file| file.to_string_lossy().parse::<u64>().is_ok()) {
            return String::new();
        }
        let mut words: Vec<OsString> = env::args_os().collect();
        words[0] = self.name.into();
        for file in files {
            if let Some(at) = words.iter().rposition(|word| word == file) {
                words.remove(at);
            }
        }
        let line = |words: &[OsString]| words.join(" ".as_ref()).to_string_lossy().into_owned();
        format!("; numbers go on standard input: echo {} | {}", line(files), line(&words))
    }

    pub fn warn(&self, message: &str) {
        // If stderr is broken too, the exit code is all that we have.
        let _ = writeln!(io::stderr(), "{}: {message}", self.name);
    }

    pub fn misuse(&self, message: &str) -> ! {
        self.fail(2, &format!("{message} (try --help)"))
    }

    fn fail(&self, code: i32, message: &str) -> ! {
        self.warn(message);
        process::exit(code)
    }

    fn finish(&self, write: impl FnOnce(&mut Output) -> io::Result<()>) -> ! {
        let mut out = BufWriter::with_capacity(1 << 14, stdout());
        let result = write(&mut out);
        // Answers that came before bad input are still due.
        match out.flush().and(result).map_err(|e| (e.kind(), e)) {
            Ok(()) | Err((ErrorKind::BrokenPipe, _)) => process::exit(0),
            Err((ErrorKind::InvalidData, error)) => self.fail(1, &error.to_string()),
            Err((_, error)) => self.fail(1, &format!("cannot write the output: {error}")),
        }
    }
}

/// Standard output, past the buffer that searches all of it for line ends.
pub fn stdout() -> Box<dyn Write> {
    #[cfg(unix)]
    if let Ok(fd) = std::os::unix::io::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        return Box::new(File::from(fd));
    }
    Box::new(io::stdout().lock())
}
