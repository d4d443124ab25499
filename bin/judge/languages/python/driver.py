"""Stands in for LeetCode. Arguments: find, or else 51 or 52 and then each n."""

import functools
import inspect
import json
import os
import sys
import traceback
import types
from typing import Any, Callable, Dict, Iterator, List, NamedTuple, Optional

NAMES = {"51": "solveNQueens", "52": "totalNQueens"}
PATH = os.path.join(os.path.dirname(__file__), "judged_solution.py")

# Later names win: `pow` is the built-in one, and `copy` is the module.
SUPPLIED = """string re collections heapq bisect copy math random itertools functools
operator array io sys json builtins typing""".split()


class ArrayModule(types.ModuleType):
    """Lets both `array(...)` and `array.array(...)` work."""

    def __call__(self, *arguments: Any) -> Any:
        return self.array(*arguments)


class Candidate(NamedTuple):
    owner: Optional[type]
    function: Any


def classes(names: Dict[str, Any], prefix: str = "") -> Iterator[type]:
    """The file's own classes, nested ones too."""
    for value in list(names.values()):
        if isinstance(value, type) and value.__module__ == "solution":
            if value.__qualname__ == prefix + value.__name__:
                yield value
                yield from classes(dict(vars(value)), value.__qualname__ + ".")


def takes(function: Any, *arguments: int) -> bool:
    try:
        inspect.signature(function).bind(*arguments)
    except TypeError:
        return False
    except ValueError:  # It has no signature to read.
        pass
    return True


def find(names: Dict[str, Any], name: str) -> Optional[Candidate]:
    """What can be called with n alone. LeetCode's own place is tried first."""
    for owner in [names.get("Solution"), *classes(names)]:
        if not isinstance(owner, type) or not hasattr(owner, name):
            continue
        function = getattr(owner, name)
        has_self = not isinstance(inspect.getattr_static(owner, name), (staticmethod, classmethod))
        fits = takes(function, 0, 1) if has_self else takes(function, 1)
        if fits and takes(owner):
            return Candidate(owner, function)
    return Candidate(None, names[name]) if takes(names.get(name), 1) else None


def load() -> Dict[str, Any]:
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = PATH
    names = vars(module)
    exec("".join(f"from {name} import *\n" for name in SUPPLIED), names)
    exec("import " + ", ".join(SUPPLIED), names)
    names["array"].__class__ = ArrayModule
    try:
        with open(PATH, "rb") as source:
            exec(compile(source.read(), PATH, "exec"), names)
    except (Exception, SystemExit) as error:
        # Test code may exit, or want other input than ours. That is no fault of the solution.
        is_test_code = isinstance(error, SystemExit) or os.lseek(0, 0, os.SEEK_CUR) > 0
        if not is_test_code or not any(find(names, name) for name in NAMES.values()):
            raise
    return names


def describe(names: Dict[str, Any]) -> Iterator[str]:
    for number, name in NAMES.items():
        found = find(names, name)
        if found:
            owner, function = found
            is_solution = owner is not None and owner is names.get("Solution")
            owner_name = "Solution" if is_solution else getattr(owner, "__qualname__", "")
            code = getattr(inspect.unwrap(function), "__code__", None)
            yield f"{number}\t{owner_name}\t{code.co_firstlineno if code else 0}\tpublic"


@functools.lru_cache(maxsize=None)
def remark_once(text: str) -> None:
    print("judge-also:", text, file=sys.stderr)


def plain(value: Any) -> Any:
    if isinstance(value, (map, filter, zip)):
        remark_once(
            f"the answer holds a {type(value).__name__} object, which Python 3 fills only"
            " when it is read. This is likely Python 2: put list(...) around it"
        )
    try:
        return list(value)
    except TypeError:
        return repr(value)


def answer(names: Dict[str, Any], name: str, sizes: List[int]) -> Iterator[str]:
    found = find(names, name)
    assert found
    owner, function = found
    for n in sizes:
        solve: Callable[[int], Any] = getattr(owner(), name) if owner else function
        value = solve(n)
        text = json.dumps(value, default=plain, ensure_ascii=False, separators=(",", ":"))
        yield "None" if value is None else text


def main() -> None:
    request = sys.argv[1]
    sizes = [int(n) for n in sys.argv[2:]]
    # Line by line, so that a solution that is stopped loses no prints.
    sys.stdout = open(1, "w", buffering=1, encoding="utf-8", closefd=False)
    with open("judge-answers", "w", encoding="utf-8") as answers:
        names = load()
        lines = describe(names) if request == "find" else answer(names, NAMES[request], sizes)
        for line in lines:
            print(line, file=answers)


try:
    main()
except Exception as failure:
    frames = failure.__traceback__
    while frames and frames.tb_frame.f_code.co_filename != PATH:
        frames = frames.tb_next
    traceback.print_exception(type(failure), failure, frames)
    sys.exit(1)
