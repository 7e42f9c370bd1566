/* Runs a program many times, each in a fork that is made before the program starts. Where there is
   no fork, it runs it once. `src/batch/protocol.rs` gives the format. It is C++ too. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#if defined(__unix__) || defined(__APPLE__)
#define HAS_FORK
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#endif

enum { SITES = 1 << 12, LONGEST_INPUT = 1 << 14, MOST_OUTPUT = 1 << 16 };
enum { MOST_STRAYS = 50, MOST_SECONDS = 1 };

int spirale_on[SITES];
long long spirale_last[SITES];

static long long own_fuel, first_fuel, most_notes, counts[SITES];
/* Shared with the parent, which reports it even after a crash. */
static long long *fuel = &own_fuel;

static void say(const char *text) { (void)!write(1, text, strlen(text)); }

static void say_end(int has_failed) {
    char text[64];
    snprintf(text, sizeof text, "\036%d %lld\n", *fuel < 0 ? 2 : has_failed, first_fuel - *fuel);
    say(text);
}

void spirale_tick(void) {
    if (--*fuel >= 0) return;
    if (fuel == &own_fuel) say_end(1);
    _exit(1);
}

void spirale_note(int site, int count, ...) {
    if (++counts[site] > most_notes) return;
    char text[1024];
    int length = snprintf(text, sizeof text, "\035%d", site);
    va_list values;
    va_start(values, count);
    while (count-- > 0 && length < 990) {
        length += snprintf(text + length, 24, "\t%lld", va_arg(values, long long));
    }
    va_end(values);
    strcpy(text + length, "\n");
    say(text);
}

/* A length of -1 is unknown. */
long long spirale_index(int site, long long index, long long length) {
    static int strays;
    if ((index < 0 || (length >= 0 && index >= length)) && strays++ < MOST_STRAYS) {
        char text[96];
        snprintf(text, sizeof text, "\035%d\t%lld\t%lld\n", site, index, length);
        say(text);
    }
    return spirale_last[site] = index;
}

/* Byte by byte, since the input after it is not ours to buffer. -1 at the end. */
static long long read_header(void) {
    char line[1024], *rest = line;
    size_t length = 0;
    while (length + 1 < sizeof line && read(0, line + length, 1) == 1 && line[length] != '\n') length++;
    if (length == 0) return -1;
    line[length] = '\0';
    *fuel = first_fuel = strtoll(rest, &rest, 10);
    most_notes = strtoll(rest, &rest, 10);
    long long input_length = strtoll(rest, &rest, 10);
    memset(spirale_on, 0, sizeof spirale_on);
    while (*rest == ' ') {
        long long site = strtoll(rest, &rest, 10);
        spirale_on[site] = (int)strtoll(rest, &rest, 10);
    }
    return input_length;
}

#ifdef HAS_FORK
/* A changed width can ask for millions of spaces. */
static void limit_output(void) {
    off_t written = lseek(1, 0, SEEK_CUR);
    struct rlimit size = {(rlim_t)written + MOST_OUTPUT, (rlim_t)written + MOST_OUTPUT};
    if (written >= 0) setrlimit(RLIMIT_FSIZE, &size);
}

/* Returns only in a fork. */
static void serve(void) {
    static char input[LONGEST_INPUT];
    fuel = (long long *)mmap(NULL, sizeof *fuel, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    for (long long length; (length = read_header()) >= 0 && length <= LONGEST_INPUT;) {
        int ends[2], status = 1;
        if (read(0, input, length) != length || pipe(ends) != 0) break;
        (void)!write(ends[1], input, length);
        close(ends[1]);
        pid_t child = fork();
        if (child == 0) {
            dup2(ends[0], 0);
            close(2);
            alarm(MOST_SECONDS);
            if (most_notes == 0) limit_output();
            return;
        }
        close(ends[0]);
        waitpid(child, &status, 0);
        say_end(status != 0);
    }
    _exit(0);
}
#else
static void end_well(void) {
    fflush(stdout);
    say_end(0);
}

static void serve(void) {
    read_header();
    atexit(end_well);
}
#endif

void spirale_serve(void) {
    static int has_started;
    if (!has_started++) serve();
}
