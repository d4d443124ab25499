//! A tool's output.

use std::io::{self, ErrorKind, Write};

/// Says if anyone is still reading: a closed pipe (`| head`) is no error.
pub fn print(text: &str) -> Result<bool, String> {
    match io::stdout().write_all(text.as_bytes()) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        Err(error) => Err(format!("cannot write the output: {error}")),
    }
}
