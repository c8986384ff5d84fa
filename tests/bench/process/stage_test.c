/* Real scripts in a stand-in. Each test starts in TOP/user/project, and TOP/user must never change. */
#include "bench/base/files.h"
#include "bench/process/stage.h"
#include "tests/bench/support/arena_test.h"
#include "tests/support/texts.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})
#define NONE ((const char *const[]){NULL})

static char top[PATH_MAX];
static struct error error;

/* What the script printed. It must succeed. */
static const char *shell(struct arena *arena, const char *script)
{
    FILE *const stream = popen(script, "r"); // NOLINT(cert-env33-c): shell scripts are what is tested
    assert_non_null(stream);
    char text[8192];
    text[fread(text, 1, sizeof text - 1, stream)] = '\0';
    assert_int_equal(pclose(stream), 0);
    return format(arena, "%s", text);
}

static void start(struct arena *arena, const char *script)
{
    char made[] = P_tmpdir "/cranebench-stage-XXXXXX";
    assert_true(mkdtemp(made) && realpath(made, top));
    setenv("TOP", top, 1);
    setenv("HOME", format(arena, "%s/user", top), 1);
    shell(arena, "mkdir -p $TOP/user/project \"$TOP/it's \\$scratch\" && printf instance >$TOP/instance");
    assert_int_equal(chdir(format(arena, "%s/user/project", top)), 0);
    shell(arena, format(arena, "set -e; %s", script));
}

static int finish(void **state __attribute__((unused)))
{
    const int moved = chdir("/");
    remove_tree(top);
    return moved;
}

static const char *users_files(struct arena *arena)
{
    return shell(arena, "find $TOP/user $TOP/instance -printf '%p %y %s %m %T@ %l\\n' | sort | cksum");
}

static struct stage *build(struct arena *arena, const char *const *inputs, const char *const *outputs,
                           const char *command)
{
    return stage_build(arena, format(arena, "%s/it's $scratch", top), inputs, outputs, LIST(command), &error);
}

static const char *run_in(struct arena *arena, const struct stage *stage, const char *command)
{
    assert_non_null(stage);
    const char *const before = users_files(arena);
    assert_true(stage_reset(stage, format(arena, "%s/instance", top), &error));
    setenv("STAGE", stage_folder(stage), 1);
    const char *const output =
        shell(arena, format(arena, "set -e; cd \"$STAGE\"; %s", stage_command(stage, command)));
    assert_string_equal(users_files(arena), before);
    return output;
}

static const char *run(struct arena *arena, const char *input_path, const char *command)
{
    return run_in(arena, build(arena, LIST(input_path), NONE, command), command);
}

ARENA_TEST(writes_by_relative_paths_stay_in_the_stand_in)
{
    start(arena, "mkdir -p out/deep ../beside; for f in log out/deep/a ../above ../beside/b in.txt; do echo "
                 "mine >$f; done;"
                 "truncate -s 20M large; echo 'for f in log out/deep/a out/new ../above ../beside/b ../new "
                 "large in.txt; do echo x >>$f; done;"
                 "cat ../beside/b; wc -c <large; chmod 0 log; rm -r out ../beside' >go.sh");
    assert_string_equal(run(arena, "in.txt", "sh go.sh"), "mine\nx\n20971522\n");
}

ARENA_TEST(links_lead_to_copies)
{
    start(arena, "mkdir -p sub ../.far/deep; echo own >own; echo far >../.far/deep/file; echo lone >../.lone;"
                 "ln -s $PWD/own sub/absolute; ln -s ../own sub/relative; ln -s $PWD self; ln -s ../.far far;"
                 "ln -s ../.lone lone; ln -s $HOME/.none dangling; ln -s $PWD/own ../.far/deep/back; ln -s "
                 "loop loop; ln -s /dev/null null;"
                 "ln -s ../../../../../../../../../../../..$PWD/own climber; ln own hard; mkfifo pipe;"
                 "echo 'for f in sub/absolute sub/relative self/own far/deep/back climber far/deep/file "
                 "far/../.lone dangling null hard; do echo x >>$f; done;"
                 "cat own far/deep/file lone dangling null | xargs' >go.sh");
    assert_string_equal(run(arena, "in.txt", "sh go.sh"), "own x x x x x far x lone x x\n");
}

