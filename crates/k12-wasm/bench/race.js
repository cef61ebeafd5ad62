// Times contenders in alternation, and prints their best times as Markdown tables.

/**
 * @typedef {object} Row
 * @property {string} label
 * @property {(nanoseconds: number) => string} format Shows the time of one run.
 * @property {(() => unknown)[]} runs One for each column. The last may be missing.
 *
 * @typedef {object} Table
 * @property {string} title
 * @property {string[]} columns The first is ours.
 * @property {Record<string, number[]>} ratios Our speed over the fastest of those columns.
 * @property {Row[]} rows
 */

const ROUNDS = 30;
const TURN_MILLISECONDS = 5;

/**
 * Nanoseconds a call. A run that gives a promise is long, and gets one call in a turn.
 * @param {() => unknown} run
 * @param {number} calls
 */
async function time(run, calls) {
  const start = performance.now();
  const first = run();
  if (first instanceof Promise) {
    await first;
    return (performance.now() - start) * 1e6;
  }
  for (let call = 1; call < calls; call++) run();
  return ((performance.now() - start) * 1e6) / calls;
}

/** @param {string[]} cells */
function printRow(cells) {
  console.log(`| ${cells.join(" | ")} |`);
}

/** @param {Table} table */
export async function race({ title, columns, ratios, rows }) {
  const timed = rows.map((row) => ({
    ...row,
    cells: row.runs.map((run) => ({ run, best: Number.POSITIVE_INFINITY })),
  }));
  // Every cell gets a turn in every round, so that a slow spell of the machine spoils none.
  for (let round = 0; round < ROUNDS; round++) {
    for (const cell of timed.flatMap(({ cells }) => cells)) {
      const calls = Math.floor((TURN_MILLISECONDS * 1e6) / cell.best) + 1;
      cell.best = Math.min(cell.best, await time(cell.run, calls));
    }
  }

  const heading = [title, ...columns, ...Object.keys(ratios)];
  console.log();
  printRow(heading);
  printRow(heading.map(() => "---"));
  for (const { label, format, cells } of timed) {
    const times = cells.map(({ best }) => best);
    const gains = Object.values(ratios).map((rivals) => {
      const rival = Math.min(...times.filter((_, column) => rivals.includes(column)));
      return `${(rival / (times[0] ?? Number.NaN)).toFixed(2)} ×`;
    });
    const shown = columns.map((_, column) => (times[column] ? format(times[column]) : "–"));
    printRow([label, ...shown, ...gains]);
  }
}
