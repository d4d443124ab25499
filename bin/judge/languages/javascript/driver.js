// Stands in for LeetCode. Arguments: find, or else 51 or 52 and then each n.
// It must run on Node.js 12, which has no `?.` and no `??`.
const fs = require("fs");
const vm = require("vm");

const NAMES = { 51: "solveNQueens", 52: "totalNQueens" };
const filename = require("path").join(__dirname, "judged_solution.js");
const source = fs.readFileSync(filename, "utf8");
// A module of their own, so that `require.main === module` is false.
const theirs = { exports: {} };

function global(name) {
  try {
    return vm.runInThisContext(name);
  } catch {
    return undefined;
  }
}

// The function that could be called with n alone, if there is one.
function candidate(name) {
  // Object() makes an empty object of undefined.
  const Solution = Object(global("Solution"));
  const exported = Object(theirs.exports).name === name ? theirs.exports : Object(theirs.exports)[name];
  return [
    { owner: "", method: global(name), self: () => undefined },
    { owner: "Solution", method: Object(Solution.prototype)[name], self: () => new Solution() },
    { owner: "Solution", method: Solution[name], self: () => Solution },
    { owner: "module.exports", method: exported, self: () => theirs.exports },
  ].find(({ method }) => typeof method === "function" && method.length <= 1);
}

function load() {
  Object.assign(globalThis, { require, exports: theirs.exports, module: theirs });
  try {
    vm.runInThisContext(source, { filename });
  } catch (error) {
    // Test code may want other input than ours. That is no fault of the solution.
    const hasReadInput = fs.readSync(0, Buffer.alloc(1)) === 0;
    if (!hasReadInput || !Object.values(NAMES).some(candidate)) throw error;
  }
}

function describe([number, name]) {
  const found = candidate(name);
  if (!found) return [];
  const line = source.slice(0, source.lastIndexOf(String(found.method))).split("\n").length;
  return [`${number}\t${found.owner}\t${line}\tpublic`];
}

function answer(name, n) {
  const { method, self } = candidate(name);
  const value = method.call(self(), Number(n));
  return typeof value === "number" ? String(value) : JSON.stringify(value);
}

const [request, ...sizes] = process.argv.slice(2);
try {
  load();
  const lines =
    request === "find"
      ? Object.entries(NAMES).flatMap(describe)
      : sizes.map((n) => answer(NAMES[request], n));
  fs.writeFileSync("judge-answers", lines.map((line) => line + "\n").join(""));
  // Test code that waits for input must not run now.
  process.exit(0);
} catch (error) {
  console.error(Object(error).stack || error);
  process.exitCode = 1;
}
