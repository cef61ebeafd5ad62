/// The RFC's test pattern: byte `i` is `i mod 251`.
pub const fn pattern<const LEN: usize>() -> [u8; LEN] {
    let mut bytes = [0; LEN];
    let mut index = 0;
    while index < LEN {
        bytes[index] = (index % 251) as u8;
        index += 1;
    }
    bytes
}
