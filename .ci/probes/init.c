// The emulated machine's first process. It runs the tests, and lets their output drain before its
// own exit makes the kernel panic.

#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

int main(void) {
    if (fork() == 0) return execl("/tests", "tests", "--nocapture", "--test-threads=1", (char *)0);
    wait(0);
    return tcdrain(STDOUT_FILENO);
}
