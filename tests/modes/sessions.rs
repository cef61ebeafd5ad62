//! Ketje and Keyak release nothing that was altered.

use keccak_modes::Backend;
use keccak_modes::ketje::{KetjeJr, KetjeMajor, KetjeMinor, KetjeSr};
use keccak_modes::keyak::{LakeKeyak, StartError, UnwrapError};
use support::model::ciphers::{Ketje, Keyak};
use support::noise;

use crate::case::{KETJE, KEYAK, Start};
use crate::drive::{Session, open};

fn starts() -> impl Iterator<Item = Start> {
    KETJE.into_iter().chain(KEYAK).map(|instance| Start::plain(instance, noise(1, 16), noise(2, 5)))
}

fn session(start: &Start) -> Box<dyn Session> {
    open(start, Backend::detect(), None).unwrap().0
}

#[test]
fn any_flipped_bit_fails_and_leaves_zeros() {
    for start in starts() {
        // Lunar Keyak's reaches every piston, and then a second block of the first.
        let len = if start.instance == "Lunar" { 1350 } else { 180 };
        let (associated, mut ciphertext) = (noise(3, 35), noise(4, len));
        let tag = session(&start).wrap(&associated, &mut ciphertext);
        let sent = [start.key.clone(), start.nonce.clone(), associated, ciphertext, tag.to_vec()];

        let receive = |[key, nonce, associated, mut buffer, tag]: [Vec<u8>; 5]| {
            let mut session = session(&Start::plain(start.instance, key, nonce));
            (session.unwrap(&associated, &mut buffer, &tag), buffer)
        };
        assert_eq!(receive(sent.clone()), (Ok(()), noise(4, len)));
        for part in 0..sent.len() {
            for bit in 0..8 * sent[part].len() {
                let mut altered = sent.clone();
                altered[part][bit / 8] ^= 1 << (bit % 8);
                let refusal = (Err(UnwrapError::Mismatch), vec![0; len]);
                assert!(
                    receive(altered) == refusal,
                    "{}: bit {bit} of part {part}",
                    start.instance
                );
            }
        }
    }
}

#[test]
fn a_tag_of_another_length_fails() {
    for start in starts() {
        let mut ciphertext = *b"message";
        let longer = [&session(&start).wrap(b"", &mut ciphertext)[..], &[0]].concat();
        for len in [0, 1, 15, 17] {
            let (mut receiver, mut buffer) = (session(&start), ciphertext);
            assert_eq!(
                receiver.unwrap(b"", &mut buffer, &longer[..len]),
                Err(UnwrapError::TagLength)
            );
            assert_eq!(buffer, [0; 7]);
            assert_eq!(receiver.unwrap(b"", &mut [], &[0; 16]), Err(UnwrapError::SessionFailed));
        }
    }
}

#[test]
fn ketje_jr_opens_a_message_with_the_12_byte_tag_of_caesar() {
    let [key, nonce, associated, mut buffer, tag] = [
        "145ea8f23d87d11c66b0fa45",
        "1570cb2782dd3994ef4b",
        "0c78e451bd2a",
        "9d09582bceffd6",
        "447b5eeb2ba55a8511bcd006",
    ]
    .map(|digits| hex::decode(digits).unwrap());
    let mut session = KetjeJr::with_tag_len::<12>(&key, &nonce).unwrap();
    assert_eq!(session.unwrap(&associated, &mut buffer, &tag), Ok(()));
    assert_eq!(hex::encode(buffer), "0e8b09860481fe");
}

/// A tag's length decides how often the state is permuted, so it changes the later messages too.
#[test]
fn ketje_keeps_its_tag_length_for_the_whole_session() {
    macro_rules! check {
        ($session:ident, $instance:literal, $($len:literal),+) => {$(
            let start = || $session::with_tag_len::<$len>(&[1; 16], b"nonce").unwrap();
            let (mut sender, mut receiver) = (start(), start());
            let mut model = Ketje::new($instance, &[1; 16], b"nonce");
            model.tag_bits = 8 * $len;
            for message in [*b"first", *b"other"] {
                let mut buffer = message;
                let tag = sender.wrap(b"header", &mut buffer);
                assert_eq!([&buffer[..], &tag].concat(), model.wrap(b"header", &message));
                assert_eq!((receiver.unwrap(b"header", &mut buffer, &tag), buffer), (Ok(()), message));
            }
            let mut tag = start().wrap(b"", &mut []);
            assert_eq!(start().unwrap(b"", &mut [], &tag[..$len - 1]), Err(UnwrapError::TagLength));
            tag[$len - 1] ^= 1;
            assert_eq!(start().unwrap(b"", &mut [], &tag), Err(UnwrapError::Mismatch));
        )+};
    }
    check!(KetjeJr, "Jr", 12, 13, 16);
    check!(KetjeSr, "Sr", 12, 13);
    check!(KetjeMinor, "Minor", 12, 17);
    check!(KetjeMajor, "Major", 12, 33);
}