ARENA_TEST(a_path_with_too_many_steps_up_does_not_climb_out)
{
    start(arena, "echo mine >own; echo \"echo x 2>/dev/null "
                 ">../../../../../../../../../../../../../../../..$PWD/own || true\" >go.sh");
    run(arena, "in.txt", "sh go.sh");
}

ARENA_TEST(a_program_finds_the_input_from_its_own_place)
{
    start(arena,
          "mkdir src inputs 'my src'; echo real >inputs/5; ln -s project ../alias; ln -s src/go.sh linked.sh;"
          "printf '#!/bin/sh\\ncat \"$(dirname \"$(realpath \"$0\")\")/../inputs/5\"; echo x >\"$0.log\"\\n' "
          ">src/go.sh; chmod +x src/go.sh; cp src/go.sh 'my src'; cp /bin/sh src/shell");
    const char *const commands[] = {
        "sh src/go.sh",
        "./linked.sh",
        "cd src && ./go.sh",
        "\"$PWD\"/src/go.sh",
        "../project/src/go.sh",
        "~/project/src/go.sh",
        "sh \"$HOME\"/project/src/go.sh",
        "${HOME}/alias/linked.sh",
        "src/shell -c 'cat \"$(dirname \"$(readlink /proc/$$/exe)\")/../inputs/5\"'",
        format(arena, "%s/user/project/src/go.sh", top),
        format(arena, "sh '%s/user/project/my src/go.sh'", top),
        format(arena, "sh %s/user/project/my\\ src/go.sh", top),
        format(arena, "sh \"%s/user/alias/src/go.sh\"", top),
        format(arena, "cd %s/user/project; cat inputs/5", top),
        format(arena, "f=%s/user/project/inputs/5; cat <\"$f\"", top),
    };
    for (size_t at = 0; at < sizeof commands / sizeof *commands; at++) {
        assert_string_equal(run(arena, "inputs/5", commands[at]), "instance");
        remove_tree(format(arena, "%s/it's $scratch/stage", top));
    }
}

ARENA_TEST(installed_tools_and_the_scratch_folder_are_named_as_they_were)
{
    start(arena, "mkdir -p ../conda/bin ../.local; touch ../conda/bin/python ../.local/tool");
    const char *const command = format(
        arena, "~/conda/bin/python %s/user/.local/tool /usr/bin/env \"%s/it's $scratch/input\" 2>/dev/null",
        top, top);
    const struct stage *const stage = build(arena, LIST("../../input"), NONE, command);
    assert_non_null(stage);
    assert_string_equal(stage_command(stage, command), command);
}

ARENA_TEST(a_program_and_its_input_may_lie_above_the_current_folder)
{
    start(arena, "mkdir -p days/5/a tools; echo 'cat ../../../inputs/5; cat \"$(dirname \"$0\")/part\"' "
                 ">tools/go.sh; echo ' part' >tools/part");
    assert_int_equal(chdir("days/5/a"), 0);
    assert_string_equal(run(arena, "../../../inputs/5", "sh ../../../tools/go.sh"), "instance part\n");
}

ARENA_TEST(the_whole_repository_is_there_and_a_home_folders_hidden_files_are_not)
{
    start(arena, "mkdir -p .git a/b/c lib; echo shared >lib/common; echo private >../.key");
    assert_int_equal(chdir("a/b/c"), 0);
    assert_string_equal(
        run(arena, "../../../../in", "cd ..; cd ..; cd ..; cat lib/common; LC_ALL=C ls -A . .."),
        "shared\n.:\n.git\na\nlib\n\n..:\nin\nproject\n");
}

ARENA_TEST(an_input_path_may_be_a_link)
{
    start(arena, "mkdir ../private; echo real >../private/5; ln -s ../private inputs; ln -s inputs/5 in.txt; "
                 "ln -s /dev/stdin piped");
    const char *const command = "cat in.txt inputs/5 ../private/5 piped";
    assert_string_equal(run_in(arena, build(arena, LIST("in.txt", "piped"), NONE, command), command),
                        "instanceinstanceinstanceinstance");
}

