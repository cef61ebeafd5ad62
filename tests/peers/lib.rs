//! Other people's implementations, in the shape of [`Setup::model`].

use k12::digest::ExtendableOutput;
use k12::{CustomRefKt128, CustomRefKt256};
use rustcrypto_turboshake::{CTurboShake128, CTurboShake256};
use support::{Function, Setup};

/// What [`rustcrypto`] computes. No other implementation has M14.
pub const IN_RUSTCRYPTO: [Function; 6] = [
    Function::TurboShake128,
    Function::TurboShake256,
    Function::Kt128,
    Function::Kt256,
    Function::HopMac128,
    Function::HopMac256,
];

/// What [`xkcp`] computes.
pub const IN_XKCP: [Function; 2] = [Function::Kt128, Function::HopMac128];

/// RustCrypto's `k12` and `turboshake`.
pub fn rustcrypto(setup: &Setup, message: &[u8], len: usize) -> Vec<u8> {
    match setup.function {
        Function::TurboShake128 | Function::TurboShake256 => turboshake(setup, message, len),
        Function::Kt128 | Function::HopMac128 => tree_or_mac(setup, message, len, |m, c, len| {
            output(CustomRefKt128::new_customized(c), m, len)
        }),
        Function::Kt256 | Function::HopMac256 => tree_or_mac(setup, message, len, |m, c, len| {
            output(CustomRefKt256::new_customized(c), m, len)
        }),
        Function::M14 => panic!("RustCrypto has no M14"),
    }
}

/// The designers' C and assembly, through `kangarootwelve_xkcp`.
pub fn xkcp(setup: &Setup, message: &[u8], len: usize) -> Vec<u8> {
    assert!(IN_XKCP.contains(&setup.function));
    tree_or_mac(setup, message, len, |message, custom, len| {
        let (mut hasher, mut output) = (kangarootwelve_xkcp::Hasher::new(), vec![0; len]);
        hasher.update(message);
        hasher.finalize_custom_xof(custom).squeeze(&mut output);
        output
    })
}

/// The peers have no HopMAC, so it is built here on their trees.
fn tree_or_mac(
    setup: &Setup,
    message: &[u8],
    len: usize,
    tree: fn(&[u8], &[u8], usize) -> Vec<u8>,
) -> Vec<u8> {
    if !setup.function.is_keyed() {
        return tree(message, &setup.extra, len);
    }
    tree(&setup.key, &tree(message, &setup.extra, 200 - setup.function.rate()), len)
}

/// Their domain byte is part of the type, so this has only those that [`support::steps`] picks.
fn turboshake(setup: &Setup, message: &[u8], len: usize) -> Vec<u8> {
    fn with<const DOMAIN: u8>(function: Function, message: &[u8], len: usize) -> Vec<u8> {
        match function {
            Function::TurboShake128 => output(CTurboShake128::<DOMAIN>::default(), message, len),
            _ => output(CTurboShake256::<DOMAIN>::default(), message, len),
        }
    }
    match setup.extra[0] {
        0x01 => with::<0x01>(setup.function, message, len),
        0x0B => with::<0x0B>(setup.function, message, len),
        0x1F => with::<0x1F>(setup.function, message, len),
        0x7F => with::<0x7F>(setup.function, message, len),
        other => panic!("add the domain byte {other:#04X}"),
    }
}

fn output(mut hasher: impl ExtendableOutput, message: &[u8], len: usize) -> Vec<u8> {
    hasher.update(message);
    hasher.finalize_boxed(len).into()
}
