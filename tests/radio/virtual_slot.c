/* One slot of a virtual DolphinBar behind hidraw: `virtual_slot empty|remote|nunchuk`.
 *
 * It prints its lights and its motor. SIGUSR1 makes the remote thrust, SIGUSR2 the Nunchuk, and
 * SIGHUP plugs the Nunchuk in or pulls it out. Unlike a real bar's, an empty slot takes a write.
 */
#include <fcntl.h>
#include <linux/uhid.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

typedef unsigned char byte;
enum { REMOTE, NUNCHUK };
#define THRUST_LASTS 0.25
#define THRUST_G 2.4

static const int COUNTS_TO_A_G[] = {26, 51};
static int uhid, plugged, initialised, mode;
static volatile double thrust_at[2];
static volatile sig_atomic_t plug_moved;

static double now(void) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec + t.tv_nsec / 1e9;
}

static void obey(int number) {
    if (number == SIGHUP) plug_moved = 1;
    else thrust_at[number == SIGUSR2] = now() + 0.5;
}

static void send_event(struct uhid_event *event) {
    if (write(uhid, event, sizeof *event) < 0) exit(1);
}

static void send_report(const byte *data, int size) {
    struct uhid_event event = {.type = UHID_INPUT2, .u.input2.size = size};
    memcpy(event.u.input2.data, data, size);
    send_event(&event);
}

static void send_status(void) { send_report((byte[]){0x20, 0, 0, 2 * plugged, 0, 0, 53}, 7); }

static void send_memory(const byte *asked) {
    int hand = asked[1] & 4 ? NUNCHUK : REMOTE, one_g = 128 + COUNTS_TO_A_G[hand];
    byte r[22] = {0x21, 0, 0, (asked[6] - 1) << 4, asked[3], asked[4]};
    if (hand == NUNCHUK && !initialised) memset(r + 6, 0xff, 16);
    else if (asked[4] != 0xfe) memcpy(r + 6, (byte[]){128, 128, 128, 0, one_g, one_g, one_g}, 7);
    send_report(r, 22); /* A Nunchuk's identifier, at 0xfe, is all zeros. */
}

static void hear(const byte *asked) {
    if (asked[1] & 1) puts("rumble");
    switch (asked[0]) {
    case 0x11: printf("lights %d\n", asked[1] >> 4); break;
    case 0x12: mode = asked[2]; break;
    case 0x15: send_status(); break;
    case 0x16:
        initialised |= plugged && asked[4] == 0xf0 && asked[6] == 0x55;
        send_report((byte[]){0x22, 0, 0, 0x16, 0}, 5);
        break;
    case 0x17: send_memory(asked); break;
    }
}

static void feel(byte *axes, int hand, double t) {
    double p = (t - thrust_at[hand]) / THRUST_LASTS;
    double g = p > 0 && p < 1 ? THRUST_G * sin(2 * M_PI * p) : 0;
    axes[0] = 128, axes[1] = 128 + g * COUNTS_TO_A_G[hand], axes[2] = 128 + COUNTS_TO_A_G[hand];
}

static void tick(double t) {
    byte r[22] = {mode, [6] = 128, 128, [11] = 3};
    if (plug_moved) { /* After a status that nobody asked for, it waits to be told its mode. */
        plugged = !plugged, plug_moved = initialised = mode = 0;
        send_status();
    }
    feel(r + 3, REMOTE, t), feel(r + 8, NUNCHUK, t);
    if (!initialised) memset(r + 6, 0xff, 6);
    if (mode) send_report(r, mode == 0x35 ? 22 : 6);
}

#define INPUT(id) 0x85, id, 0x09, 0x01, 0x81, 0x02 /* The kernel drops any that is not declared. */

int main(int argc, char **argv) {
    static const byte descriptor[] = {0x06, 0x00, 0xff, 0x09, 0x01, 0xa1, 0x01, 0x75, 0x08, 0x95, 0x01,
        INPUT(0x20), INPUT(0x21), INPUT(0x22), INPUT(0x31), INPUT(0x35), 0xc0};
    struct uhid_event event = {.type = UHID_CREATE2, .u.create2 = {
        .name = "Nintendo RVL-CNT-01", .bus = BUS_USB, .vendor = 0x057e, .product = 0x0306}};
    int empty = !strcmp(argv[1], "empty");
    plugged = !strcmp(argv[1], "nunchuk");
    setlinebuf(stdout);
    signal(SIGUSR1, obey), signal(SIGUSR2, obey), signal(SIGHUP, obey);
    uhid = open("/dev/uhid", O_RDWR);
    memcpy(event.u.create2.rd_data, descriptor, event.u.create2.rd_size = sizeof descriptor);
    send_event(&event);
    for (double due = now();;) {
        if (poll(&(struct pollfd){uhid, POLLIN}, 1, fmax(0, ceil(1000 * (due - now())))) > 0) {
            if (read(uhid, &event, sizeof event) < 0) return 1;
            if (event.type == UHID_OUTPUT && !empty) hear(event.u.output.data);
        } else if (now() >= due) {
            tick(due);
            due += 0.01;
        }
    }
}
