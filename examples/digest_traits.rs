//! Passes KangarooTwelve, TurboSHAKE and HopMAC to code that is generic over RustCrypto's traits.

use kangarootwelve::compat::{Digest, ExtendableOutput, HopMac128, K12_256, KeyInit, Kt256, Mac};
use turboshake::compat::TurboShake128;

fn fingerprint<D: Digest>(message: &[u8]) -> String {
    hex::encode(D::digest(message))
}

fn expand<X: ExtendableOutput + Default>(seed: &[u8]) -> String {
    let mut output = [0; 20];
    X::digest_xof(seed, &mut output);
    hex::encode(output)
}

fn sign<M: Mac + KeyInit>(key: &[u8], message: &[u8]) -> Option<String> {
    let mac = M::new_from_slice(key).ok()?;
    Some(hex::encode(mac.chain_update(message).finalize().into_bytes()))
}

fn main() {
    println!("k12-256:       {}", fingerprint::<K12_256>(b"message"));
    println!("KT256:         {}", expand::<Kt256>(b"seed"));
    println!("TurboSHAKE128: {}", expand::<TurboShake128>(b"seed"));
    println!("HopMAC128:     {}", sign::<HopMac128>(&[0x5A; 32], b"pay 10").expect("any key fits"));
}
