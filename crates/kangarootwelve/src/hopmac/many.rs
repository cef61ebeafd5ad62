//! Many messages under one key.

use keccak_sponge::internal::{Batch, Depth, wipe_stack_after};

use super::HopMac;
use crate::Kt;
use crate::length::length_encode;
use crate::tree::{self, SINGLE_NODE};

/// This many inner digests wait on the stack for the outer hash.
const GROUP_LEN: usize = 64;

impl<const N: usize> HopMac<N> {
    /// Writes each message's tag to the output with the same index, several at once with SIMD.
    ///
    /// It is to HopMAC what [`Kt::hash_many`] is to the hash. Messages and outputs may have any
    /// lengths, and it allocates nothing.
    ///
    /// ```
    /// use kangarootwelve::HopMac128;
    ///
    /// let key = [0x5A; 32]; // Use random bytes.
    /// let mut tags = [[0; 32]; 3];
    /// HopMac128::mac_many(&key, &["one", "two", "three"], b"", &mut tags);
    /// assert!(HopMac128::new(&key).update(b"two").verify(&tags[1]).is_ok());
    /// ```
    ///
    /// # Panics
    ///
    /// If there are not as many outputs as messages.
    #[track_caller]
    pub fn mac_many(
        key: &[u8],
        messages: &[impl AsRef<[u8]>],
        customization: &[u8],
        outputs: &mut [impl AsMut<[u8]>],
    ) {
        assert_eq!(messages.len(), outputs.len(), "each message needs one output");
        let mac = Self::new(key);
        let key = &mac.key;
        // Unless the key is very long, the outer hash is a single node that starts with the key.
        let is_single_node = tree::is_single_node(key.count, &[], &[0; N]);
        let length = length_encode(N as u64);
        let outer = Batch { start: &key.final_node, ending: [&length, &[]], suffix: SINGLE_NODE };

        let mut digests = [[0; N]; GROUP_LEN];
        wipe_stack_after(Depth::Batch, || {
            for (messages, tags) in messages.chunks(GROUP_LEN).zip(outputs.chunks_mut(GROUP_LEN)) {
                let digests = &mut digests[..messages.len()];
                Kt::<N, 12>::hash_many(messages, customization, digests);
                if is_single_node {
                    outer.hash(digests, tags);
                } else {
                    for (digest, tag) in digests.iter().zip(tags) {
                        key.digest(&[], digest, tag.as_mut());
                    }
                }
            }
        });
    }
}
