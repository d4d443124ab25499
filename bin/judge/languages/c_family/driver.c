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

#define JUDGE_UNSET (-1)
#define JUDGE_NO_SIZE "*returnSize was never set. It must be the number of boards"

static void judge_why(const char *what) {
    fprintf(stderr, "judge-why: %s\n", what);
}

static void judge_row(const char *row) {
    fputc('"', judge_answers);
    for (; *row; row++) *row == '\n' ? fputs("\\n", judge_answers) : fputc(*row, judge_answers);
    fputc('"', judge_answers);
}

static void judge_boards(char ***boards, int count, const int *sizes) {
    if (count > 0 && !sizes) {
        judge_why("*returnColumnSizes was never set. It must point to each board's number of rows");
        exit(1);
    }
    fputs("[", judge_answers);
    for (int board = 0; board < count; board++) {
        if (sizes[board] < 0) {
            judge_why("(*returnColumnSizes)[i] is negative for some board i. It must be its number of rows");
            exit(1);
        }
        fputs(board ? ",[" : "[", judge_answers);
        for (int row = 0; row < sizes[board]; row++) {
            if (row) fputs(",", judge_answers);
            judge_row(boards[board][row]);
        }
        fputs("]", judge_answers);
    }
    fputs("]\n", judge_answers);
}

/* Only n = 2 and 3 have no board. Any other count of 0 is wrong already, so a second
   call may show if it was ever set. */
#define JUDGE_BOARDS(solve, n)                                                    \
    do {                                                                          \
        int judge_size = 0, *judge_sizes = NULL;                                  \
        char ***judge_list = solve(n, &judge_size, &judge_sizes);                 \
        judge_boards(judge_list, judge_size, judge_sizes);                        \
        if (judge_size == 0 && n != 2 && n != 3) {                                \
            judge_size = JUDGE_UNSET;                                             \
            solve(n, &judge_size, &judge_sizes);                                  \
            if (judge_size == JUDGE_UNSET) judge_why(JUDGE_NO_SIZE);           \
        }                                                                         \
    } while (0)

#include "judge_driver.h"
