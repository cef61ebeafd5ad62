// Turns what a caller passes as data into bytes.
//
// A subclass or an own property can make `length`, `buffer` and `subarray` say anything, so a
// caller's view is read only through the built-in getters.

import { mostUtf8Bytes, toUtf8 } from "./text.js";

/** A string, or an array that may be the caller's own: measure it with {@link mostBytes}. */
export type Input = string | Uint8Array;

export const EMPTY = new Uint8Array(0);

const TYPED_ARRAY: Uint8Array = Object.getPrototypeOf(Uint8Array.prototype);

function getter<Value>(name: PropertyKey, of: object = TYPED_ARRAY): (this: unknown) => Value {
  return Object.getOwnPropertyDescriptor(of, name)?.get as () => Value;
}

/** Makes a plain array of the bytes that a view of this kind shows. */
function viewer(prototype: ArrayBufferView): (source: ArrayBufferView) => Uint8Array {
  const getBuffer = getter<ArrayBufferLike>("buffer", prototype);
  const getOffset = getter<number>("byteOffset", prototype);
  const getSize = getter<number>("byteLength", prototype);
  return (source) =>
    new Uint8Array(getBuffer.call(source), getOffset.call(source), getSize.call(source));
}

const viewTypedArray = viewer(TYPED_ARRAY);
const viewDataView = viewer(DataView.prototype);

/** Gives `undefined` for anything but a typed array. Unlike `instanceof`, it knows no realms. */
const getKind = getter<string | undefined>(Symbol.toStringTag);
const getLength = getter<number>("length");

/**
 * The length of a `Uint8Array`, or a bound on a string's in UTF-8. If it is 0, use {@link toBytes}.
 * Otherwise `data` can be used as it is, where a new view would cost a fifth of a short hash.
 */
export function measure(data: unknown): number {
  if (typeof data === "string") return mostUtf8Bytes(data);
  return getKind.call(data) === "Uint8Array" ? getLength.call(data) : 0;
}

/** Names a value's type for an error message. The value itself may be a secret. */
export function typeName(value: unknown): string {
  if (typeof value !== "object") return typeof value;
  return value === null ? "null" : Object.prototype.toString.call(value).slice(8, -1);
}

/** `data` as a string or an array of its bytes. It copies nothing. */
export function toInput(data: unknown, name: string): Input {
  return measure(data) > 0 ? (data as Input) : toBytes(data, name);
}

/** The same as {@link measure}, for what has been checked. */
export function mostBytes(input: Input): number {
  return typeof input === "string" ? mostUtf8Bytes(input) : getLength.call(input);
}

/** The bytes of `data`, in an array whose properties can be trusted. */
export function toBytes(data: unknown, name: string): Uint8Array {
  if (typeof data === "string") return toUtf8(data);
  if (isBinary(data)) return view(data, name);
  const type = typeName(data);
  throw new TypeError(`${name} must be a string, an ArrayBuffer or a view of one, not ${type}`);
}

/** For what is never text. A string would be hex or base64 that the caller forgot to decode. */
export function toBinary(data: unknown, name: string): Uint8Array {
  if (isBinary(data)) return view(data, name);
  throw new TypeError(`${name} must be an ArrayBuffer or a view of one, not ${typeName(data)}`);
}

/** `instanceof` would refuse a buffer from another realm, such as a frame or a test sandbox. */
function isBinary(data: unknown): data is ArrayBufferLike | ArrayBufferView {
  return ArrayBuffer.isView(data) || ["ArrayBuffer", "SharedArrayBuffer"].includes(typeName(data));
}

function view(data: ArrayBufferLike | ArrayBufferView, name: string): Uint8Array {
  try {
    // Unlike a typed array's, DataView's constructor takes nothing but a real buffer.
    const source = ArrayBuffer.isView(data) ? data : new DataView(data);
    if (getKind.call(source) === undefined) return viewDataView(source);
    // A typed array that has lost its bytes looks empty. Only its methods throw.
    if (getLength.call(source) === 0) TYPED_ARRAY.keys.call(source);
    return viewTypedArray(source);
  } catch (cause) {
    const reason = "its buffer was transferred, or has shrunk below it";
    throw new TypeError(`${name} is detached or out of bounds: ${reason}`, { cause });
  }
}
