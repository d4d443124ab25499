// Stands in for LeetCode. Arguments: 51 or 52, then each n.
const fs = require("fs");
const vm = require("vm");

const [problem, ...sizes] = process.argv.slice(2);
const filename = require("path").join(__dirname, "judged_solution.js");
// A module of their own, so that `require.main === module` is false.
const exported = {};
Object.assign(globalThis, { require, exports: exported, module: { exports: exported } });
vm.runInThisContext(fs.readFileSync(filename, "utf8"), { filename });

const solve = vm.runInThisContext(problem === "51" ? "solveNQueens" : "totalNQueens");
const answers = sizes.map((n) => JSON.stringify(solve(Number(n))) + "\n");
fs.writeFileSync("judge-answers", answers.join(""));
