// One line of a checksum list, in the forms that `k12sum -c` reads.

export interface Checksum {
  tag: string | undefined;
  /** In lower case. */
  hex: string;
  /** Empty for a digest that stands alone. */
  name: string;
}

const ESCAPES: Record<string, string> = { "\\\\": "\\", "\\n": "\n", "\\r": "\r" };

/** A byte-order mark counts as a blank: lists that were joined have one at each joint. */
const LEADING_BLANKS = /^\ufeff?[ \t\f]*/;

/** After one blank, a space or `*` is the mode and not the name. */
const UNTAGGED = /^(?:0x)?(?<digits>[0-9a-f]+)(?:[ \t][ *]?(?<name>.*))?$/is;

/** A name may hold `) = `, but a digest holds no bracket. */
const TAGGED = /^(?<tag>[\w/-]+)[ \t]*\((?<name>.*)\)[ \t]*=(?<digits>[^)]*)$/s;

/** RHash's SFV format has the name first. */
const SFV = /^(?<name>.+) (?<digits>[0-9a-f]{32,})[ \t]*$/is;

/** `openssl dgst -c` puts colons between the bytes. */
const WITH_COLONS = /^[0-9a-f]{2}(?::[0-9a-f]{2})+$/;

/** Whether the line is blank or a comment. */
export function isIgnored(line: string): boolean {
  return /^(?:[#;]|$)/.test(line.replace(LEADING_BLANKS, ""));
}

/** The checksum, or else what is wrong with the line. */
export function parseLine(line: string, isSfv = false): Checksum | string {
  if (line.includes("\0")) return "It has a NUL: this is a binary file, or UTF-16 with no mark.";
  const trimmed = line.replace(LEADING_BLANKS, "");
  const isEscaped = trimmed.startsWith("\\");
  const text = isEscaped ? trimmed.slice(1) : trimmed;
  const parts = ((isSfv && SFV.exec(text)) || UNTAGGED.exec(text) || TAGGED.exec(text))?.groups;
  if (parts === undefined) return explain(text);

  const { tag, name = "" } = parts;
  const digits = (parts.digits ?? "").trim();
  const hex = digits.toLowerCase().replace(WITH_COLONS, (pairs) => pairs.replaceAll(":", ""));
  if (!/^[0-9a-f]+$/.test(hex)) return explain(digits, `The ${tag} digest is not hex.`);
  if (hex.length % 2 === 1) return `The digest has an odd count of hex digits (${hex.length}).`;
  if (tag !== undefined && name === "") return "The digest has no file name.";
  if (!isEscaped) return { tag, hex, name: name.trim() === "" && !tag ? "" : name };

  const escapes = name.match(/\\.?/gs) ?? [];
  if (!escapes.every((pair) => pair in ESCAPES)) {
    return "In an escaped name, a backslash must start \\\\, \\n or \\r.";
  }
  return { tag, hex, name: name.replace(/\\./g, (pair) => ESCAPES[pair] ?? pair) };
}

/** `text` as a line of an ordinary list, if it comes from one in which no name is escaped. */
export function escapeLine(text: string): string {
  if (!/[\\\n\r]/.test(text)) return text;
  return `\\${text.replaceAll("\\", "\\\\").replaceAll("\n", "\\n").replaceAll("\r", "\\r")}`;
}

function explain(text: string, otherwise = "Expected HEX, HEX  NAME or TAG (NAME) = HEX."): string {
  const [start = ""] = text.split(/[ \t]/, 1);
  const strays = start.match(/[^0-9a-f]/gi) ?? [];
  if (start.length >= 32 && strays.length === 1 && /\w/.test(strays[0])) {
    return `The digest has “${strays[0]}”, which is not a hex digit.`;
  }
  const isBase64 = /^[\w+/-]{22,}={0,2}$/.test(start) && /[A-Z]/.test(start) && strays.length > 5;
  if (isBase64) return "The digest seems to be in base64. It must be in hex.";
  if (/^[0-9a-f]*[\p{Cf}\p{Zs}]/iu.test(start)) {
    return "It has an invisible character or a no-break space, as text copied from a page may.";
  }
  return otherwise;
}