#[test]
fn messages_cannot_be_skipped_or_replayed() {
    for start in starts() {
        let (mut sender, [mut first, mut second]) = (session(&start), [*b"first", *b"other"]);
        let tags = [sender.wrap(b"", &mut first), sender.wrap(b"", &mut second)];
        assert_eq!(session(&start).unwrap(b"", &mut second, &tags[1]), Err(UnwrapError::Mismatch));

        let mut receiver = session(&start);
        assert_eq!(receiver.unwrap(b"", &mut { first }, &tags[0]), Ok(()));
        assert_eq!(receiver.unwrap(b"", &mut first, &tags[0]), Err(UnwrapError::Mismatch));
    }
}

/// Only the first tag is wrong, so the state is in step with the sender's, and only the rule refuses.
#[test]
fn a_failed_session_refuses_even_a_sound_message() {
    for start in starts() {
        let (mut sender, mut receiver, mut buffer) = (session(&start), session(&start), *b"second");
        _ = sender.wrap(b"first", &mut []);
        assert_eq!(receiver.unwrap(b"first", &mut [], &[0; 16]), Err(UnwrapError::Mismatch));
        let tag = sender.wrap(b"", &mut buffer);
        assert_eq!(receiver.unwrap(b"", &mut buffer, &tag), Err(UnwrapError::SessionFailed));
        assert_eq!(buffer, [0; 6]);
    }
}

#[test]
#[should_panic(expected = "an earlier message failed to unwrap")]
fn a_failed_session_does_not_wrap() {
    let mut session = LakeKeyak::new(&[1; 16], b"nonce").unwrap();
    assert!(session.unwrap(b"", &mut [], &[0; 16]).is_err());
    _ = session.wrap(b"", &mut []);
}

#[test]
fn a_start_tag_covers_the_key_the_nonce_and_the_options() {
    for instance in KEYAK {
        let start = Start { has_tag: true, ..Start::plain(instance, noise(1, 16), noise(2, 5)) };
        let join = |start: &Start, tag: &[u8]| open(start, Backend::detect(), Some(tag)).map(drop);
        let tag = open(&start, Backend::detect(), None).unwrap().1;
        assert_eq!(join(&start, &tag), Ok(()));

        let mismatch = Err(StartError::Mismatch);
        for bit in 0..128 {
            let mut altered = tag.clone();
            altered[bit / 8] ^= 1 << (bit % 8);
            assert_eq!(join(&start, &altered), mismatch);
        }
        assert_eq!(join(&start, &tag[..15]), mismatch);
        assert_eq!(join(&start, &[]), mismatch);
        assert_eq!(join(&Start { forget: true, ..start.clone() }, &tag), mismatch);
        assert_eq!(join(&Start { key: noise(3, 16), ..start.clone() }, &tag), mismatch);
        assert_eq!(join(&Start { nonce: noise(3, 5), ..start }, &tag), mismatch);
    }
}

#[test]
fn forgetting_can_change_between_messages() {
    let mut session = LakeKeyak::new(&[1; 38], b"nonce").unwrap();
    let (mut model, _) = Keyak::new("Lake", &[1; 38], b"nonce", false, false);
    for forget in [true, false, false, true, true] {
        let mut buffer = *b"message";
        session.set_forget(forget);
        let tag = session.wrap(b"header", &mut buffer);
        assert_eq!([&buffer[..], &tag].concat(), model.wrap(b"header", b"message", forget));
    }
}

#[test]
fn keys_and_nonces_have_their_limits() {
    let shortest = [12, 16, 16, 16, 16, 16, 16, 16, 16];
    let longest = [22, 47, 97, 197, 34, 38, 38, 38, 38];
    for ((start, least), most) in starts().zip(shortest).zip(longest) {
        let try_lengths = |key, nonce| {
            let start = Start::plain(start.instance, vec![1; key], vec![2; nonce]);
            open(&start, Backend::detect(), None).map(drop)
        };
        assert_eq!((try_lengths(least, 0), try_lengths(most, 0)), (Ok(()), Ok(())));
        for found in [0, least - 1, most + 1, 256 + least] {
            assert_eq!(try_lengths(found, 0), Err(StartError::KeyLength { found, least, most }));
        }
        let room = most - least;
        assert_eq!(try_lengths(least, room), Ok(()));
        let too_long = StartError::NonceLength { found: room + 1, most: room };
        assert_eq!(
            try_lengths(least, room + 1).err(),
            KETJE.contains(&start.instance).then_some(too_long)
        );
    }
}
