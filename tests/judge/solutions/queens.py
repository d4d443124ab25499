class Solution:
    def __init__(self) -> None:
        self.boards: List[List[str]] = []

    def place(self, n: int, at: List[int]) -> None:
        if len(at) == n:
            self.boards.append(["." * c + "Q" + "." * (n - 1 - c) for c in at])
        for column in range(n):
            if all(abs(c - column) not in (0, len(at) - r) for r, c in enumerate(at)):
                self.place(n, at + [column])

    def solveNQueens(self, n: int) -> List[List[str]]:
        print("solving", n)
        self.place(n, [])
        return copy.deepcopy(self.boards)

    def totalNQueens(self, n: int) -> int:
        return len(self.solveNQueens(n))


if __name__ == "__main__":
    print(Solution().totalNQueens(int(input("n? ")) + 99))
