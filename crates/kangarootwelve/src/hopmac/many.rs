//! Many messages under one key.

use super::HopMac;
use crate::Kt;

/// This many inner digests wait on the stack for the outer hash.
const GROUP_LEN: usize = 32;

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
        let mut outer = Kt::<N, 12>::new();
        outer.flush(key);
        for (messages, outputs) in messages.chunks(GROUP_LEN).zip(outputs.chunks_mut(GROUP_LEN)) {
            let digests = &mut [[0; N]; GROUP_LEN][..messages.len()];
            Kt::<N, 12>::hash_many(messages, customization, digests);
            for (digest, output) in digests.iter().zip(outputs) {
                outer.finalize_custom_xof(digest).squeeze(output.as_mut());
            }
        }
    }
}
