//! The offsets are those of Microsoft's "PE Format".

use crate::shared::compiler::scratch::Scratch;
use crate::shared::system::stack::enlarge;
use std::fs;

fn program(magic: &[u8; 2], stack: u32) -> Vec<u8> {
    let mut stub = [&magic[..], &[0; 126]].concat();
    stub[0x3C] = 128;
    let coff_header = [1; 20];
    let before_the_field = [2; 72];
    [&stub[..], b"PE\0\0", &coff_header, &before_the_field, &stack.to_le_bytes(), &[3; 40]].concat()
}

#[test]
fn only_a_windows_programs_smaller_stack_is_changed() {
    let scratch = Scratch::new().unwrap();
    for (magic, before, after) in
        [(b"MZ", 2 << 20, 8 << 20), (b"MZ", 9 << 20, 9 << 20), (b"\x7fE", 1, 1)]
    {
        let path = scratch.write("a.exe", program(magic, before)).unwrap();
        enlarge(&path, 8 << 20).unwrap();
        assert_eq!(fs::read(path).unwrap(), program(magic, after));
    }
}
