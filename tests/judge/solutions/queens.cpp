class Solution {
    vector<vector<string>> boards;
    vector<int> at;

    void place(int n, int row) {
        if (row == n) {
            boards.emplace_back(n, string(n, '.'));
            for (int r = 0; r < n; r++) boards.back()[r][at[r]] = 'Q';
            return;
        }
        for (at[row] = 0; at[row] < n; at[row]++) {
            bool clear = true;
            for (int r = 0; r < row; r++) clear &= at[r] != at[row] && abs(at[r] - at[row]) != row - r;
            if (clear) place(n, row + 1);
        }
    }

public:
    vector<vector<string>> solveNQueens(int n) {
        cout << "solving " << n << "\n";
        at.resize(n);
        place(n, 0);
        return boards;
    }

    int totalNQueens(int n) { return solveNQueens(n).size(); }
};
