//! Files that lie beside lists, and are easily given in place of one.

const DETACHED: &str = "it is a detached PGP signature: run gpg --verify on it and the signed file, and give k12sum the list";
const MESSAGE: &str = "it is a PGP message: gpg --decrypt gives the text in it";
const SSH: &str =
    "it is an SSH signature: give it to ssh-keygen -Y verify, and give k12sum the list";
const PART: &str = "it is an index or a part, for --verify or --join";

/// What a file with this first line is, and what to do with it.
pub(crate) fn recognize(first_line: &[u8]) -> Option<&'static str> {
    match first_line {
        _ if first_line.starts_with(b"-----BEGIN PGP SIGNATURE-----") => Some(DETACHED),
        _ if first_line.starts_with(b"-----BEGIN PGP MESSAGE-----") => Some(MESSAGE),
        _ if first_line.starts_with(b"-----BEGIN SSH SIGNATURE-----") => Some(SSH),
        [b'K', b'1', b'2', b'p', b't', 1, ..] => Some(PART),
        // A packet of RFC 9580, section 4.2, has its type, its length in one byte or two, and then
        // its version. These are a signature in the old format and in the new.
        [0x88, _, 3..=6, ..] | [0x89, _, _, 3..=6, ..] => Some(DETACHED),
        [0xC2, 0..192, 3..=6, ..] | [0xC2, 192..224, _, 3..=6, ..] => Some(DETACHED),
        // `gpg --sign` starts with compressed data.
        [0xA3, 1..=3, ..] => Some(MESSAGE),
        _ => None,
    }
}
