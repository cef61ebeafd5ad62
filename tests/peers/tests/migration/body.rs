use std::fmt;

use kt::digest::common::AlgorithmName;
use kt::digest::typenum::Unsigned;
use kt::digest::{CollisionResistance, CustomizedInit, ExtendableOutputReset, HashMarker, Reset};
use kt::{ExtendableOutput, Update, XofReader};

/// A hasher's name, its collision resistance, and its output through each method.
type Record = (String, usize, Vec<Box<[u8]>>);

pub fn run() -> Vec<Record> {
    let custom = b"customization";
    vec![
        record::<_, kt::Kt128Reader>(kt::Kt128::default()),
        record::<_, kt::Kt256Reader>(kt::Kt256::default()),
        record::<_, kt::Kt128Reader>(kt::CustomKt128::default()),
        record::<_, kt::Kt128Reader>(kt::CustomKt128::new_customized(custom)),
        record::<_, kt::Kt256Reader>(kt::CustomKt256::new_customized(custom)),
        record::<_, kt::Kt256Reader>(kt::CustomRefKt256::default()),
        record::<_, kt::Kt128Reader>(kt::CustomRefKt128::new_customized(custom)),
        record::<_, kt::Kt256Reader>(kt::CustomRefKt256::new_customized(custom)),
        record::<_, shake::TurboShake128Reader>(shake::TurboShake128::default()),
        record::<_, shake::TurboShake256Reader>(shake::TurboShake256::default()),
        record::<_, shake::TurboShake128Reader>(shake::CTurboShake128::<0x01>::default()),
        record::<_, shake::TurboShake256Reader>(shake::CTurboShake256::<0x7F>::default()),
        record::<_, shake::TurboShake128Reader>(
            shake::CTurboShake128::<{ shake::DEFAULT_DS }>::default(),
        ),
        record::<_, kt::KtReader<168>>(kt::Kt::<168>::default()),
        record::<_, kt::Kt128Reader>(kt::custom::CustomKt128::new_customized(custom)),
        record::<_, kt::Kt256Reader>(kt::custom::CustomRefKt256::new_customized(custom)),
        record::<_, kt::KtReader<136>>(kt::CustomKt::<136>::new_customized(custom)),
        record::<_, kt::KtReader<168>>(kt::custom::CustomRefKt::<168>::new_customized(custom)),
        record::<_, shake::TurboShakeReader<136>>(shake::TurboShake::<136, 0x42>::default()),
        with_concrete_types(),
    ]
}

fn record<H, R>(mut hasher: H) -> Record
where
    H: ExtendableOutputReset<Reader = R> + HashMarker + AlgorithmName + CollisionResistance,
    H: Clone + Default + fmt::Debug + Send + Sync,
    R: XofReader + Clone + fmt::Debug,
{
    struct Name(fn(&mut fmt::Formatter<'_>) -> fmt::Result);
    impl fmt::Display for Name {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            self.0(f)
        }
    }

    let mut outputs = Vec::new();
    for len in [0, 1, 8192, 100_000] {
        let message = support::noise(0, len);
        hasher.update(b"forgotten");
        hasher.reset();
        message.chunks(3000).for_each(|piece| hasher.update(piece));
        outputs.push(hasher.clone().chain(b"more").finalize_boxed(64));

        let mut reader = hasher.finalize_xof_reset();
        outputs.extend([
            reader.read_boxed(200),
            reader.clone().read_boxed(7),
            reader.read_boxed(9),
        ]);
        outputs.push(hasher.finalize_boxed_reset(32));

        let mut output = [0; 32];
        H::digest_xof(&message, &mut output);
        outputs.push(output.into());
    }
    (Name(H::write_alg_name).to_string(), H::CollisionResistance::USIZE, outputs)
}

/// Here a method of our own with a trait's name would take the call.
fn with_concrete_types() -> Record {
    let (mut tree, mut sponge) = (kt::Kt128::default(), shake::TurboShake256::default());
    tree.update(b"forgotten");
    tree.reset();
    tree.update(b"message");
    shake::digest::Update::update(&mut sponge, b"message");

    let mut output = [0; 64];
    tree.finalize_xof().read(&mut output[..32]);
    sponge.finalize_xof().read(&mut output[32..]);
    (String::new(), 0, vec![output.into()])
}
