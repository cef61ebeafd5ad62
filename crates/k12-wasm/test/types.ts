// Compiled against the installed package, never run.

import { HopMac128, hashStream, init, Kt128, kt128, type Reader, TurboShake128 } from "k12-wasm";

await init();
const digest: Uint8Array<ArrayBuffer> = kt128("text", { length: 16, customization: "mine" });
const hasher: Kt128 = Kt128.importState(new Kt128().update(digest).clone().exportState());
const reader: Reader = hasher.reader({ customization: digest.buffer });
new HopMac128("key").update(reader.read(1)).verify(digest) satisfies boolean;
await hashStream(new Blob([digest]).stream(), { algorithm: "m14", onProgress: console.log });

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
