"""Stands in for LeetCode. Arguments: 51 or 52, then each n."""

import json
import os
import sys
import traceback
import types

# Later names win: `pow` is the built-in one, and `copy` is the module.
SUPPLIED = """string re collections heapq bisect copy math random itertools functools
operator io sys json builtins typing""".split()


def main() -> None:
    problem, sizes = sys.argv[1], [int(n) for n in sys.argv[2:]]
    # Line by line, so that a solution that is stopped loses no prints.
    sys.stdout = open(1, "w", buffering=1, encoding="utf-8", closefd=False)
    path = os.path.join(os.path.dirname(__file__), "judged_solution.py")
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = path
    exec("".join(f"from {name} import *\n" for name in SUPPLIED), vars(module))
    exec("import " + ", ".join(SUPPLIED), vars(module))
    with open(path, "rb") as source, open("judge-answers", "w", encoding="utf-8") as answers:
        exec(compile(source.read(), path, "exec"), vars(module))
        for n in sizes:
            solution = module.Solution()
            solve = solution.solveNQueens if problem == "51" else solution.totalNQueens
            print(json.dumps(solve(n), default=list, ensure_ascii=False), file=answers)


try:
    main()
except Exception as error:
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename == __file__:
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames)
    sys.exit(1)
