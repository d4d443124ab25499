//! Gives a Windows program the stack that it would have on a Linux judge.
//!
//! Each linker has its own flag for that, but all write the same field of the program.

use super::memory::MB;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

/// PTA's, and Linux's default. MinGW gives 2 MB, and Visual C++ 1 MB.
pub const AS_ON_LINUX: u32 = 8 * MB as u32;
/// An unoptimised function with checks needs several times the stack.
pub const FOR_CHECKS: u32 = 8 * AS_ON_LINUX;

/// Where the file says that its PE header is.
const HEADER_POINTER: u64 = 0x3C;
/// `SizeOfStackReserve`, from that header, in 32-bit and 64-bit programs alike.
const STACK_RESERVE: u64 = 24 + 72;

/// Leaves a larger stack, and any other system's program, as it is.
pub fn enlarge(program: &Path, bytes: u32) -> Result<(), String> {
    let enlarge = || -> io::Result<()> {
        // On Unix, a program cannot start while any process has it open for writing.
        let Ok(mut file) = File::open(program) else { return Ok(()) };
        if !number_at(&mut file, 0)?.to_le_bytes().starts_with(b"MZ") {
            return Ok(());
        }
        let field = u64::from(number_at(&mut file, HEADER_POINTER)?) + STACK_RESERVE;
        if number_at(&mut file, field)? >= bytes {
            return Ok(());
        }
        let mut file = File::options().write(true).open(program)?;
        file.seek(SeekFrom::Start(field))?;
        file.write_all(&bytes.to_le_bytes())
    };
    enlarge().map_err(|error| format!("cannot set the stack size of {program:?}: {error}"))
}

fn number_at(file: &mut File, at: u64) -> io::Result<u32> {
    let mut bytes = [0; 4];
    file.seek(SeekFrom::Start(at))?;
    file.read_exact(&mut bytes)?;
    Ok(u32::from_le_bytes(bytes))
}
