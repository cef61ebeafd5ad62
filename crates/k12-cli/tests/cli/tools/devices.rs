//! What only the kernel can stage.

use crate::support::{A, Scratch, line, pattern};

#[test]
#[ignore = "needs root, for losetup"]
fn a_block_device_is_read_to_its_end() {
    let (scratch, contents) = (Scratch::new(), pattern(10 << 20));
    let attached = scratch.write("image", &contents).shell("losetup --find --show -r image");
    let device = attached.exits(0).text().trim().to_owned();
    let (ran, index) = (scratch.run(&device), scratch.run(&format!("--index {device}")));
    let digest = kangarootwelve::kt128(&contents);
    let verified =
        scratch.write("i", &index.stdout).run(&format!("--verify i --expect {digest} {device}"));
    scratch.shell(&format!("losetup --detach {device}")).exits(0);
    ran.succeeds().prints(line(&contents, &device));
    verified.succeeds().prints(format!("{device}: OK\n"));
}

#[test]
#[ignore = "needs strace"]
fn an_error_in_closing_the_output_is_reported() {
    let scratch = Scratch::new();
    let strace = "strace -o /dev/null -P \"$(realpath out)\" -e inject=close:error=EDQUOT";
    let ran = scratch.write("out", "").shell(&format!("{strace} k12sum a > out")).exits(1);
    ran.says("k12sum: standard output: write error: Disk quota exceeded\n");
    assert_eq!(scratch.read("out"), format!("{A}  a\n").as_bytes());
}
