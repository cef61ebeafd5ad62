//! FIPS 202 and RFC 9861 transcribed as plainly as possible. It shares no code with the libraries.

pub mod ciphers;
pub mod modes;

/// Keccak-p\[1600, `rounds`\], with lane (x, y) at `x + 5 * y`.
pub fn permute(a: &mut [u64; 25], rounds: usize) {
    permute_lanes::<64>(a, rounds);
}

/// Keccak-p\[25 × `W`, `rounds`\], on the low `W` bits of each lane.
fn permute_lanes<const W: u32>(a: &mut [u64; 25], rounds: usize) {
    let (mask, full_rounds) = (u64::MAX >> (64 - W), 12 + 2 * W.ilog2() as usize);
    let rotate = |lane: u64, by: u32| (lane << (by % W) | lane >> ((W - by % W) % W)) & mask;
    let mut lfsr = 1_u16;
    for round in 0..full_rounds {
        let mut constant = 0;
        for j in 0..7 {
            constant |= u64::from(lfsr & 1) << ((1 << j) - 1);
            lfsr = if lfsr & 0x80 == 0 { lfsr << 1 } else { lfsr << 1 ^ 0x171 };
        }
        if round < full_rounds - rounds {
            continue;
        }

        let parity: [u64; 5] = std::array::from_fn(|x| (0..5).fold(0, |sum, y| sum ^ a[x + 5 * y]));
        for (i, lane) in a.iter_mut().enumerate() {
            *lane ^= parity[(i + 4) % 5] ^ rotate(parity[(i + 1) % 5], 1);
        }

        let mut b = *a;
        let (mut x, mut y) = (1, 0);
        for t in 0..24 {
            let turned = rotate(a[x + 5 * y], (t + 1) * (t + 2) / 2);
            (x, y) = (y, (2 * x + 3 * y) % 5);
            b[x + 5 * y] = turned;
        }

        for y in 0..5 {
            for x in 0..5 {
                a[x + 5 * y] = b[x + 5 * y] ^ (!b[(x + 1) % 5 + 5 * y] & b[(x + 2) % 5 + 5 * y]);
            }
        }
        a[0] ^= constant & mask;
    }
}

/// TurboSHAKE, with any rate and number of rounds.
pub fn sponge(rate: usize, rounds: usize, message: &[u8], domain: u8, len: usize) -> Vec<u8> {
    let mut padded = [message, &[domain]].concat();
    padded.resize(padded.len().next_multiple_of(rate), 0);
    *padded.last_mut().unwrap() ^= 0x80;

    let mut state = [0; 25];
    for block in padded.chunks(rate) {
        for (lane, bytes) in state.iter_mut().zip(block.chunks(8)) {
            *lane ^= u64::from_le_bytes(bytes.try_into().unwrap());
        }
        permute(&mut state, rounds);
    }

    let mut output = Vec::new();
    while output.len() < len {
        output.extend(state.iter().flat_map(|lane| lane.to_le_bytes()).take(rate));
        permute(&mut state, rounds);
    }
    output.truncate(len);
    output
}

/// KangarooTwelve's tree, over any sponge.
pub fn tree(rate: usize, rounds: usize, message: &[u8], custom: &[u8], len: usize) -> Vec<u8> {
    let s = [message, custom, &length_encode(custom.len() as u64)].concat();
    if s.len() <= 8192 {
        return sponge(rate, rounds, &s, 0x07, len);
    }
    let mut node = [&s[..8192], &[3, 0, 0, 0, 0, 0, 0, 0]].concat();
    for chunk in s[8192..].chunks(8192) {
        node.extend(sponge(rate, rounds, chunk, 0x0B, 200 - rate));
    }
    node.extend(length_encode(s.len().div_ceil(8192) as u64 - 1));
    node.extend([0xFF, 0xFF]);
    sponge(rate, rounds, &node, 0x06, len)
}

/// HopMAC, over the tree with this rate.
pub fn hop_mac(rate: usize, key: &[u8], message: &[u8], custom: &[u8], len: usize) -> Vec<u8> {
    tree(rate, 12, key, &tree(rate, 12, message, custom, 200 - rate), len)
}

/// The RFC's `length_encode`.
pub fn length_encode(number: u64) -> Vec<u8> {
    let mut bytes: Vec<u8> =
        number.to_be_bytes().into_iter().skip_while(|&byte| byte == 0).collect();
    bytes.push(bytes.len() as u8);
    bytes
}
