/* Linked into the checked build. It is compiled as C or as C++, in any dialect. */
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

#define MOST_FILLED (1 << 20)

static int unset_byte(void) {
    return getenv("JUDGE_ZEROS") ? 0 : 0xFE;
}

/* Before gcc 12 no flag fills locals, but those of `main` will lie where this block did. */
__attribute__((constructor)) static void fill_stack(void) {
    char block[MOST_FILLED];
    memset(block, unset_byte(), sizeof block);
    __asm__ volatile("" : : "r"(block) : "memory");
}

#ifdef JUDGE_HANDLERS
#include <unistd.h>

void *__real_malloc(size_t size);

void *__wrap_malloc(size_t size) {
    void *memory = __real_malloc(size);
    if (memory) memset(memory, unset_byte(), size < MOST_FILLED ? size : MOST_FILLED);
    return memory;
}

/* What the compiler passes to a handler of -fsanitize. A report is worded as the
   sanitizer's own would start, so that one reader serves both. */
struct type {
    uint16_t kind, bits_log2_and_sign;
    char name[1];
};

struct place {
    const char *file;
    uint32_t line, column;
};

struct bounds {
    struct place place;
    const struct type *array, *index;
};

static void start_report(const struct place *place) {
    fprintf(stderr, "\n%s:%u:%u: runtime error: ", place->file, place->line, place->column);
}

static void end_report(const char *text) {
    fprintf(stderr, "%s\n", text);
    fflush(stderr);
    _exit(1);
}

void __ubsan_handle_out_of_bounds(const struct bounds *data, uintptr_t value) {
    int is_int = data->index->bits_log2_and_sign == (5 << 1 | 1);
    start_report(&data->place);
    /* A double, because Windows' printf has its own format for 64 bits. */
    fprintf(stderr, "index %.0f out of bounds for type ", is_int ? (double)(int32_t)value : (double)(intptr_t)value);
    end_report(data->array->name);
}

#define HANDLER(name, text)                                 \
    void __ubsan_handle_##name(const struct place *place) { \
        start_report(place);                                \
        end_report(text);                                   \
    }

HANDLER(add_overflow, "signed integer overflow in an addition")
HANDLER(sub_overflow, "signed integer overflow in a subtraction")
HANDLER(mul_overflow, "signed integer overflow in a multiplication")
HANDLER(negate_overflow, "signed integer overflow in a negation")
HANDLER(divrem_overflow, "division by zero, or of the lowest integer by -1")
HANDLER(shift_out_of_bounds, "a shift is negative or too large")
HANDLER(missing_return, "a function ended without returning its value")

#define MOST_FRAMES 40

/* `start` is what addr2line counts from. One byte back is inside the call, and so on its line. */
static void print_frame(uintptr_t return_address, uintptr_t start) {
    fprintf(stderr, " %lx", (unsigned long)(return_address - 1 - start));
}

#ifdef _WIN32
/* The system's own unwinder, because that of gcc 5 gives no addresses. */
unsigned short __stdcall RtlCaptureStackBackTrace(unsigned long, unsigned long, void **, unsigned long *);
extern char __ImageBase;

static void print_stack(void) {
    uintptr_t text_section = (uintptr_t)&__ImageBase + 0x1000;
    void *frames[MOST_FRAMES];
    int count = RtlCaptureStackBackTrace(0, MOST_FRAMES, frames, NULL);
    int at;
    for (at = 0; at < count; at++) print_frame((uintptr_t)frames[at], text_section);
}
#else
#include <unwind.h>
extern char __executable_start[];

static _Unwind_Reason_Code visit_frame(struct _Unwind_Context *frame, void *frames_left) {
    int is_relocatable = ((uint16_t *)__executable_start)[8] == 3; /* ELF's ET_DYN */
    print_frame(_Unwind_GetIP(frame), is_relocatable ? (uintptr_t)__executable_start : 0);
    return --*(int *)frames_left ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void print_stack(void) {
    int frames_left = MOST_FRAMES;
    _Unwind_Backtrace(visit_frame, &frames_left);
}
#endif

static void report_crash(int number) {
    fprintf(stderr, "\njudge-crash: %s", number == SIGABRT ? "ABRT" : "SEGV");
    print_stack();
    end_report("");
}

__attribute__((constructor)) static void catch_crashes(void) {
    signal(SIGABRT, report_crash);
    signal(SIGSEGV, report_crash);
}
#endif

#ifdef __cplusplus
}
#endif
