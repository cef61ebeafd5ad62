import { Engine } from "../core/engine.js";
import * as wasm from "./generated/bindings.js";

export const engine = new Engine<wasm.Window, typeof wasm>(
  "k12-wasm/ranges",
  "ranges-simd.wasm or ranges-scalar.wasm",
  wasm,
);
