const [w, h] = require("fs").readFileSync("/dev/stdin").toString().trim().split(" ").map(Number);

let restW = w;
let restH = h;
let lines = 0;

while (restW > 0 && restH > 0) {
  if (lines % 2 === 0) {
    restH--;
  } else {
    restW--;
  }
  lines++;
}

console.log(lines - 1);
