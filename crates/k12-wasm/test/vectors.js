// Runs vectors.tsv through every way to hash. Every runtime shares this file, so it is given the
// package and imports nothing.

export const ROWS = 199;
export const BRIEF_ROWS = 178;

/** @type {Record<string, string>} */
const CLASSES = {
  kt128: "Kt128",
  kt256: "Kt256",
  m14: "M14",
  turboshake128: "TurboShake128",
  turboshake256: "TurboShake256",
  hopmac128: "HopMac128",
  hopmac256: "HopMac256",
};

/** @param {Uint8Array} bytes */
export function hex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * The RFC's test pattern: byte `i` is `i mod 251`.
 * @param {number} length
 */
export function pattern(length) {
  const bytes = new Uint8Array(length);
  for (let index = 0; index < length; index++) bytes[index] = index % 251;
  return bytes;
}

/** @param {string} cell */
export function parseCell(cell) {
  const [kind, value = ""] = cell.split(":");
  if (kind === "ptn") return pattern(Number(value));
  return Uint8Array.from(value.match(/../g) ?? [], (digits) => Number.parseInt(digits, 16));
}

/**
 * @param {Record<string, any>} k12
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>[]} inputs
 * @param {number} length
 * @returns {Promise<Record<string, Uint8Array>>}
 */
async function outputs(k12, name, [message, extra, key], length) {
  const keys = name.startsWith("hopmac") ? [key] : [];
  const [first, last] = name.startsWith("turbo")
    ? [{ domain: extra[0] }, {}]
    : [{}, { customization: extra }];
  const options = { ...first, ...last, length };
  const create = () => new k12[CLASSES[name]](...keys, first);

  const hasher = create();
  for (let start = 0; start < message.length; start += 1000) {
    hasher.update(message.subarray(start, start + 1000));
  }
  const reader = hasher.reader(last);
  const blob = new Blob([message]);
  return {
    function: k12[name](...keys, message, options),
    ...(keys.length === 0 && {
      batch: k12.hashMany(["other", message], { ...options, algorithm: name })[1],
    }),
    hasher: hasher.digest({ ...last, length }),
    reader: Uint8Array.from([...reader.read(7), ...reader.read(length)]).subarray(0, length),
    stream:
      keys.length > 0
        ? (await create().updateStream(blob)).digest(options)
        : await k12.hashStream(blob, { ...options, algorithm: name }),
  };
}

/**
 * Throws at the first wrong output. Returns how many rows it checked.
 * @param {typeof import("k12-wasm")} k12
 * @param {string} table
 * @param {boolean} [isBrief] Leaves out the rows with 100,000 bytes or more of any input.
 */
export async function checkVectors(k12, table, isBrief = false) {
  const all = table.trim().split(/\r?\n/).slice(1);
  const rows = all.filter((row) => !isBrief || !/ptn:\d{6}/.test(row));
  for (const row of rows) {
    const [, name, message, extra, key, length, skip, expected] = row.split("\t");
    const inputs = [message, extra, key].map(parseCell);
    const results = await outputs(k12, name.toLowerCase(), inputs, Number(length));
    for (const [way, output] of Object.entries(results)) {
      const found = hex(output.subarray(Number(skip)));
      if (found !== expected) throw new Error(`the ${way} gave ${found} for ${row}`);
    }
  }
  return rows.length;
}
