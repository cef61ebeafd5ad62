import { checkAlgorithm, checkIsOptions } from "./arguments.js";
import type { Engine } from "./engine.js";

export interface Algorithm {
  readonly engine: Engine;
  /** Its number in that engine's module. */
  readonly id: number;
  /** The default length of a digest. */
  readonly length: number;
  /** The options that hashing a whole message takes. */
  readonly options: readonly string[];
  /** Those of them that a hasher takes in its constructor, in `digest` and in `reader`. */
  readonly constructorOptions: readonly string[];
  readonly digestOptions: readonly string[];
  readonly readerOptions: readonly string[];
}

/** The algorithm that `options` names. */
export function choose<Name extends string>(
  algorithms: Record<Name, Algorithm>,
  byDefault: NoInfer<Name>,
  options: { algorithm?: Name | undefined } | undefined,
): Algorithm {
  checkIsOptions(options);
  const { algorithm: name = byDefault } = options ?? {};
  checkAlgorithm(name, Object.keys(algorithms));
  return algorithms[name];
}
