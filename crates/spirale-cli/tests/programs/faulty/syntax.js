// jungol-1707 | does not compile | |
const n = 1;
let n = 2;
