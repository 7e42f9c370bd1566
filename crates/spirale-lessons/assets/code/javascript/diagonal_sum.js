const MODULUS = 1000000007n, THIRD = 333333336n;

// @rings
/** @type {(n: bigint) => bigint} */
function diagonalSum(n) {
  const m = (n / 2n) % MODULUS;
  // @sum
  const tripled = (16n * m ** 3n + 30n * m ** 2n + 26n * m + 3n) % MODULUS;
  // @divide
  return (tripled * THIRD) % MODULUS;
}

module.exports = { diagonalSum };