ARENA_TEST(each_run_starts_with_a_whole_input_and_no_output)
{
    start(arena, "mkdir out; echo mine >out/answer");
    const struct stage *const stage = build(arena, LIST("data/in"), LIST("out/answer", "new/second"), "");
    const char *const scripts[] = {"echo x >data/in; echo x >out/answer", "rm -r data out",
                                   "mkdir -p out/answer/inner; rm data/in; ln -s $TOP/instance data/in",
                                   "cp data/in out/answer"};
    for (size_t at = 0; at < sizeof scripts / sizeof *scripts; at++)
        assert_string_equal(
            run_in(arena, stage,
                   format(arena, "cat data/in; test ! -e out/answer; test -d new; %s", scripts[at])),
            "instance");
    setenv("ANSWER", stage_output(stage, 0), 1);
    assert_string_equal(shell(arena, "cat \"$ANSWER\""), "instance");
    assert_null(stage_output(stage, 2));

    run_in(arena, stage, "rm -r out; ln -s $TOP/user/project/out out");
    assert_false(stage_reset(stage, format(arena, "%s/instance", top), &error));
    assert_string_equal(shell(arena, "cat out/answer"), "mine\n");
}

ARENA_TEST(what_is_too_large_is_left_out_and_named)
{
    start(arena, "mkdir -p target/release/deps data; truncate -s 3G target/release/deps/huge data/huge "
                 "../film; ln -s data alias;"
                 "echo 'cat in.txt \"$(dirname \"$0\")/table\"; echo x >data/huge; echo x >alias/new; echo x "
                 ">../film' >target/release/go; echo ' table' >target/release/table");
    const struct stage *const stage = build(arena, LIST("in.txt"), NONE, "sh target/release/go");
    assert_string_equal(run_in(arena, stage, "sh target/release/go"), "instance table\n");
    assert_contains(stage_left_out(stage), "/project/data");
    assert_contains(stage_left_out(stage), "/target/release/deps");
    assert_contains(stage_left_out(stage), "/user/film");
}

ARENA_TEST(the_scratch_folder_may_lie_in_the_project)
{
    start(arena, "mkdir -p tmp/scratch; echo own >tmp/own");
    const struct stage *const stage = stage_build(arena, "tmp/scratch", LIST("in.txt"), NONE, NONE, &error);
    assert_non_null(stage);
    assert_string_equal(shell(arena, format(arena, "ls %s/tmp", stage_folder(stage))), "own\n");
    assert_string_equal(stage_left_out(stage), "");
}

ARENA_TEST(a_path_that_cannot_be_a_file_is_refused)
{
    start(arena, "mkdir folder; touch file; ln -s loop loop");
    static const char *const cases[][2] = {{"/in.txt", "from the current folder"},
                                           {"", "expected a file"},
                                           {"a/..", "expected a file"},
                                           {"a/", "expected a file"},
                                           {"folder", "--input-as folder: it is a folder"},
                                           {"file/in", "through a file"},
                                           {"loop", "loop"}};
    for (size_t at = 0; at < sizeof cases / sizeof *cases; at++) {
        assert_null(build(arena, LIST(cases[at][0]), NONE, ""));
        assert_contains(error.message, cases[at][1]);
    }
    assert_null(build(arena, NONE, LIST("/out"), ""));
    assert_contains(error.message, "--output-as /out");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(writes_by_relative_paths_stay_in_the_stand_in, finish),
        cmocka_unit_test_teardown(links_lead_to_copies, finish),
        cmocka_unit_test_teardown(a_path_with_too_many_steps_up_does_not_climb_out, finish),
        cmocka_unit_test_teardown(a_program_finds_the_input_from_its_own_place, finish),
        cmocka_unit_test_teardown(installed_tools_and_the_scratch_folder_are_named_as_they_were, finish),
        cmocka_unit_test_teardown(a_program_and_its_input_may_lie_above_the_current_folder, finish),
        cmocka_unit_test_teardown(the_whole_repository_is_there_and_a_home_folders_hidden_files_are_not,
                                  finish),
        cmocka_unit_test_teardown(an_input_path_may_be_a_link, finish),
        cmocka_unit_test_teardown(each_run_starts_with_a_whole_input_and_no_output, finish),
        cmocka_unit_test_teardown(what_is_too_large_is_left_out_and_named, finish),
        cmocka_unit_test_teardown(the_scratch_folder_may_lie_in_the_project, finish),
        cmocka_unit_test_teardown(a_path_that_cannot_be_a_file_is_refused, finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
