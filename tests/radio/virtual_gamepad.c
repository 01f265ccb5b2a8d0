/* A virtual Bluetooth gamepad behind hidraw, for SDL's own drivers: `virtual_gamepad MODEL NUMBER`.
 *
 * It lies face up. Each SIGUSR1 brings its next step: it holds flip, then grab, then pause, then its
 * stick up, and then it thrusts forward once. It prints what it is told to show. It is in C because
 * the guest is too slow for 1000 reports a second in Python.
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
enum step { REST = -1, FLIP, GRAB, PAUSE, STICK, THRUST };
#define THRUST_AFTER 2.0
#define THRUST_LASTS 0.25
#define THRUST_G 3.0

struct model {
    const char *word;
    int vendor, product;
    double period;
    void (*hear)(const byte *), (*tick)(double);
    int device_type; /* A Switch pad answers with this when it is asked what it is. */
    int buttons[3];  /* These are the bits of flip, grab and pause in the report's button bytes. */
};

static const struct model *model;
static int uhid, number, ticks, full_reports;
static int streaming;
static volatile sig_atomic_t step = REST;
static volatile double thrust_at = INFINITY;

static double now(void) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec + t.tv_nsec / 1e9;
}

/* The push and the brake together leave the pad at rest. The result is in g. */
static double thrust(double t) {
    double p = (t - thrust_at) / THRUST_LASTS, noise = (drand48() - 0.5) / 30;
    return noise + (p > 0 && p < 1 ? THRUST_G * sin(2 * M_PI * p) * sin(M_PI * p) / 0.77 : 0);
}

static void next_step(int signal) {
    if (++step == THRUST) thrust_at = now() + THRUST_AFTER;
}

static void put(byte *at, int size, unsigned value) { memcpy(at, &value, size); }

static int held(void) { return step > REST && step < STICK ? model->buttons[step] : 0; }

static void tell(struct uhid_event *event) {
    if (write(uhid, event, sizeof *event) < 0) exit(1);
}

static void report(const byte *data, int size) {
    static struct uhid_event event = {.type = UHID_INPUT2};
    event.u.input2.size = size;
    memcpy(event.u.input2.data, data, size);
    tell(&event);
}

/* Nintendo's pads send three samples to a report, at 4096 counts to a g. */

static void switch_header(byte *r, int id) {
    r[0] = id, r[1] = ticks * 3, r[2] = 0x40; /* The battery is half full. */
    r[7] = r[10] = 0x08, r[8] = r[11] = 0x80; /* Both sticks are centred. */
}

static void switch_read_flash(const byte *asked, byte *flash) {
    int address = asked[0] | asked[1] << 8;
    memset(flash, address == 0x6020 ? 0 : 0xff, 29);
    for (int axis = 0; address == 0x6020 && axis < 3; axis++) /* These are the sensors' scales. */
        put(flash + 6 + 2 * axis, 2, 16384), put(flash + 18 + 2 * axis, 2, 13371);
    if (address == 0x603d) /* These are the centres and the reach of both sticks. */
        memcpy(flash, "\0\5\x50\0\x08\x80\0\5\x50\0\x08\x80\0\5\x50\0\5\x50", 18);
}

static void switch_hear(const byte *asked) {
    byte r[64] = {0}, *answer = r + 15;
    if (asked[0] == 0x10 && asked[3] != 0x01) puts("rumble");
    if (asked[0] != 0x01) return;
    switch_header(r, 0x21);
    r[13] = 0x80, r[14] = asked[10];
    switch (asked[10]) {
    case 0x02:
        r[13] = 0x82;
        memcpy(answer, (byte[]){4, 0, model->device_type, 2, 0, 0x11, 0x22, 0x33, 0x44, number}, 10);
        break;
    case 0x03: full_reports = asked[11] == 0x30; break;
    case 0x10:
        r[13] = 0x90;
        memcpy(answer, asked + 11, 5);
        switch_read_flash(asked + 11, answer + 5);
        break;
    case 0x30: printf("lights %d\n", asked[11]); break;
    case 0x40: streaming = asked[11]; break;
    }
    report(r, 49);
}

static void switch_tick(double t) {
    byte r[49] = {0};
    if (!full_reports) return report((byte[]){0x3f, 0, 0, 8, 0, 0x80, 0, 0x80, 0, 0x80, 0, 0x80}, 12);
    switch_header(r, 0x30);
    put(r + 3, 3, held());
    if (step == STICK) r[model->device_type == 2 ? 11 : 8] = 0xd0;
    int up = model->device_type == 2 ? -4096 : 4096; /* The right Joy-Con's sensor is upside down. */
    for (int i = 0; streaming && i < 3; i++) /* SDL takes the last for the oldest. */
        put(r + 13 + 12 * i, 2, (int)(4096 * thrust(t - 0.005 * i))), put(r + 17 + 12 * i, 2, up);
    report(r, 49);
}

/* Sony's pads send no motion until they are given an effect or asked for a feature. */

static void sony_show(const byte *motors, const byte *colour) {
    streaming = 1;
    if (motors[0] || motors[1]) puts("rumble");
    if (colour) printf("colour %d %d %d\n", colour[0], colour[1], colour[2]);
}

