//! Commit 902e3bf wrote `saved_states.tsv`, so never write it anew.
//!
//! A row has a hasher's state after `count` bytes of RFC 9861's pattern, and 32 bytes of its output
//! once it has taken 20,000 more.

use kangarootwelve::{Kt128, Kt256, M14};
use turboshake::{Domain, TurboShake128, TurboShake256};

#[test]
fn each_state_resumes_and_is_still_what_is_saved() {
    let rows: Vec<_> = include_str!("saved_states.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 40);
    for row in rows {
        let cells: Vec<_> = row.split('\t').collect();
        let [function, domain, count, output, state] = cells[..] else { panic!("{row}") };
        let (count, state) = (count.parse().unwrap(), hex::decode(state).unwrap());
        let message: Vec<u8> = (0..=250).cycle().take(count + 20_000).collect();
        let (before, after) = message.split_at(count);
        let domain = || Domain::new(domain.parse().unwrap()).unwrap();

        macro_rules! check {
            ($hasher:ident::$new:ident($($argument:expr)?)) => {{
                let saved = $hasher::$new($($argument)?).update(before).export_state();
                assert_eq!(saved.as_ref(), state, "{function} after {count} bytes");

                let (mut hasher, mut found) = ($hasher::import_state(&state).unwrap(), [0; 32]);
                assert_eq!(hasher.count(), count as u64);
                hasher.update(after).finalize_xof().squeeze(&mut found);
                assert_eq!(hex::encode(found), output, "{function} after {count} bytes");
            }};
        }
        match function {
            "TurboSHAKE128" => check!(TurboShake128::with_domain(domain())),
            "TurboSHAKE256" => check!(TurboShake256::with_domain(domain())),
            "KT128" => check!(Kt128::new()),
            "KT256" => check!(Kt256::new()),
            "M14" => check!(M14::new()),
            _ => panic!("unknown function {function}"),
        }
    }
}
