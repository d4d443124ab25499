let boards = [];

function place(n, at) {
  if (at.length === n) boards.push(at.map((c) => ".".repeat(c) + "Q" + ".".repeat(n - 1 - c)));
  for (let column = 0; column < n; column++)
    if (at.every((c, r) => c !== column && Math.abs(c - column) !== at.length - r))
      place(n, [...at, column]);
}

var solveNQueens = function (n) {
  console.log("solving", n);
  boards.length = 0;
  place(n, []);
  return boards;
};

const totalNQueens = n => solveNQueens(n).length;

module.exports = { solveNQueens };
if (require.main === module) console.log(totalNQueens(99));
