//! Names the way that a program ended.

/// What Windows gives for an unknown command. So does the Microsoft Store's
/// stand-in for Python, when Python is not installed.
pub const NOT_INSTALLED: i32 = 9009;

/// Windows reports a crash as an exit code.
pub fn meaning(code: i32) -> Option<&'static str> {
    match code as u32 {
        0xC000_0005 => Some("access violation"),
        0xC000_008E | 0xC000_0094 => Some("division by zero"),
        0xC000_00FD => Some("stack overflow"),
        0xC000_0135 => Some("a DLL is missing"),
        0xC000_0374 => Some("heap corruption"),
        0xC000_0409 => Some("abort, or a buffer overrun"),
        _ => None,
    }
}
