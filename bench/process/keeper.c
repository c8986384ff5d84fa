/* The harness's side of the keepers. */
#include "bench/process/keeper.h"

#include "bench/base/files.h"
#include "bench/process/processes.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

static struct keeper *keepers;
static char scratch[PATH_MAX];
static cpu_set_t all_cores;
static volatile sig_atomic_t interruption;

static void note_interruption(int signal)
{
    interruption = signal;
}

int keepers_interruption(void)
{
    return interruption;
}

int keepers_swap_interruption(int signal)
{
    const int earlier = interruption;
    interruption = signal;
    return earlier;
}

static void on_interruption(void (*handler)(int))
{
    /* Without SA_RESTART, so that it also ends a wait for input. */
    const struct sigaction action = {.sa_handler = handler};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    /* Under nohup a hang-up stays ignored. */
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN)
        sigaction(SIGHUP, &action, NULL);
}

const char *keepers_open(struct error *error)
{
    const char *const chosen = getenv("TMPDIR");
    const char *const base = chosen && *chosen ? chosen : P_tmpdir;
    char absolute[PATH_MAX];
    on_interruption(note_interruption);
    sched_getaffinity(0, sizeof all_cores, &all_cores);
    enum { MOST_FILES = 16384 }; /* each entry of a race takes a few */
    raise_limit(RLIMIT_NOFILE, MOST_FILES);
    if (realpath(base, absolute) && path_format(scratch, error, "%s/cranebench-XXXXXX", absolute) &&
        mkdtemp(scratch))
        return scratch;
    *scratch = '\0';
    error_set_system(error, "cannot make a scratch folder in %s", base);
    return NULL;
}

void keepers_close(void)
{
    for (const struct keeper *keeper = keepers; keeper; keeper = keeper->next)
        close(keeper->socket);
    while (keepers) {
        struct keeper *const keeper = keepers;
        keepers = keeper->next;
        waitpid(keeper->process, NULL, 0);
        free(keeper);
    }
    if (*scratch) {
        remove_tree(scratch);
        on_interruption(SIG_DFL);
    }
    *scratch = '\0';
}

static bool share_memory(struct keeper *keeper)
{
    keeper->output = memfd_create("output", MFD_CLOEXEC);
    keeper->errors = memfd_create("errors", MFD_CLOEXEC);
    keeper->mailbox_file = memfd_create("mailbox", MFD_CLOEXEC);
    keeper->wakes_worker = eventfd(0, EFD_CLOEXEC);
    keeper->wakes_harness = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (keeper->wakes_worker < 0 || keeper->wakes_harness < 0 ||
        fcntl(keeper->output, F_SETFL, O_APPEND) != 0 || fcntl(keeper->errors, F_SETFL, O_APPEND) != 0 ||
        ftruncate(keeper->mailbox_file, sizeof *keeper->mailbox) != 0)
        return false;
    const int access = PROT_READ | PROT_WRITE;
    keeper->mailbox = mmap(NULL, sizeof *keeper->mailbox, access, MAP_SHARED, keeper->mailbox_file, 0);
    keeper->child = mmap(NULL, sizeof *keeper->child, access, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    return keeper->mailbox != MAP_FAILED && keeper->child != MAP_FAILED;
}

static bool start(struct keeper *keeper)
{
    int sockets[2];
    if (!share_memory(keeper) || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets) != 0)
        return false;
    keeper->process = fork();
    keeper->socket = sockets[keeper->process == 0];
    if (keeper->process == 0)
        keeper_serve(keeper, scratch, &all_cores);
    close(sockets[1]);
    return keeper->process > 0;
}

struct keeper *keeper_take(struct error *error)
{
    struct keeper *keeper = keepers;
    while (keeper && (keeper->taken || keeper->child->running))
        keeper = keeper->next;
    if (!keeper) {
        keeper = calloc(1, sizeof *keeper);
        if (!keeper || !start(keeper)) {
            error_set_system(error, "cannot start a process");
            free(keeper);
            return NULL;
        }
        keeper->next = keepers;
        keepers = keeper;
    }
    keeper->taken = true;
    return keeper;
}

void keeper_give_back(struct keeper *keeper)
{
    if (keeper->child->running)
        send(keeper->socket, &(char){TOKEN_END}, 1, MSG_NOSIGNAL);
    keeper->taken = false;
}

/* The part of a child's `text` that is still free. Once something does not fit, `at` is NULL. */
struct room {
    char *at;
    const char *end;
};

