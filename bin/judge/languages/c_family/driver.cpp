// Stands in for LeetCode. Arguments: 51 or 52, then each n.
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif
using namespace std;

static FILE *judge_answers;

static void judge_boards(const vector<vector<string>> &boards) {
    fputs("[", judge_answers);
    for (size_t board = 0; board < boards.size(); board++) {
        fputs(board ? ",[" : "[", judge_answers);
        for (size_t row = 0; row < boards[board].size(); row++) {
            fputs(row ? ",\"" : "\"", judge_answers);
            fwrite(boards[board][row].data(), 1, boards[board][row].size(), judge_answers);
            fputs("\"", judge_answers);
        }
        fputs("]", judge_answers);
    }
    fputs("]\n", judge_answers);
}

#define main their_main
#include "judged_solution.cpp"
#undef main
#undef int

int main(int judge_count, char **judge_args) {
    setvbuf(stdout, NULL, _IONBF, 0);  // so that a crash loses no prints
    judge_answers = fopen("judge-answers", "w");
    for (int judge_at = 2; judge_at < judge_count; judge_at++) {
        int judge_problem = atoi(judge_args[1]), judge_n = atoi(judge_args[judge_at]);
        unique_ptr<Solution> judge_it(new Solution());
#ifdef CALL_51
        if (judge_problem == 51) judge_boards(judge_it->solveNQueens(judge_n));
#endif
#ifdef CALL_52
        if (judge_problem == 52) fprintf(judge_answers, "%d\n", (int)judge_it->totalNQueens(judge_n));
#endif
    }
    return fclose(judge_answers);
}
