// @start
/** @type {(number: number) => number} */
function ringsTo(number) {
  let k = 0, largest = 1;
  // @grow
  while (largest < number) {
    k += 1;
    largest += 6 * k;
  }
  // @count
  return k + 1;
}

module.exports = { ringsTo };
