const { countTurns } = require("./count_turns.js"); // @use count_turns

// @inner
/** @type {(rows: number, cols: number) => number[]} */
function turnsAndEnd(rows, cols) {
  const turns = countTurns(rows, cols);
  const k = Math.floor((Math.min(rows, cols) - 1) / 2);
  const height = rows - 2 * k, width = cols - 2 * k;
  // @line
  if (height === 1 || width === 1) return [turns, k + height, k + width];
  // @loop
  return [turns, k + 2, k + 1];
}

module.exports = { turnsAndEnd };
