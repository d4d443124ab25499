package leetcode.editor.cn;

public class Solution {
    List<List<String>> boards = new ArrayList<>();

    void place(int[] at, int row) {
        if (row == at.length) {
            List<String> board = new ArrayList<>();
            for (int column : at) board.add(".".repeat(column) + "Q" + ".".repeat(row - 1 - column));
            boards.add(board);
            return;
        }
        for (at[row] = 0; at[row] < at.length; at[row]++) {
            boolean clear = true;
            for (int r = 0; r < row; r++) clear &= at[r] != at[row] && Math.abs(at[r] - at[row]) != row - r;
            if (clear) place(at, row + 1);
        }
    }

    public List<List<String>> solveNQueens(int n) {
        System.out.println("solving " + n);
        place(new int[n], 0);
        return boards;
    }

    public int totalNQueens(int n) {
        return solveNQueens(n).size();
    }

    public static void main(String[] args) {
        System.out.println(new Solution().totalNQueens(8));
    }
}
