// PGP clear-signing (RFC 9580, section 7): which lines a signature would cover. Nothing here
// verifies it.

export interface Line {
  number: number;
  text: string;
}

export interface Problem {
  /** The line's number. */
  number: number;
  cause: string;
}

const BEGIN_MESSAGE = "-----BEGIN PGP SIGNED MESSAGE-----";
const BEGIN_SIGNATURE = "-----BEGIN PGP SIGNATURE-----";
const END_SIGNATURE = "-----END PGP SIGNATURE-----";

/** GnuPG cuts off a line at a little more than this, so its signature may not cover the rest. */
const MAX_LINE_BYTES = 19_990;

/** What the text box holds in place of a CR that is not at the end of a line. */
export const LONE_CR = "␍";

export function hasArmor(text: string): boolean {
  return /^(?:[^\S\r\n]|>)*-----BEGIN PGP /m.test(text);
}

/**
 * Parts the signed text from what could have been added without breaking the signature. Where it
 * is not certain which lines `gpg` would take as signed, the result is the reason.
 */
export function splitSigned(raw: Line[]): { signed: Line[]; outside: Line[] } | Problem {
  const lines = raw.map(({ number, text }) => ({ number, text: trimEnd(text) }));
  const after = (start: number, test: (text: string) => boolean): number =>
    lines.findIndex(({ text }, index) => index > start && test(text));
  const problem = (index: number, cause: string): Problem => ({
    number: lines.at(index)?.number ?? 1,
    cause: `${cause} No line is checked.`,
  });

  const cr = after(-1, (text) => text.includes(LONE_CR));
  if (cr !== -1) return problem(cr, "To PGP, a lone carriage return does not end a line.");
  const begin = after(-1, hasArmor);
  if (lines[begin]?.text !== BEGIN_MESSAGE) {
    return problem(begin, `A signed list must open with ${BEGIN_MESSAGE}, in the first column.`);
  }
  const blank = after(begin, (text) => !isHeader(text));
  if (lines[blank]?.text !== "") {
    return problem(blank, "Only headers and a blank line may come before the signed text.");
  }
  const signature = after(blank, (text) => text.startsWith("-----"));
  const end = after(signature, (text) => text.startsWith("-----"));
  if (lines[signature]?.text !== BEGIN_SIGNATURE || lines[end]?.text !== END_SIGNATURE) {
    return problem(signature, "The PGP signature is missing, damaged or cut short.");
  }
  if (!isSignature(lines.slice(signature + 1, end))) {
    return problem(signature, "The PGP signature is empty or damaged.");
  }
  const second = after(end, (text) => text.startsWith("-----BEGIN PGP "));
  if (second !== -1) return problem(second, "A list may hold only one signed message.");
  const long = raw.findIndex(({ text }) => new TextEncoder().encode(text).length > MAX_LINE_BYTES);
  if (long !== -1) return problem(long, "The line is too long for a PGP signature to cover.");

  const undash = ({ number, text }: Line): Line => ({
    number,
    text: text.replace(/^-(?: |$)/, ""),
  });
  // Under `gpg --not-dash-escaped`, the text is signed just as it stands.
  const isVerbatim = lines
    .slice(begin, blank)
    .some(({ text }) => text.startsWith("NotDashEscaped:"));
  return {
    signed: (isVerbatim ? raw : lines.map(undash)).slice(blank + 1, signature),
    outside: [...lines.slice(0, begin), ...lines.slice(end + 1)],
  };
}

/** A signature does not cover the blanks at the end of a line. */
function trimEnd(text: string): string {
  let end = text.length;
  while (text[end - 1] === " " || text[end - 1] === "\t") end--;
  return text.slice(0, end);
}

function isHeader(text: string): boolean {
  return /^[A-Za-z]+:/.test(text);
}

/** Whether the lines are headers, and then some base64. */
function isSignature(lines: Line[]): boolean {
  const body = lines.filter(({ text }) => text !== "" && !isHeader(text));
  const isBase64 = body.every(({ text }) => /^[ \t]*[A-Za-z0-9+/=]+$/.test(text));
  return isBase64 && body.some(({ text }) => !text.trimStart().startsWith("="));
}
