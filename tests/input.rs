//! Input reads the same however it was saved and however it arrives.

use nonattacking::cli::input::Reader;
use std::io::{self, Read};

/// Marsaglia's xorshift.
struct Random(u64);

impl Random {
    fn next(&mut self) -> u64 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        self.0
    }

    fn below(&mut self, limit: usize) -> usize {
        self.next() as usize % limit
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

/// Hands out bytes a few at a time, with interruptions.
struct Dribble<'a>(&'a [u8], &'a mut Random);

impl Read for Dribble<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.1.pick(&[0, 1, 1, 1, 2, 3, 5, 17]) {
            0 => Err(io::ErrorKind::Interrupted.into()),
            size => self.0.read(&mut buffer[..size]),
        }
    }
}

/// The numbers in `source`, and the error that comes after them.
fn read_all(source: impl Read) -> (Vec<u64>, String) {
    let mut reader = Reader::new(source);
    let mut numbers = Vec::new();
    loop {
        // Taking the label only sometimes leaves `number` its own blanks to skip.
        if numbers.len() % 3 == 0 {
            reader.skip_labels().unwrap();
        }
        match reader.number("x", 0..=u64::MAX) {
            Ok(number) => numbers.push(number),
            Err(error) => return (numbers, error.to_string()),
        }
    }
}

fn encode(text: &str, random: &mut Random) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    // UTF-16 needs no mark if it starts with ASCII.
    let wide = if text.starts_with(|c: char| c.is_ascii()) {
        random.pick(&[text, &marked])
    } else {
        &marked
    };
    let mut bytes: Vec<u8> = match random.below(4) {
        0 => text.into(),
        1 => marked.as_bytes().into(),
        2 => wide.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => wide.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    };
    bytes.extend(random.pick(&[None, Some(0x1A)]));
    bytes
}

#[test]
fn encodings_separators_and_read_sizes_give_the_same_numbers() {
    let line_ends = ["\n", "\r\n", "\r", "\u{85}", "\u{2028}", " \n\u{feff}"];
    let spaces = [
        " ",
        "  ",
        "\t",
        "\u{a0}",
        "\u{2009}",
        "\u{202f}",
        "\u{3000}",
        "\u{200b} ",
        "\u{202c} \u{202a}",
    ];
    let mut random = Random(1240);
    for _ in 0..5000 {
        let mut text = String::new();
        let mut numbers = Vec::new();
        let mut line = 1;
        for index in 0..random.below(12) {
            if index > 0 && random.below(2) == 0 {
                text += random.pick(&spaces);
            } else if index > 0 {
                let lines = 1 + random.below(2);
                text += &random.pick(&line_ends).repeat(lines);
                line += lines;
            }
            if index % 3 == 0 {
                text += random.pick(&[
                    "",
                    "",
                    "n = ",
                    "n=",
                    "n\u{a0}=",
                    "ｎ＝",
                    "Input: N = ",
                    "输入：n=",
                ]);
            }
            numbers.push(random.next() >> random.below(64));
            let zero = random.pick(&['0', '０']) as u32;
            let digit = |d: u8| char::from_u32(zero + u32::from(d - b'0')).unwrap();
            text.extend(numbers[index].to_string().bytes().map(digit));
        }
        let bytes = encode(&text, &mut random);
        let end = format!("line {line}: x must be a whole number, 0 or more, found the end");
        let expected = (numbers, end + " of the input");
        assert_eq!(read_all(&bytes[..]), expected, "{bytes:?}");
        let dribbled = read_all(Dribble(&bytes, &mut random));
        assert_eq!(dribbled, expected, "{bytes:?}");
    }
}

#[test]
fn random_bytes_give_one_short_line_however_they_are_split() {
    let likely = b"0123456789  \r\n\nn=\0\x1a\xff\xfe\xef\xbb\xbf\xbc\x91\xa3\xb1\xa1\xf0\xd8";
    let mut random = Random(51);
    for _ in 0..50_000 {
        let mut bytes = random.pick(&[&b""[..], b"\xff\xfe", b"\xfe\xff"]).to_vec();
        let choices = 1 + random.below(likely.len());
        for _ in 0..random.below(60) {
            bytes.push(match random.below(20) {
                0 => random.next() as u8,
                _ => random.pick(&likely[..choices]),
            });
        }
        let whole = read_all(&bytes[..]);
        assert!(whole.1.len() < 420 && !whole.1.contains(char::is_control));
        assert_eq!(read_all(Dribble(&bytes, &mut random)), whole, "{bytes:?}");
    }
}

#[test]
fn full_width_text_saved_as_gbk_is_read() {
    assert_eq!(read_all(&b"\xa3\xb9\xa3\xb2\xa1\xa1\xa3\xb0"[..]).0, [92, 0]);
}

#[test]
fn doubtful_text_is_never_taken_for_a_number() {
    let cases: [&[u8]; 5] =
        ["1\u{200b}2".as_bytes(), b"12\xef\xbc", b"\xff\xfe1\x002", b"12\x003", &[b'0'; 33]];
    for bytes in cases {
        assert!(read_all(bytes).0.is_empty(), "{bytes:?}");
    }
}

#[test]
fn two_utf_16_files_joined_by_a_dos_end_of_file_byte_are_refused() {
    let (numbers, error) = read_all(&b"\xff\xfe1\0\n\0\x1a\xff\xfe2\0\n\0"[..]);
    assert!(numbers == [1] && error.contains("line 2: x must be a whole number"), "{error}");
}

#[test]
fn an_endless_token_is_refused() {
    for byte in [b'0', b'9', b'n', 0, 0x80, 0xFF] {
        let (numbers, error) = read_all(io::repeat(byte));
        let cause = error.trim_end_matches(" (UTF-16 or GBK? Save it as UTF-8)");
        assert!(numbers.is_empty() && cause.ends_with("..."), "{error}");
    }
}

#[test]
fn a_token_that_is_quoted_whole_gets_no_dots() {
    let longest = "x".repeat(32);
    assert!(read_all(longest.as_bytes()).1.ends_with(&format!("found {longest:?}")));
}