static void *take_room(struct room *room, size_t bytes)
{
    bytes = (bytes + sizeof(char *) - 1) / sizeof(char *) * sizeof(char *);
    room->at = room->at && bytes <= (size_t)(room->end - room->at) ? room->at + bytes : NULL;
    return room->at ? room->at - bytes : NULL;
}

/* NULL stays NULL. */
static const char *copy_text(struct room *room, const char *text)
{
    char *const copy = text ? take_room(room, strlen(text) + 1) : NULL;
    return copy ? memcpy(copy, text, strlen(text) + 1) : NULL;
}

static size_t list_length(const char *const *list)
{
    size_t length = 0;
    while (list[length])
        length++;
    return length;
}

static const char *const *copy_arguments(struct room *room, const char *const *arguments)
{
    const size_t count = list_length(arguments);
    const char **const copy = take_room(room, (count + 1) * sizeof *copy);
    for (size_t index = 0; copy && index <= count; index++)
        copy[index] = copy_text(room, arguments[index]);
    return copy;
}

/* Sets TMPDIR, and where they apply PWD and the mailbox's variable. */
static const char *const *copy_variables(struct room *room, const struct launch *launch, int mailbox_file)
{
    enum { MOST_SET = 3 };
    char set[PATH_MAX + sizeof "TMPDIR="];
    const char *const *given = launch->variables ? launch->variables : (const char *const *)environ;
    const char **const copy = take_room(room, (list_length(given) + MOST_SET + 1) * sizeof *copy);
    if (!copy)
        return NULL;
    size_t count = 0;
    for (; *given; given++)
        if (!starts_with(*given, "TMPDIR=") && !(launch->folder && starts_with(*given, "PWD=")))
            copy[count++] = copy_text(room, *given);
    snprintf(set, sizeof set, "TMPDIR=%s", scratch);
    copy[count++] = copy_text(room, set);
    if (launch->folder && snprintf(set, sizeof set, "PWD=%s", launch->folder) > 0)
        copy[count++] = copy_text(room, set);
    if (gets_mailbox(launch) && snprintf(set, sizeof set, MAILBOX_VARIABLE "=%d", mailbox_file) > 0)
        copy[count++] = copy_text(room, set);
    copy[count] = NULL;
    return copy;
}

bool keeper_launch(struct keeper *keeper, const struct launch *launch, struct error *error)
{
    struct child *const child = keeper->child;
    struct room room = {child->text, child->text + sizeof child->text};
    child->launch = *launch;
    child->launch.arguments = copy_arguments(&room, launch->arguments);
    child->launch.variables = copy_variables(&room, launch, keeper->mailbox_file);
    child->launch.folder = copy_text(&room, launch->folder);
    child->launch.input = copy_text(&room, launch->input);
    if (!room.at)
        return refuse(error, "a command is longer than %d MiB", LAUNCH_TEXT_BYTES >> 20);
    *keeper->mailbox =
        (struct mailbox){.wakes_worker = keeper->wakes_worker, .wakes_harness = keeper->wakes_harness};
    child->running = true;
    send(keeper->socket, &(char){TOKEN_LAUNCH}, 1, MSG_NOSIGNAL);
    return true;
}

/* False if the keeper is gone. */
static bool await_news(const struct keeper *keeper)
{
    enum { LONGEST_WAIT_MS = 200 };
    struct pollfd events[] = {{.fd = keeper->socket, .events = POLLIN},
                              {.fd = keeper->wakes_harness, .events = POLLIN}};
    char tokens[sizeof(eventfd_t)];
    poll(events, 2, LONGEST_WAIT_MS);
    awake_seconds();
    if (events[1].revents)
        (void)!read(keeper->wakes_harness, tokens, sizeof tokens);
    return !events[0].revents || recv(keeper->socket, tokens, sizeof tokens, 0) > 0;
}

bool keeper_wait(struct keeper *keeper, bool for_reply, struct error *error)
{
    while (!interruption && keeper->child->running && !(for_reply && !job_is_pending(keeper->mailbox)))
        if (!await_news(keeper))
            return refuse(error, "the process that starts the workers was killed");
    return !interruption || refuse(error, "interrupted");
}

bool keeper_run(struct keeper *keeper, const struct launch *launch, struct error *error)
{
    return keeper_launch(keeper, launch, error) && keeper_wait(keeper, false, error);
}

const struct ending *keeper_ending(const struct keeper *keeper)
{
    return &keeper->child->ending;
}

void keepers_settle(void)
{
    for (const struct keeper *keeper = keepers; keeper; keeper = keeper->next)
        while (!keeper->taken && keeper->child->running && await_news(keeper))
            continue;
}
