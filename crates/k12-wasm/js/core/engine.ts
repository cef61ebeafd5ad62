// Loads an entry point's WebAssembly module, once.

import type * as wasm from "./bindings.js";
import { compileSync } from "./compile.js";
import type { ModuleData } from "./types.js";
import { WINDOW_LENGTH, Window } from "./window.js";

export class Engine<
  Raw extends wasm.PlainWindow = wasm.Window,
  Bindings extends wasm.Module<Raw> = wasm.Bindings & wasm.Module<Raw>,
> {
  readonly #name: string;
  readonly #files: string;
  readonly #bindings: Bindings;
  #loading: Promise<void> | undefined;
  #window: Window<Raw> | undefined;

  /** `name` is the entry point's, and `files` those of its two modules, for error messages. */
  constructor(name: string, files: string, bindings: Bindings) {
    this.#name = name;
    this.#files = files;
    this.#bindings = bindings;
  }

  /** The window that all hashers use. Every way into the module starts here. */
  get window(): Window<Raw> {
    if (this.#window !== undefined) return this.#window;
    throw new Error(`${this.#name} is not ready: call \`await init()\` first, or \`initSync()\``);
  }

  get bindings(): Bindings {
    return this.window && this.#bindings;
  }

  get backend(): "simd128" | "scalar" {
    return this.bindings.usesSimd() ? "simd128" : "scalar";
  }

  /** The entry point supplies `compile`, since not every runtime allows the same one. */
  async init<Source>(
    source: Source | undefined,
    byDefault: () => Source,
    compile: (source: Source) => WebAssembly.Module | Promise<WebAssembly.Module>,
  ): Promise<void> {
    if (this.#window !== undefined) return;
    this.#loading ??= this.#load(compile(source === undefined ? byDefault() : source)).finally(
      () => {
        this.#loading = undefined;
      },
    );
    await this.#loading;
  }

  initSync(source: ModuleData | undefined, byDefault: () => ModuleData): void {
    if (this.#window !== undefined) return;
    const module = compileSync(source === undefined ? byDefault() : source);
    this.#start(new WebAssembly.Instance(module, this.#importsFor(module)));
  }

  async #load(compiling: WebAssembly.Module | Promise<WebAssembly.Module>): Promise<void> {
    const module = await compiling;
    const instance = await WebAssembly.instantiate(module, this.#importsFor(module));
    // `initSync` may have come between, and hashers may live in its instance by now.
    if (this.#window === undefined) this.#start(instance);
  }

  #importsFor(module: WebAssembly.Module): WebAssembly.Imports {
    const names = WebAssembly.Module.exports(module).map(({ name }) => name);
    if (names.sort().join() !== this.#bindings.EXPORTS) {
      throw new TypeError(`${this.#name} needs this release's ${this.#files}, not another module`);
    }
    return { "./bindings_bg.js": this.#bindings as unknown as WebAssembly.ModuleImports };
  }

  /** What wasm-bindgen's own loader for bundlers does. */
  #start({ exports }: WebAssembly.Instance): void {
    this.#bindings.__wbg_set_wasm(exports);
    (exports.__wbindgen_start as () => void)();
    this.#window = new Window(this.#bindings, exports.memory as WebAssembly.Memory, WINDOW_LENGTH);
  }
}
