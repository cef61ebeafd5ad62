// The public hasher classes.

import { ALGORITHMS, type Algorithm, HOPMAC128, HOPMAC256 } from "./algorithms.js";
import { checkOptions, DEFAULT_DOMAIN, EMPTY, toBinary, toBytes, toSettings } from "./arguments.js";
import { adopt, Hasher } from "./hasher.js";
import { sharedWindow } from "./init.js";
import * as raw from "./raw.js";
import type { Data, KtOptions, TurboShakeOptions } from "./types.js";

type Binary = Exclude<Data, string>;
type DomainOption = Pick<TurboShakeOptions, "domain">;
type LengthOption = Pick<TurboShakeOptions, "length">;

/** The constructor refuses options that belong to `digest`, which other libraries take there. */
type NoOptions = Record<string, never>;

/** A hasher whose state can be saved. */
abstract class Resumable<Options extends KtOptions> extends Hasher<Options> {
  /** @internal */
  constructor(algorithm: Algorithm, options: DomainOption | undefined) {
    super(algorithm, () => {
      const { domain } = toSettings(options, algorithm.constructorOptions, 0);
      return raw.create(algorithm, domain, EMPTY);
    });
  }

  /**
   * Saves the hasher, for `importState` here or `import_state` in Rust, in this or a later release.
   * Guard the bytes as you would the message: they reveal its latest part.
   */
  exportState(): Uint8Array<ArrayBuffer> {
    const window = sharedWindow();
    return window.read(this.raw.save(window.raw));
  }
}

function restore<Instance>(
  type: new () => Instance,
  algorithm: Algorithm,
  state: Binary,
): Instance {
  return adopt(type, raw.restore(algorithm, toBinary(state, "state")));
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
abstract class HopMac extends Hasher<KtOptions> {
  readonly #tagLength: number;

  /** @internal */
  constructor(algorithm: Algorithm, key: Data, options: NoOptions | undefined) {
    super(algorithm, () => {
      checkOptions(options, algorithm.constructorOptions);
      return raw.create(algorithm, DEFAULT_DOMAIN, toBytes(key, "key"));
    });
    this.#tagLength = algorithm.length;
  }

  /**
   * Whether `tag` is this message's, compared in constant time. A tag of any length but the default
   * is refused, so that a sender cannot make guessing easier by shortening it.
   */
  verify(tag: Binary, options?: Pick<KtOptions, "customization">): boolean {
    const { customization } = toSettings(options, ["customization"], 0);
    const bytes = toBinary(tag, "tag");
    const hasher = this.raw;
    if (bytes.length !== this.#tagLength) return false;
    return sharedWindow().holding([bytes, customization], (window) =>
      hasher.verify(window.raw, bytes.length, customization.length),
    );
  }
}

/** Incremental HopMAC128, with 32-byte tags. The key should hold at least 16 random bytes. */
export class HopMac128 extends HopMac {
  constructor(key: Data, options?: NoOptions) {
    super(HOPMAC128, key, options);
  }
}

/** Incremental HopMAC256, with 64-byte tags. The key should hold at least 32 random bytes. */
export class HopMac256 extends HopMac {
  constructor(key: Data, options?: NoOptions) {
    super(HOPMAC256, key, options);
  }
}
