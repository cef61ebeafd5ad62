// Compiled against the installed package, never run.

import {
  fromHex,
  HopMac128,
  hashMany,
  hashStream,
  init,
  initSync,
  Kt128,
  kt128,
  type Reader,
  TurboShake128,
  toHex,
} from "k12-wasm";
import { Keccak256, Shake128, sha3_256 } from "k12-wasm/sha3";

await init();
const digest: Uint8Array<ArrayBuffer> = kt128("text", { length: 16, customization: "mine" });
const hasher: Kt128 = Kt128.importState(new Kt128().update(digest).clone().exportState());
const reader: Reader = hasher.reader({ customization: digest.buffer });
new HopMac128("key").update(reader.read(1)).verify(digest) satisfies boolean;
await hashStream(new Blob([digest]).stream(), { algorithm: "m14", onProgress: console.log });
initSync();
hashMany(["a", fromHex("00")], { algorithm: "kt256" }).map(toHex) satisfies string[];

new Shake128().update(new Keccak256().digest()).reader() satisfies Reader;
// @ts-expect-error SHA-3 has one length.
sha3_256("", { length: 16 });
// @ts-expect-error A batch is an array.
hashMany("ab");
// @ts-expect-error A number is not data.
kt128(5);
// @ts-expect-error Only TurboSHAKE has a domain byte.
kt128("", { domain: 1 });
// @ts-expect-error The customization string comes last.
new Kt128({ customization: "" });
// @ts-expect-error TurboSHAKE has no customization string.
new TurboShake128().digest({ customization: "" });
// @ts-expect-error Nor has its reader.
new TurboShake128().reader({ customization: "" });
// @ts-expect-error A MAC has no saved state.
new HopMac128("key").exportState();
