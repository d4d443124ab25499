char ***boards;
int found, at[9];

void place(int n, int row) {
    if (row == n) {
        boards[found] = malloc(n * sizeof(char *));
        for (int r = 0; r < n; r++) {
            boards[found][r] = memset(calloc(n + 1, 1), '.', n);
            boards[found][r][at[r]] = 'Q';
        }
        found++;
        return;
    }
    for (at[row] = 0; at[row] < n; at[row]++) {
        bool clear = true;
        for (int r = 0; r < row; r++) clear &= at[r] != at[row] && abs(at[r] - at[row]) != row - r;
        if (clear) place(n, row + 1);
    }
}

int totalNQueens(int n) {
    if (!boards) boards = malloc(9999 * sizeof(char **));
    found = 0;
    place(n, 0);
    return found;
}

char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes) {
    printf("solving %d\n", n);
    *returnSize = totalNQueens(n);
    *returnColumnSizes = malloc(found * sizeof(int));
    for (int i = 0; i < found; i++) (*returnColumnSizes)[i] = n;
    return boards;
}
