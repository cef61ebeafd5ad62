// The types of release 1.0.0, which today's declarations must be able to stand in for. It is
// compiled against the installed package, and never run. If it fails, mend the package.
//
// Each method is written as a property. TypeScript would let a method's parameter become narrower.

import * as k12 from "k12-wasm";
import * as ranges from "k12-wasm/ranges";
import * as sha3 from "k12-wasm/sha3";

type Bytes = Uint8Array<ArrayBuffer>;
type Binary = ArrayBufferLike | ArrayBufferView;
type Data = string | Binary;
type Source = Blob | ReadableStream<Data> | AsyncIterable<Data>;
type ModuleData = WebAssembly.Module | ArrayBuffer | ArrayBufferView;

type NoOptions = Record<string, never>;
type Length = { length?: number | undefined };
type Customization = { customization?: Data | undefined };
type Domain = { domain?: number | undefined };
type KtOptions = Length & Customization;
type TurboShakeOptions = Length & Domain;
type StreamOptions = {
  onProgress?: ((bytes: number, total: number | undefined) => void) | undefined;
  signal?: AbortSignal | undefined;
};

type Bits = 224 | 256 | 384 | 512;
type KtName = "kt128" | "kt256" | "m14";
type TurboShakeName = "turboshake128" | "turboshake256";
type FixedName = `${"sha3_" | "keccak"}${Bits}`;
type ShakeName = "shake128" | "shake256";
type K12Options = KtOptions & Domain & { algorithm?: KtName | TurboShakeName | undefined };
type Sha3Options = Length & { algorithm?: FixedName | ShakeName | undefined };

interface Reader {
  read: (length: number) => Bytes;
  free: () => void;
  [Symbol.dispose]: () => void;
}

interface Hasher<Options> {
  readonly count: number;
  update: (data: Data) => this;
  updateStream: (source: Source, options?: StreamOptions) => Promise<this>;
  digest: (options?: Options) => Bytes;
  reset: () => this;
  clone: () => this;
  free: () => void;
  [Symbol.dispose]: () => void;
}

interface Xof<Options, ReaderOptions> extends Hasher<Options> {
  reader: (options?: ReaderOptions) => Reader;
}

interface Resumable<Options, ReaderOptions> extends Xof<Options, ReaderOptions> {
  exportState: () => Bytes;
}

interface HopMac extends Xof<KtOptions, Customization> {
  verify: (tag: Binary, options?: Customization) => boolean;
}

interface ResumableClass<Options, Instance> {
  new (options?: Options): Instance;
  importState: (state: Binary) => Instance;
}

interface EntryPoint<Options> {
  init: (source?: ModuleData | URL | string) => Promise<void>;
  initSync: (source?: ModuleData) => void;
  backend: () => "simd128" | "scalar";
  toHex: (bytes: Binary) => string;
  fromHex: (text: string) => Bytes;
  hashMany: (messages: readonly Data[], options?: Options) => Bytes[];
  hashStream: (source: Source, options?: Options & StreamOptions) => Promise<Bytes>;
}

type K12 = EntryPoint<K12Options> &
  Record<KtName, (data: Data, options?: KtOptions) => Bytes> &
  Record<TurboShakeName, (data: Data, options?: TurboShakeOptions) => Bytes> &
  Record<`hopmac${128 | 256}`, (key: Data, data: Data, options?: KtOptions) => Bytes> &
  Record<Capitalize<KtName>, ResumableClass<NoOptions, Resumable<KtOptions, Customization>>> &
  Record<`TurboShake${128 | 256}`, ResumableClass<Domain, Resumable<Length, NoOptions>>> &
  Record<`HopMac${128 | 256}`, new (key: Data, options?: NoOptions) => HopMac>;

type Sha3 = EntryPoint<Sha3Options> &
  Record<FixedName, (data: Data, options?: NoOptions) => Bytes> &
  Record<ShakeName, (data: Data, options?: Length) => Bytes> &
  Record<Capitalize<FixedName>, new (options?: NoOptions) => Hasher<NoOptions>> &
  Record<Capitalize<ShakeName>, new (options?: NoOptions) => Xof<Length, NoOptions>>;

type ByteRange = { start: number; end: number };

interface Index {
  readonly fileLength: number;
  cover: (start: number, end: number) => ByteRange;
  verify: (offset: number, data: Binary) => void;
  free: () => void;
  [Symbol.dispose]: () => void;
}

type Open = (
  stored: Binary,
  algorithm: "kt128" | "kt256" | "m14",
  digest: Binary,
  options?: { customization?: Data | undefined },
) => Index;

type Ranges = Omit<EntryPoint<never>, "hashMany" | "hashStream"> & {
  Index: { open: Open };
  DamagedError: new (range: ByteRange) => Error & ByteRange;
};

k12 satisfies K12;
sha3 satisfies Sha3;
ranges satisfies Ranges;

/** Compiles only if every value of the first type is one of the second. */
type Fits<_Narrow extends Wide, Wide> = true;

// A type that has lost an optional property still fits, so the options are also compared by name.

/** The names of an object's properties. `NoOptions` has none. */
type Names<Value> = Value extends object
  ? string extends keyof Value
    ? never
    : keyof Value
  : never;

/** The properties of all parameters of all members, such as `"Kt128.digest.length"`. */
type OptionsOf<Api> = {
  [Name in keyof Api & string]: `${Name}.${OptionsOfMember<Api[Name]> & string}`;
}[keyof Api & string];

type OptionsOfMember<Member> = Member extends new (
  ...args: infer Args
) => infer Instance
  ? Names<Args[number]> | OptionsOf<Instance>
  : Member extends (...args: infer Args) => unknown
    ? Names<Args[number]>
    : never;

export type EachOptionIsKept = [
  Fits<OptionsOf<K12>, OptionsOf<typeof k12>>,
  Fits<OptionsOf<Sha3>, OptionsOf<typeof sha3>>,
  Fits<OptionsOfMember<Open>, OptionsOfMember<typeof ranges.Index.open>>,
];

/** An exported type takes all that it took, and has each property that it had. */
type Takes<
  _Released extends Today & Record<Exclude<Names<_Released>, Names<Today>>, never>,
  Today,
> = true;

export type EachExportedTypeIsKept = [
  Fits<k12.Reader | sha3.Reader, Reader>,
  Fits<Data, k12.Data & sha3.Data>,
  Fits<Source, k12.Source & sha3.Source>,
  Takes<ByteRange, ranges.ByteRange>,
  Takes<KtOptions, k12.KtOptions>,
  Takes<TurboShakeOptions, k12.TurboShakeOptions>,
  Takes<StreamOptions, k12.StreamOptions>,
  Takes<K12Options, k12.HashManyOptions>,
  Takes<K12Options & StreamOptions, k12.HashStreamOptions>,
  Takes<Length, sha3.ShakeOptions>,
  Takes<StreamOptions, sha3.StreamOptions>,
  Takes<Sha3Options, sha3.HashManyOptions>,
  Takes<Sha3Options & StreamOptions, sha3.HashStreamOptions>,
];
