var generateMatrix = function (n) {
  const size = n;
  const out = Array.from({ length: size }, () => Array(size));
  let n = 1;

  function ring(a, b) {
    if (a > b) return;
    if (a === b) {
      out[a][a] = n;
      return;
    }
    for (let i = a; i < b; i++) out[a][i] = n++;
    for (let i = a; i < b; i++) out[i][b] = n++;
    for (let i = b; i > a; i--) out[b][i] = n++;
    for (let i = b; i > a; i--) out[i][a] = n++;
    ring(a + 1, b - 1);
  }

  ring(0, size - 1);
  return out;
};
