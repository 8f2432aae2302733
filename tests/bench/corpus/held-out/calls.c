/* SPDX-License-Identifier: BSD-2-Clause */
/* Call control: a table-driven state machine for each line, fed by a message queue and a sorted
 * timer list. */
#include "corpus.h"
#include <stdbool.h>

enum { LINES = 12, MESSAGES = 32, TICKS = 1200 };
enum state { IDLE, DIALLING, RINGING, TALKING, HELD, STATES };
enum event { OFF_HOOK, DIGIT, INCOMING, FLASH, ON_HOOK, TIMEOUT, EVENTS };

struct link {
    struct link *next, *previous;
};

struct line {
    struct link timer; /* first, so that a link is also its line */
    uint32_t deadline, started, seconds_billed;
    enum state state;
    uint8_t digit_count;
    char digits[8];
};

struct message {
    struct link link;
    struct line *line;
    enum event event;
    uint8_t detail;
};

static struct line lines[LINES];
static struct link timers, queue, spare;
static uint32_t now = 65000;

static void make_empty(struct link *list)
{
    list->next = list->previous = list;
}

static bool is_empty(const struct link *list)
{
    return list->next == list;
}

static void detach(struct link *item)
{
    item->previous->next = item->next;
    item->next->previous = item->previous;
    make_empty(item);
}

static void insert_before(struct link *place, struct link *item)
{
    item->next = place;
    item->previous = place->previous;
    place->previous->next = item;
    place->previous = item;
}

static void post(struct line *line, enum event event, uint8_t detail)
{
    struct message *m = (struct message *)spare.next;
    detach(&m->link);
    m->line = line;
    m->event = event;
    m->detail = detail;
    insert_before(&queue, &m->link);
}

static void start_timer(struct line *line, uint16_t ticks)
{
    detach(&line->timer);
    line->deadline = now + ticks;
    struct link *place = timers.next;
    while (place != &timers && (int32_t)(((struct line *)place)->deadline - line->deadline) <= 0)
        place = place->next;
    insert_before(place, &line->timer);
}

static void add_digit(struct line *line, uint8_t detail)
{
    if (line->digit_count < sizeof line->digits)
        line->digits[line->digit_count++] = (char)('0' + detail % 10);
}

static void connect_call(struct line *line, uint8_t detail)
{
    line->started = now - detail % 4;
    digest_bytes((const uint8_t *)line->digits, line->digit_count);
}

static void bill(struct line *line, uint8_t detail)
{
    line->seconds_billed += (now - line->started + 5) / 6 * (detail & 1 ? 2 : 1);
    line->digit_count = 0;
}

static const struct transition {
    bool allowed;
    uint8_t next, timeout_ticks;
    void (*action)(struct line *line, uint8_t detail);
} transitions[STATES][EVENTS] = {
    [IDLE] = { [OFF_HOOK] = { true, DIALLING, 40, NULL },
               [INCOMING] = { true, RINGING, 60, NULL } },
    [DIALLING] = { [DIGIT] = { true, DIALLING, 15, add_digit },
                   [ON_HOOK] = { true, IDLE, 0, NULL },
                   [TIMEOUT] = { true, TALKING, 200, connect_call } },
    [RINGING] = { [OFF_HOOK] = { true, TALKING, 200, connect_call },
                  [TIMEOUT] = { true, IDLE, 0, NULL } },
    [TALKING] = { [FLASH] = { true, HELD, 30, NULL },
                  [ON_HOOK] = { true, IDLE, 0, bill },
                  [TIMEOUT] = { true, IDLE, 0, bill } },
    [HELD] = { [FLASH] = { true, TALKING, 200, NULL }, [TIMEOUT] = { true, RINGING, 60, bill } },
};

static void dispatch(const struct message *m)
{
    struct line *line = m->line;
    const struct transition *t = &transitions[line->state][m->event];
    if (!t->allowed)
        return;
    if (t->action)
        t->action(line, m->detail);
    line->state = (enum state)t->next;
    if (t->timeout_ticks)
        start_timer(line, t->timeout_ticks);
    else
        detach(&line->timer);
}

int main(void)
{
    static struct message messages[MESSAGES];
    static const uint8_t likely_events[8] = { OFF_HOOK, OFF_HOOK, DIGIT, DIGIT,
                                              DIGIT,    INCOMING, FLASH, ON_HOOK };
    make_empty(&timers);
    make_empty(&queue);
    make_empty(&spare);
    for (int i = 0; i < MESSAGES; i++)
        insert_before(&spare, &messages[i].link);
    for (int i = 0; i < LINES; i++)
        make_empty(&lines[i].timer);

    for (int tick = 0; tick < TICKS; tick++, now++) {
        for (int i = 0; i < 2; i++) {
            uint16_t choice = next_random();
            post(&lines[(choice >> 8) % LINES], (enum event)likely_events[choice & 7],
                 (uint8_t)(choice >> 3));
        }
        while (!is_empty(&timers) && (int32_t)(((struct line *)timers.next)->deadline - now) <= 0) {
            post((struct line *)timers.next, TIMEOUT, 0);
            detach(timers.next);
        }
        while (!is_empty(&queue)) {
            struct link *first = queue.next;
            detach(first);
            dispatch((struct message *)first);
            insert_before(spare.next, first);
        }
    }
    for (int i = 0; i < LINES; i++)
        digest32(lines[i].seconds_billed + lines[i].state);
    return verdict(0xf6612883);
}
