const [n, k] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const ways = Array.from({ length: 2 * n }, (_, j) => (j ? 0 : 1));
for (let column = 0; column < 2 * n - 1; column++)
  for (let j = column | 1; j > 0; j--)
    ways[j] = (ways[j] + ways[j - 1] * ((column | 1) - j + 1)) % 504;
console.log(k < 2 * n ? ways[k].toString() : "0");
