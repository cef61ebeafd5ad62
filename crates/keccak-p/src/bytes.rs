//! Byte access to one of `N` interleaved states. Lanes are little-endian on every target.

use core::ops::Range;

use crate::bit_interleaving;
use crate::storage::{Lanes, STATE_BYTES, check_range};

#[track_caller]
#[inline]
pub(crate) fn add<const N: usize>(lanes: &mut Lanes<N>, state: usize, offset: usize, bytes: &[u8]) {
    if bit_interleaving::ENABLED {
        return bit_interleaving::add(lanes, state, offset, bytes);
    }
    add_plain(lanes, state, offset, bytes);
}

/// [`add`] to lanes that are not bit-interleaved.
#[track_caller]
#[inline(always)]
pub(crate) fn add_plain<const N: usize>(
    lanes: &mut [[u64; N]],
    state: usize,
    offset: usize,
    bytes: &[u8],
) {
    let (head, body, tail) = split(offset, bytes.len());
    let mut rows = lanes[offset / 8..].iter_mut();
    if !head.is_empty()
        && let Some(row) = rows.next()
    {
        row[state] ^= read_partial(&bytes[head]) << (8 * (offset % 8));
    }
    for (word, row) in bytes[body].as_chunks().0.iter().zip(&mut rows) {
        row[state] ^= u64::from_le_bytes(*word);
    }
    if !tail.is_empty()
        && let Some(row) = rows.next()
    {
        row[state] ^= read_partial(&bytes[tail]);
    }
}

/// [`add`] for at most eight bytes that start before the last lane.
#[inline(always)]
pub(crate) fn add_word(lanes: &mut Lanes<1>, offset: usize, bytes: &[u8]) {
    if bit_interleaving::ENABLED {
        return bit_interleaving::add(lanes, 0, offset, bytes);
    }
    let word = read_short(bytes);
    let (lane, shift) = (offset / 8, 8 * (offset % 8));
    lanes[lane][0] ^= word << shift;
    if bytes.len() > 1 {
        // What the first lane had no room for. One shift would be by 64 bits if that is nothing.
        lanes[lane + 1][0] ^= word >> 1 >> (63 - shift);
    }
}

/// At most eight bytes as a number. Its loads may overlap, so that it needs no loop.
#[inline(always)]
fn read_short(bytes: &[u8]) -> u64 {
    let len = bytes.len();
    if let (Some(&first), Some(&last)) = (bytes.first_chunk(), bytes.last_chunk()) {
        let [first, last] = [u32::from_le_bytes(first), u32::from_le_bytes(last)];
        return u64::from(first) | u64::from(last) << (8 * (len - 4));
    }
    let byte = |index: usize| u64::from(bytes[index]) << (8 * index);
    if len == 0 { 0 } else { byte(0) | byte(len / 2) | byte(len - 1) }
}

#[track_caller]
#[inline]
pub(crate) fn add_byte<const N: usize>(
    lanes: &mut Lanes<N>,
    state: usize,
    offset: usize,
    byte: u8,
) {
    if bit_interleaving::ENABLED {
        return bit_interleaving::add(lanes, state, offset, &[byte]);
    }
    check_range(offset, 1);
    lanes[offset / 8][state] ^= u64::from(byte) << (8 * (offset % 8));
}

#[track_caller]
#[inline]
pub(crate) fn extract<const N: usize>(
    lanes: &Lanes<N>,
    state: usize,
    offset: usize,
    out: &mut [u8],
) {
    if bit_interleaving::ENABLED {
        return bit_interleaving::extract(lanes, state, offset, out);
    }
    extract_plain(lanes, state, offset, out);
}

/// [`extract`] from lanes that are not bit-interleaved.
#[track_caller]
#[inline(always)]
pub(crate) fn extract_plain<const N: usize>(
    lanes: &[[u64; N]],
    state: usize,
    offset: usize,
    out: &mut [u8],
) {
    let (head, body, tail) = split(offset, out.len());
    let mut rows = lanes[offset / 8..].iter();
    if !head.is_empty()
        && let Some(row) = rows.next()
    {
        write_partial(row[state] >> (8 * (offset % 8)), &mut out[head]);
    }
    for (word, row) in out[body].as_chunks_mut().0.iter_mut().zip(&mut rows) {
        *word = row[state].to_le_bytes();
    }
    if !tail.is_empty()
        && let Some(row) = rows.next()
    {
        write_partial(row[state], &mut out[tail]);
    }
}

#[track_caller]
pub(crate) fn extract_and_add<const N: usize>(
    lanes: &Lanes<N>,
    state: usize,
    offset: usize,
    data: &mut [u8],
) {
    check_range(offset, data.len());
    let extracted = &mut [0; STATE_BYTES][..data.len()];
    extract(lanes, state, offset, extracted);
    for (byte, extracted) in data.iter_mut().zip(&*extracted) {
        *byte ^= extracted;
    }
    #[cfg(feature = "zeroize")]
    zeroize::Zeroize::zeroize(extracted);
}

#[track_caller]
pub(crate) fn overwrite<const N: usize>(
    lanes: &mut Lanes<N>,
    state: usize,
    offset: usize,
    bytes: &[u8],
) {
    clear(lanes, state, offset, bytes.len());
    add(lanes, state, offset, bytes);
}

#[track_caller]
pub(crate) fn clear<const N: usize>(lanes: &mut Lanes<N>, state: usize, offset: usize, len: usize) {
    check_range(offset, len);
    let (mut at, end) = (offset, offset + len);
    while at < end {
        let count = (8 - at % 8).min(end - at);
        let mask = u64::MAX >> (64 - 8 * count) << (8 * (at % 8));
        lanes[at / 8][state] &= !bit_interleaving::stored_mask(at / 8, mask);
        at += count;
    }
}

/// Cuts `0..len` into the bytes before the first lane boundary, whole lanes, and the rest.
#[track_caller]
#[inline(always)]
fn split(offset: usize, len: usize) -> (Range<usize>, Range<usize>, Range<usize>) {
    check_range(offset, len);
    let start = (offset.wrapping_neg() % 8).min(len);
    let end = len - (len - start) % 8;
    (0..start, start..end, end..len)
}

#[inline(always)]
pub(crate) fn read_partial(bytes: &[u8]) -> u64 {
    bytes.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte))
}

#[inline(always)]
pub(crate) fn write_partial(mut word: u64, out: &mut [u8]) {
    for byte in out {
        *byte = word as u8;
        word >>= 8;
    }
}
