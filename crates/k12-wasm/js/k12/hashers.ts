// The public hasher classes.

import type { Algorithm } from "../core/algorithm.js";
import { DEFAULT_DOMAIN, toSettings } from "../core/arguments.js";
import { toBinary, toBytes } from "../core/bytes.js";
import { adopt, Xof } from "../core/hasher.js";
import * as raw from "../core/raw.js";
import type { Binary, Data, KtOptions, NoOptions, TurboShakeOptions } from "../core/types.js";
import { WINDOW_LENGTH } from "../core/window.js";
import { ALGORITHMS, createMac, engine } from "./algorithms.js";
import type * as wasm from "./generated/bindings.js";

type DomainOption = Pick<TurboShakeOptions, "domain">;
type LengthOption = Pick<TurboShakeOptions, "length">;

/** A hasher whose state can be saved. */
abstract class Resumable<Options extends KtOptions> extends Xof<Options> {
  /**
   * Saves the hasher, for `importState` here or `import_state` in Rust, in this or a later release.
   * Guard the bytes as you would the message: they reveal its latest part.
   */
  exportState(): Uint8Array<ArrayBuffer> {
    const { window } = engine;
    return window.read((this.raw as wasm.Hasher).save(window.raw));
  }
}

function restore<Instance>(
  type: new () => Instance,
  algorithm: Algorithm,
  state: Binary,
): Instance {
  const { window } = engine;
  // No state is near a window's length, so the start of a longer one is refused just as well.
  const length = window.write(toBinary(state, "state").subarray(0, WINDOW_LENGTH));
  const hasher = raw.create(algorithm, DEFAULT_DOMAIN) as wasm.Hasher;
  const reasonLength = hasher.restore(window.raw, length);
  if (reasonLength === 0) return adopt(type, hasher);
  hasher.free();
  throw new Error(String.fromCharCode(...window.read(reasonLength)));
}

/** Incremental KT128. The customization string goes to `digest` or `reader`. */
export class Kt128 extends Resumable<KtOptions> {
  constructor(options?: NoOptions) {
    super(ALGORITHMS.kt128, options);
  }

  /** Restores a hasher from the bytes of `exportState`. It throws unless they are sound. */
  static importState(state: Binary): Kt128 {
    return restore(Kt128, ALGORITHMS.kt128, state);
  }
}

/** Incremental KT256. The customization string goes to `digest` or `reader`. */
export class Kt256 extends Resumable<KtOptions> {
  constructor(options?: NoOptions) {
    super(ALGORITHMS.kt256, options);
  }

  /** Restores a hasher from the bytes of `exportState`. It throws unless they are sound. */
  static importState(state: Binary): Kt256 {
    return restore(Kt256, ALGORITHMS.kt256, state);
  }
}

/** Incremental MarsupilamiFourteen. The customization string goes to `digest` or `reader`. */
export class M14 extends Resumable<KtOptions> {
  constructor(options?: NoOptions) {
    super(ALGORITHMS.m14, options);
  }

  /** Restores a hasher from the bytes of `exportState`. It throws unless they are sound. */
  static importState(state: Binary): M14 {
    return restore(M14, ALGORITHMS.m14, state);
  }
}

/** Incremental TurboSHAKE128. */
export class TurboShake128 extends Resumable<LengthOption> {
  constructor(options?: DomainOption) {
    super(ALGORITHMS.turboshake128, options);
  }

  /** Restores a hasher, with its domain byte. It throws unless the bytes are sound. */
  static importState(state: Binary): TurboShake128 {
    return restore(TurboShake128, ALGORITHMS.turboshake128, state);
  }
}

/** Incremental TurboSHAKE256. */
export class TurboShake256 extends Resumable<LengthOption> {
  constructor(options?: DomainOption) {
    super(ALGORITHMS.turboshake256, options);
  }

  /** Restores a hasher, with its domain byte. It throws unless the bytes are sound. */
  static importState(state: Binary): TurboShake256 {
    return restore(TurboShake256, ALGORITHMS.turboshake256, state);
  }
}

/** A message authentication code. */
abstract class HopMac extends Xof<KtOptions> {
  /** @internal */
  constructor(algorithm: Algorithm, key: Data, options: NoOptions | undefined) {
    super(algorithm, options, () => createMac(algorithm, toBytes(key, "key")));
  }

  /**
   * Whether `tag` is this message's, compared in constant time. A tag of any length but the default
   * is refused, so that a sender cannot make guessing easier by shortening it.
   */
  verify(tag: Binary, options?: Pick<KtOptions, "customization">): boolean {
    const { customization } = toSettings(options, ["customization"], 0);
    const bytes = toBinary(tag, "tag");
    const hasher = this.raw as wasm.Hasher;
    if (bytes.length !== this.parameters.length) return false;
    return engine.window.holding([bytes, customization], (window) =>
      hasher.verify(window.raw, bytes.length, customization.length),
    );
  }
}

/** Incremental HopMAC128, with 32-byte tags. The key should hold at least 16 random bytes. */
export class HopMac128 extends HopMac {
  constructor(key: Data, options?: NoOptions) {
    super(ALGORITHMS.kt128, key, options);
  }
}

/** Incremental HopMAC256, with 64-byte tags. The key should hold at least 32 random bytes. */
export class HopMac256 extends HopMac {
  constructor(key: Data, options?: NoOptions) {
    super(ALGORITHMS.kt256, key, options);
  }
}
