//! One body of code, compiled against RustCrypto's crates and against ours. Only the imports differ.

mod theirs {
    use k12 as kt;
    use rustcrypto_turboshake as shake;

    include!("body.rs");
}

mod ours {
    use kangarootwelve::compat as kt;
    use turboshake::compat as shake;

    include!("body.rs");
}

#[test]
fn both_give_the_same() {
    let (ours, theirs) = (ours::run(), theirs::run());
    assert_eq!(ours.len(), 20);
    assert_eq!(ours, theirs);
}
