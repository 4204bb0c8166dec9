//! C and C++ are built from what is there now, with the user's compiler and flags.

use crate::{assert_prints, c_printing, project};
use hanoi_project::sandbox::expect;
use std::{env, fs};

const EVERYTHING: &str = "#include <bits/stdc++.h>";

#[test]
fn an_edit_to_a_header_beside_the_source_counts() {
    let project = project();
    project.write("far away/main.c", c_printing("#include \"my value.h\"", "N"));
    for number in [5, 6] {
        project.write("far away/my value.h", format!("#define N {number}"));
        assert_prints(&project, "far away/main.c", &[], number);
    }
}

#[test]
fn an_edit_to_a_header_on_the_include_path_counts() {
    let project = project();
    project.write("main.cpp", c_printing("#include <value.h>", "N"));
    for number in [5, 6] {
        project.write("include/value.h", format!("#define N {number}"));
        assert_prints(&project, "main.cpp", &[("CPLUS_INCLUDE_PATH", "include")], number);
    }
}

#[test]
fn a_header_that_appears_counts() {
    let project = project();
    let preamble = "#if __has_include(\"local.h\")\n#define N 6\n#else\n#define N 5\n#endif";
    project.write("main.c", c_printing(preamble, "N"));
    assert_prints(&project, "main.c", &[], 5);
    project.write("local.h", "");
    assert_prints(&project, "main.c", &[], 6);
}

#[test]
fn another_compiler_on_the_path_counts() {
    let project = project();
    project.write("main.c", c_printing("#ifndef N\n#define N 5\n#endif", "N"));
    assert_prints(&project, "main.c", &[], 5);
    project.write_script("other/cc", "PATH=${PATH#*:} exec cc -DN=6 \"$@\"");
    let path = format!("{}:{}", project.path("other").display(), env::var("PATH").unwrap());
    assert_prints(&project, "main.c", &[("PATH", &path)], 6);
}

#[test]
fn each_language_takes_its_own_compiler_and_flags() {
    let project = project();
    let variables = [
        ("CC", "cc -DA=1"),
        ("CFLAGS", "'-DB=2 + 2'"),
        ("CXX", "c++ -DA=2"),
        ("CXXFLAGS", "-DB=5"),
    ];
    for (file, sum) in [("main.c", 5), ("main.cpp", 7)] {
        project.write(file, c_printing("", "A + B"));
        assert_prints(&project, file, &variables, sum);
    }
}

#[test]
fn the_users_flags_win_over_ours() {
    let project = project();
    project.write("main.cpp", c_printing("", "__cplusplus"));
    assert_prints(&project, "main.cpp", &[("CXXFLAGS", "-std=c++14")], 201402);
}

#[test]
fn a_compiler_that_is_not_there_is_named() {
    let project = project();
    project.write("main.c", c_printing("", "5"));
    let mut judge = project.command(&["five", "main.c"]);
    expect(judge.env("CC", "no-such-cc"), 2, &["cannot start `no-such-cc`"]);
}

#[test]
fn flags_with_an_open_quote_are_refused() {
    let project = project();
    project.write("main.c", c_printing("", "5"));
    let mut judge = project.command(&["five", "main.c"]);
    expect(judge.env("CFLAGS", "-DA='1"), 2, &["CFLAGS has a quote that is not closed"]);
}

/// A small header of that name stands for the real one, which takes seconds to precompile.
#[test]
fn the_precompiled_header_follows_every_change() {
    let project = project();
    project.write("main.cpp", c_printing(EVERYTHING, "N"));
    let header = "#if __has_include(<value.h>)\n#include <value.h>\n#else\n#define N 5\n#endif\n";
    project.write("one/bits/stdc++.h", header);
    let first_path = [("CPLUS_INCLUDE_PATH", "one")];
    assert_prints(&project, "main.cpp", &first_path, 5);
    for number in [6, 7] {
        project.write("one/value.h", format!("#define N {number}\n"));
        assert_prints(&project, "main.cpp", &first_path, number);
    }
    project.write("two/bits/stdc++.h", "#define N 8\n");
    assert_prints(&project, "main.cpp", &[("CPLUS_INCLUDE_PATH", "two")], 8);
}

#[test]
fn the_precompiled_header_yields_to_what_the_source_puts_before_it() {
    let project = project();
    project.write("include/bits/stdc++.h", "#pragma once\n#ifndef N\n#define N 5\n#endif\n");
    let variables = [("CPLUS_INCLUDE_PATH", "include")];
    for (before, number) in [("", 5), ("#define N 6", 6), (EVERYTHING, 5)] {
        project.write("main.cpp", c_printing(&format!("{before}\n{EVERYTHING}"), "N"));
        assert_prints(&project, "main.cpp", &variables, number);
    }
}

#[test]
fn only_a_few_precompiled_headers_are_kept() {
    let project = project();
    project.write("include/bits/stdc++.h", "");
    project.write("main.cpp", c_printing(EVERYTHING, "N"));
    for number in 1..=6 {
        let flags = format!("-DN={number}");
        let variables = [("CPLUS_INCLUDE_PATH", "include"), ("CXXFLAGS", &flags)];
        assert_prints(&project, "main.cpp", &variables, number);
    }
    // With Clang, none is made.
    let kept = fs::read_dir(project.target().join("judge/headers")).into_iter().flatten().count();
    assert!(kept <= 4, "{kept} are kept");
}

#[test]
fn a_warning_about_a_format_or_a_return_is_shown_after_a_failure_only() {
    let project = project();
    let program = "#include <stdio.h>\nint five() {}\nint main() { printf(\"%d\\n\", 5LL); }";
    for file in ["main.c", "main.cpp"] {
        project.write(file, program);
        project.write("testdata/five/one.out", "5");
        assert_eq!(project.command(&["five", file]).output().unwrap().stderr, b"");
        project.write("testdata/five/one.out", "6");
        let report = project.expect(&["five", file], 1, &[]);
        for line in [2, 3] {
            assert!(report.contains(&format!("compiler | {file}:{line}:")), "{report}");
        }
    }
}

#[test]
fn warnings_that_the_user_asks_for_are_shown_at_once() {
    let project = project();
    project.write("main.c", c_printing("static int unused;", "5"));
    expect(project.command(&["five", "main.c"]).env("CFLAGS", "-Wall"), 0, &["unused"]);
}

#[test]
fn online_judge_is_defined_only_where_the_judge_defines_it() {
    let project = project();
    let program = "#include <stdio.h>\nint main() { int n = 0;\n#ifndef ONLINE_JUDGE\n\
        freopen(\"in.txt\", \"r\", stdin);\n#endif\nscanf(\"%d\", &n); printf(\"%d\", n + 4); }";
    project.write("main.c", program);
    assert_prints(&project, "main.c", &[], 5);
    project.write("testdata/five/problem.toml", "url = 'open.kattis.com'");
    project.expect(&["five", "main.c"], 1, &["WA", "never read its standard input"]);
    project.write("testdata/five/problem.toml", "url = 'cses.fi'\nc_defines = ['ONLINE_JUDGE']");
    assert_prints(&project, "main.c", &[], 5);
}

#[test]
fn cpp_has_the_standard_of_its_judge() {
    let project = project();
    project.write("main.cpp", c_printing("", "4 + (__cplusplus > 202002L)"));
    for (settings, number) in [("", 4), ("url = 'atcoder.jp'", 5), ("cpp_standard = 'c++23'", 5)] {
        project.write("testdata/five/problem.toml", settings);
        assert_prints(&project, "main.cpp", &[], number);
    }
}
