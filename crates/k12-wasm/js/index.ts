export {
  hopmac128,
  hopmac256,
  kt128,
  kt256,
  m14,
  turboshake128,
  turboshake256,
} from "./functions.js";
export { type HashStreamOptions, hashStream } from "./hash-stream.js";
export type { Reader } from "./hasher.js";
export {
  HopMac128,
  HopMac256,
  Kt128,
  Kt256,
  M14,
  TurboShake128,
  TurboShake256,
} from "./hashers.js";
export { backend, init } from "./init.js";
export type { Data, KtOptions, Source, StreamOptions, TurboShakeOptions } from "./types.js";
