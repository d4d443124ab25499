// Stands in for LeetCode. Arguments: 51 or 52, then each n.
#ifdef JUDGE_USUAL_HEADERS
#include "supplied/bits/stdc++.h"
#else
#include <bits/stdc++.h>
#endif
using namespace std;

static FILE *judge_answers;

// A new object for each call, as on LeetCode.
template <class Class> unique_ptr<Class> judge_new() {
    return unique_ptr<Class>(new Class());
}

static inline void judge_boards(const vector<vector<string>> &boards) {
    fputs("[", judge_answers);
    for (size_t board = 0; board < boards.size(); board++) {
        fputs(board ? ",[" : "[", judge_answers);
        for (size_t row = 0; row < boards[board].size(); row++) {
            fputs(row ? ",\"" : "\"", judge_answers);
            for (char square : boards[board][row])
                square == '\n' ? fputs("\\n", judge_answers) : fputc(square, judge_answers);
            fputs("\"", judge_answers);
        }
        fputs("]", judge_answers);
    }
    fputs("]\n", judge_answers);
}

#define JUDGE_BOARDS(solve, n) judge_boards(solve(n))

#include "judge_driver.h"
