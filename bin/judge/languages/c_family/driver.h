/* The end of both drivers. The generated header says which calls to make. */
#include "judge_driver_calls.h"

#define main their_main
#include JUDGE_SOLUTION
#undef main
#undef int

/* With no calls, nothing follows the solution that could take the blame for its errors. */
#if defined JUDGE_51 || defined JUDGE_52
#ifndef __cplusplus
#pragma GCC diagnostic error "-Wint-conversion"
#endif

int main(int judge_count, char **judge_args) {
    setvbuf(stdout, NULL, _IONBF, 0); /* so that a crash loses no prints */
    judge_answers = fopen("judge-answers", "w");
    for (int judge_at = 2; judge_at < judge_count; judge_at++) {
        int judge_n = atoi(judge_args[judge_at]);
#ifdef JUDGE_51
        if (atoi(judge_args[1]) == 51) JUDGE_BOARDS(JUDGE_51, judge_n);
#endif
#ifdef JUDGE_52
        if (atoi(judge_args[1]) == 52) {
            int judge_total = JUDGE_52(judge_n);
            fprintf(judge_answers, "%d\n", judge_total);
        }
#endif
    }
    return fclose(judge_answers);
}
#endif
