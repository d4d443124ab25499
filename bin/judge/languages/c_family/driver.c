/* Stands in for LeetCode. Arguments: 51 or 52, then each n. */
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static FILE *judge_answers;

static void judge_boards(char ***(*solve)(int, int *, int **), int n) {
    int count = 0, *sizes = NULL;
    char ***boards = solve(n, &count, &sizes);
    fputs("[", judge_answers);
    for (int board = 0; board < count; board++) {
        fputs(board ? ",[" : "[", judge_answers);
        for (int row = 0; row < sizes[board]; row++)
            fprintf(judge_answers, row ? ",\"%s\"" : "\"%s\"", boards[board][row]);
        fputs("]", judge_answers);
    }
    fputs("]\n", judge_answers);
}

#define main their_main
#include "judged_solution.c"
#undef main
#undef int

int main(int judge_count, char **judge_args) {
    setvbuf(stdout, NULL, _IONBF, 0); /* so that a crash loses no prints */
    judge_answers = fopen("judge-answers", "w");
    for (int judge_at = 2; judge_at < judge_count; judge_at++) {
        int judge_problem = atoi(judge_args[1]), judge_n = atoi(judge_args[judge_at]);
#ifdef CALL_51
        if (judge_problem == 51) judge_boards(solveNQueens, judge_n);
#endif
#ifdef CALL_52
        if (judge_problem == 52) fprintf(judge_answers, "%d\n", (int)totalNQueens(judge_n));
#endif
    }
    return fclose(judge_answers);
}
