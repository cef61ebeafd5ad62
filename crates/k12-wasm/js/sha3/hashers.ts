// The public hasher classes.

import { Hasher, Xof } from "../core/hasher.js";
import type { NoOptions } from "../core/types.js";
import { ALGORITHMS } from "./algorithms.js";
import type { ShakeOptions } from "./functions.js";

/** Incremental SHA3-224. */
export class Sha3_224 extends Hasher<NoOptions> {
  constructor(options?: NoOptions) {
    super(ALGORITHMS.sha3_224, options);
  }
}

/** Incremental SHA3-256. */
export class Sha3_256 extends Hasher<NoOptions> {
  constructor(options?: NoOptions) {
    super(ALGORITHMS.sha3_256, options);
  }
}

/** Incremental SHA3-384. */
export class Sha3_384 extends Hasher<NoOptions> {
  constructor(options?: NoOptions) {
    super(ALGORITHMS.sha3_384, options);
  }
}

/** Incremental SHA3-512. */
export class Sha3_512 extends Hasher<NoOptions> {
  constructor(options?: NoOptions) {
    super(ALGORITHMS.sha3_512, options);
  }
}

/** Incremental Keccak-224. */
export class Keccak224 extends Hasher<NoOptions> {
  constructor(options?: NoOptions) {
    super(ALGORITHMS.keccak224, options);
  }
}

/** Incremental Keccak-256. */
export class Keccak256 extends Hasher<NoOptions> {
  constructor(options?: NoOptions) {
    super(ALGORITHMS.keccak256, options);
  }
}

/** Incremental Keccak-384. */
export class Keccak384 extends Hasher<NoOptions> {
  constructor(options?: NoOptions) {
    super(ALGORITHMS.keccak384, options);
  }
}

/** Incremental Keccak-512. */
export class Keccak512 extends Hasher<NoOptions> {
  constructor(options?: NoOptions) {
    super(ALGORITHMS.keccak512, options);
  }
}

/** Incremental SHAKE128. The length goes to `digest`. */
export class Shake128 extends Xof<ShakeOptions> {
  constructor(options?: NoOptions) {
    super(ALGORITHMS.shake128, options);
  }
}

/** Incremental SHAKE256. The length goes to `digest`. */
export class Shake256 extends Xof<ShakeOptions> {
  constructor(options?: NoOptions) {
    super(ALGORITHMS.shake256, options);
  }
}
