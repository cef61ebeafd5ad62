//! Fetching with `curl`, and with the library's reader, from a local HTTP server that lies.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;

use kangarootwelve::index::Index;
use kangarootwelve::{Algorithm, kt128};

use crate::ranges::{CHUNK, Published, index_of};

const CURL: &str = "curl --silent --noproxy '*'";

/// The chunk that the mirror changes.
const FORGED: usize = 30;

/// Serves `/LIE/file` and `/LIE/index`, and gives its address.
fn serve(file: Vec<u8>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    // A client that has seen enough hangs up, which is no failure.
    thread::spawn(move || {
        listener.incoming().for_each(|client| _ = answer(client.unwrap(), &file));
    });
    address
}

fn answer(mut client: TcpStream, file: &[u8]) -> io::Result<()> {
    let lines = BufReader::new(&client).lines().map_while(Result::ok);
    let request: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let (lie, name) = request[0].split(' ').nth(1).unwrap()[1..].split_once('/').unwrap();
    let range = request.iter().find_map(|line| line.strip_prefix("Range: bytes=")?.split_once('-'));

    if lie == "redirect" {
        return write!(
            client,
            "HTTP/1.1 302 Found\r\nLocation: /honest/{name}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
        );
    }

    let mut bytes = file.to_vec();
    bytes[FORGED * CHUNK] ^= u8::from(lie == "forge");
    let bytes = if name == "index" { index_of(&bytes) } else { bytes };
    let (start, end) = range.map_or((0, bytes.len()), |(first, last)| {
        (first.parse().unwrap(), bytes.len().min(last.parse::<usize>().unwrap() + 1))
    });
    let body = match lie {
        "shift" => &bytes[start + CHUNK..end + CHUNK],
        "cut" => &bytes[start..end - CHUNK],
        "ignore" => &bytes,
        _ => &bytes[start..end],
    };
    // The headers are those of an honest answer, and with no length the client cannot see a cut.
    let status = match range {
        Some(_) => format!(
            "206 Partial Content\r\nContent-Range: bytes {start}-{}/{}",
            end - 1,
            bytes.len()
        ),
        None => "200 OK".into(),
    };
    write!(client, "HTTP/1.1 {status}\r\nConnection: close\r\n\r\n")?;
    client.write_all(body)?;
    io::copy(&mut io::repeat(0).take(if lie == "flood" { u64::MAX } else { 0 }), &mut client)
        .map(drop)
}

#[test]
#[ignore = "needs curl"]
fn only_an_honest_range_passes() {
    let Published { scratch, file, options } = Published::new(50 * CHUNK + 3);
    let (address, range) = (serve(file.clone()), 29 * CHUNK..32 * CHUNK);
    scratch.shell(&format!("{CURL} -o i {address}/honest/index")).succeeds();
    let stored = scratch.read("i");
    let index = Index::open(&stored, Algorithm::Kt128, kt128(&file).as_bytes(), b"").unwrap();

    let bytes = format!("{}-{}", range.start, range.end - 1);
    for (lie, sound_chunks, verdict) in [
        ("honest", 3, "-: OK\n"),
        ("forge", 1, "-: DAMAGED 245760-253951\n"),
        ("shift", 0, "-: DAMAGED 237568-262143\n"),
        ("cut", 2, "-: MISSING 253952-262143\n"),
        ("ignore", 0, "-: DAMAGED 237568-262143\n-: EXTRA 262144-\n"),
        ("flood", 3, "-: EXTRA 262144-\n"),
    ] {
        let fetch =
            format!("{CURL} -r {bytes} {address}/{lie}/file | k12sum {options} --range {bytes}");
        let (sound, status) =
            (&file[range.start..][..sound_chunks * CHUNK], i32::from(lie != "honest"));
        scratch.shell(&fetch).exits(status).prints(verdict);
        scratch.shell(&format!("{fetch} --pass")).exits(status).prints(sound);

        let mut response = BufReader::new(TcpStream::connect(&address).unwrap());
        write!(response.get_mut(), "GET /{lie}/file HTTP/1.1\r\nRange: bytes={bytes}\r\n\r\n")
            .unwrap();
        response.by_ref().lines().map(Result::unwrap).find(String::is_empty);
        let mut read = Vec::new();
        let mut reader = index.reader(range.start as u64, response).take(range.len() as u64);
        assert_eq!(reader.read_to_end(&mut read).is_ok(), sound_chunks == 3, "{lie}");
        assert!(read == sound, "{lie}");
    }
}

#[test]
#[ignore = "needs curl"]
fn tar_gets_nothing_that_the_mirror_has_forged() {
    let scratch = Published::new(40 * CHUNK).scratch;
    scratch.shell("tar cf archive a f b").succeeds();
    let archive = scratch.read("archive");
    let (digest, address) = (kt128(&archive), serve(archive));
    let unpack = |index_lie: &str, file_lie: &str| {
        scratch.shell(&format!(
            "rm -rf out; mkdir out; {CURL} -o i {address}/{index_lie}/index
            {CURL} {address}/{file_lie}/file | k12sum --verify i --expect {digest} --pass | tar xC out
            ls out"
        ))
    };
    unpack("honest", "honest").succeeds().prints("a\nb\nf\n");
    assert!(scratch.read("out/f") == scratch.read("f"));
    unpack("forge", "forge").says("the index does not lead to this digest").prints("");
    unpack("honest", "forge").says("-: DAMAGED 245760-253951").prints("a\nf\n");
    let (whole, unpacked) = (scratch.read("f"), scratch.read("out/f"));
    assert!(unpacked.len() < whole.len() && whole.starts_with(&unpacked));
}

#[test]
#[ignore = "needs curl"]
fn the_manuals_recipe_repairs_a_download() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/ranges.md");
    let manual = std::fs::read_to_string(path).unwrap();
    let section = manual.split_once("### Repairing a download").unwrap().1;
    let recipe = section.split_once("```sh\n").unwrap().1.split_once("```").unwrap().0;

    let Published { scratch, file, .. } = Published::new(50 * CHUNK + 3);
    let (digest, address) = (kt128(&file), serve(file.clone()));
    scratch.write("big.tar.index", index_of(&file)).write("recipe", recipe);
    let mut damaged = file[..45 * CHUNK + 9].to_vec();
    for chunk in [0, 7, 8, FORGED] {
        damaged[chunk * CHUNK + 1] ^= 1;
    }
    let repair = |lie: &str, download: &[u8]| {
        let url = format!("http://{address}/{lie}/file");
        scratch
            .write("big.tar", download)
            .shell(&format!("no_proxy='*' digest={digest} url={url} sh recipe"))
    };
    for download in [&damaged[..], &[], &file] {
        repair("redirect", download).succeeds().prints("big.tar: OK\n");
        assert!(scratch.read("big.tar") == file);
    }
    // The forged chunk is not written, and the others are mended.
    repair("forge", &damaged).exits(1).prints("big.tar: DAMAGED 245760-253951\n");
    assert!(
        scratch.read("big.tar")[FORGED * CHUNK..][..CHUNK] == damaged[FORGED * CHUNK..][..CHUNK]
    );
}