static void sony_report(byte *r, double t, int stick, int buttons, int motion) {
    if (!streaming) return report((byte[]){0x01, 128, 128, 128, 128, 8, 0, 0, 0, 0}, 10);
    memset(r + stick, 128, 4);
    if (step == STICK) r[stick + 1] = 0;
    put(r + buttons, 2, 8 | held()); /* The 8 is a D-pad at rest. */
    put(r + motion + 2, 2, 8192), put(r + motion + 4, 2, (int)(-8192 * thrust(t)));
    unsigned crc = ~0u;
    for (int i = -1; i < 74; i++) { /* The CRC covers the Bluetooth header too. */
        crc ^= i < 0 ? 0xa1 : r[i];
        for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xedb88320 : 0);
    }
    put(r + 74, 4, ~crc);
    report(r, 78);
}

static void dualshock_hear(const byte *asked) {
    if (asked[0] == 0x11) sony_show(asked + 6, asked + 8);
}

static void dualshock_tick(double t) {
    byte r[78] = {0x11, 0xc0, [32] = 5}; /* The battery is half full. */
    put(r + 12, 2, ticks * 750);
    sony_report(r, t, 3, 7, 21);
}

static void dualsense_hear(const byte *asked) {
    if (asked[0] == 0x31) sony_show(asked + 4, asked[3] & 0x04 ? asked + 46 : NULL);
}

static void dualsense_tick(double t) {
    byte r[78] = {0x31, [54] = 5}; /* The battery is half full. */
    put(r + 29, 4, 10200000 + ticks * 3000u); /* SDL leaves the lights alone before this time. */
    sony_report(r, t, 2, 9, 23);
}

static const struct model MODELS[] = {
    {"joy-con-l", 0x057e, 0x2006, 0.015, switch_hear, switch_tick, 1, {0x040000, 0x800000, 0x100}},
    {"joy-con-r", 0x057e, 0x2007, 0.015, switch_hear, switch_tick, 2, {0x08, 0x80, 0x200}},
    {"switch-pro", 0x057e, 0x2009, 0.015, switch_hear, switch_tick, 3, {0x04, 0x08, 0x200}},
    {"dualshock", 0x054c, 0x09cc, 0.004, dualshock_hear, dualshock_tick, 0, {0x20, 0x40, 0x2000}},
    {"dualsense", 0x054c, 0x0ce6, 0.001, dualsense_hear, dualsense_tick, 0, {0x20, 0x40, 0x2000}},
};

#define REPORT(id) 0x85, id, 0x09, 0x01, 0x81, 0x02 /* The kernel drops any that is not declared. */

static void create(void) {
    static const byte descriptor[] = {
        0x05, 0x01, 0x09, 0x05, 0xa1, 0x01, 0x06, 0x00, 0xff, 0x15, 0x00, 0x26, 0xff, 0x00, 0x75, 0x08,
        0x95, 0x01, REPORT(0x01), REPORT(0x11), REPORT(0x21), REPORT(0x30), REPORT(0x31), REPORT(0x3f),
        0xc0};
    struct uhid_event event = {.type = UHID_CREATE2};
    struct uhid_create2_req *device = &event.u.create2;
    device->bus = BUS_BLUETOOTH, device->vendor = model->vendor, device->product = model->product;
    strcpy((char *)device->name, model->word);
    sprintf((char *)device->uniq, "00:11:22:33:44:%02x", number);
    memcpy(device->rd_data, descriptor, device->rd_size = sizeof descriptor);
    tell(&event);
}

/* A calibration of all zeros means the usual scale. Feature 9 is a DualSense's address. */
static void answer_feature(const struct uhid_get_report_req *asked) {
    struct uhid_event event = {.type = UHID_GET_REPORT_REPLY};
    struct uhid_get_report_reply_req *reply = &event.u.get_report_reply;
    reply->id = asked->id, reply->size = 41, reply->data[0] = asked->rnum;
    if (asked->rnum == 9) memcpy(reply->data + 1, (byte[]){number, 0x44, 0x33, 0x22, 0x11, 0}, 6);
    else if (asked->rnum == 2 || asked->rnum == 5) streaming = 1;
    else reply->err = 5;
    tell(&event);
}

int main(int argc, char **argv) {
    for (model = MODELS; strcmp(model->word, argv[1]); model++);
    number = atoi(argv[2]);
    setlinebuf(stdout);
    signal(SIGUSR1, next_step);
    uhid = open("/dev/uhid", O_RDWR);
    create();
    for (double due = now();;) {
        struct uhid_event event;
        if (poll(&(struct pollfd){uhid, POLLIN}, 1, fmax(0, ceil(1000 * (due - now())))) > 0) {
            if (read(uhid, &event, sizeof event) < 0) return 1;
            if (event.type == UHID_OUTPUT) model->hear(event.u.output.data);
            if (event.type == UHID_GET_REPORT) answer_feature(&event.u.get_report);
        } else if (now() >= due) {
            ticks++;
            model->tick(due);
            due += model->period;
        }
    }
}
