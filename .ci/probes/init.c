// The emulated machine's first process. It runs the tests, and lets their output drain before its
// own exit makes the kernel panic.

#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

// Emulation is slow, so only the tests whose names hold the filter are run.
static void run(const char *tests, const char *filter) {
    if (fork() == 0) _exit(execl(tests, tests, "--nocapture", "--test-threads=1", filter, (char *)0));
    wait(0);
}

int main(void) {
    run("/batch", "");
    run("/grid_batch", "several_lines");
    run("/noughts", "every_level");
    return tcdrain(STDOUT_FILENO);
}
