//! The C and C++ of judges that run on Windows.

use crate::{assert_prints, c_printing, project};
use hanoi_project::sandbox::{Sandbox, expect};

/// A project whose problem `five` is on the judge at `host`.
fn project_on(host: &str) -> Sandbox {
    let project = project();
    project.write("testdata/five/problem.toml", format!("url = '{host}'"));
    project
}

fn hdu_project() -> Sandbox {
    project_on("acm.hdu.edu.cn")
}

#[track_caller]
fn assert_accepted(file: &str, program: &str) {
    let project = hdu_project();
    project.write(file, program);
    assert_prints(&project, file, &[], 5);
}

/// Judges `main.cpp` as on a machine without the compiler's 32-bit libraries.
#[track_caller]
fn judge_without_32_bits(project: &Sandbox, status: i32, parts: &[&str]) -> String {
    let script = r#"case "$*" in *-m32*) echo "error: no 32 bits" >&2; exit 1 ;; esac; c++ "$@""#;
    project.write_script("narrowless", script);
    expect(project.command(&["five", "main.cpp"]).env("CXX", "./narrowless"), status, parts)
}

#[test]
fn the_i64_formats_work_in_the_whole_family() {
    let program = r#"
        #include <stdarg.h>
        #include <stdio.h>
        #include <string.h>
        static void print(const char *format, ...) {
            va_list values;
            va_start(values, format);
            vprintf(format, values);
            va_end(values);
        }
        int main(void) {
            __int64 a = -1;
            unsigned __int64 b = -1;
            char text[64], format[] = "%" "I64d";
            scanf(format, &a);
            fscanf(stdin, "%I64u", &b);
            sprintf(text, "%-5I64d|%I64x", a << 40, b << 40);
            printf("%s\n", text);
            sscanf(text, "%I64d|%I64x", &a, &b);
            snprintf(text, sizeof text, "%016I64d %%I64d", a);
            fprintf(stdout, "%s %I64u\n", text, b);
            print("%*I64d\n", 15, -a);
            puts("%I64d");
            return 0;
        }"#;
    let project = hdu_project();
    let expected = "1099511627776|20000000000\n0001099511627776 %I64d 2199023255552\n \
                    -1099511627776\n%I64d\n";
    project.write("testdata/five/one.out", expected);
    for file in ["main.c", "main.cpp"] {
        project.write(file, program);
        project.expect(&["five", file], 0, &["1 of 1"]);
    }
}

#[test]
fn the_i64_formats_work_through_the_headers_of_cpp() {
    for headers in ["<cstdio>", "<stdio.h>\n#include <iostream>\n#include <cstdio>"] {
        let main = r#"int main() { std::printf("%I64d\n", (__int64)5); }"#;
        assert_accepted("main.cpp", &format!("#include {headers}\n{main}"));
    }
}

#[test]
fn the_i64_formats_work_in_a_programs_own_header() {
    let project = hdu_project();
    project.write("my.h", "#define FORMAT \"%I64d\\n\"\ntypedef __int64 ll;");
    let main = "int main() { printf(FORMAT, (ll)5); }";
    project.write("main.cpp", format!("#include <cstdio>\n#include \"my.h\"\n{main}"));
    assert_prints(&project, "main.cpp", &[], 5);
}

#[test]
fn old_c_needs_no_header() {
    assert_accepted("main.c", r#"main() { printf("%I64d\n", (__int64)5); return 0; }"#);
}

#[test]
fn a_program_may_define_int64_itself() {
    for definition in
        ["typedef long long __int64;", "using __int64 = long long;", "#define __int64 long long"]
    {
        assert_accepted("main.cpp", &c_printing(definition, "(__int64)5"));
    }
}

#[test]
fn a_program_may_overload_scanf() {
    let program = r#"#include <cstdio>
        void scanf(__int64 &number) { scanf("%I64d", &number); }
        int main() { __int64 a; scanf(a); printf("%I64d\n", a + 4); }"#;
    assert_accepted("main.cpp", program);
}

#[test]
fn other_judges_know_no_int64() {
    let project = project();
    project.write("main.cpp", c_printing("", "(__int64)5"));
    project.expect(&["five", "main.cpp"], 2, &["__int64", "main.cpp does not build"]);
}

#[test]
fn older_cpp_builds() {
    let headers = "#include <cstdio>\n#include <iostream>\n#include <vector>\nusing namespace std;";
    for program in [
        "int main() { char line[9]; gets(line); auto five = [](auto c) { return c - 44; };
                      cout << five(line[0]); }",
        "int main() { char word[9]; cin >> word + 1; cout << word[1] - 44; }",
        "int data = 5; int main() { cout << data; }",
        "int next = 5; int main() { cout << next; }",
    ] {
        assert_accepted("main.cpp", &format!("{headers}\n{program}"));
    }
}

#[test]
fn newer_cpp_still_builds() {
    assert_accepted("main.cpp", &c_printing("#include <bit>", "std::popcount(31u)"));
}

#[test]
fn a_real_error_is_shown_once() {
    let project = hdu_project();
    project.write("main.cpp", "#error mistake\nint main() {}");
    let output = project.command(&["five", "main.cpp"]).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr).matches("main.cpp:1:").count(), 1);
}

#[test]
#[ignore = "needs cc -m32 and c++ -m32"]
fn a_long_has_32_bits() {
    let hosts = ["acm.hdu.edu.cn", "codeforces.com", "acm.timus.ru"];
    for (host, file) in itertools::iproduct!(hosts, ["main.c", "main.cpp"]) {
        let project = project_on(host);
        for expression in ["sizeof(long)", "sizeof(1L)"] {
            project.write(file, c_printing("", expression));
            assert_prints(&project, file, &[], 4);
        }
    }
}

#[test]
fn without_32_bits_a_long_gets_no_verdict_but_its_line_and_two_ways_out() {
    let project = hdu_project();
    project.write("main.cpp", c_printing("// A comment.\nlong table[9];", "5"));
    let parts = ["main.cpp:2: found `long`", "no 32 bits", "`long long`", "g++-multilib"];
    assert_eq!(judge_without_32_bits(&project, 2, &parts), "");
}

#[test]
fn every_way_to_depend_on_the_size_of_long_is_found() {
    let project = hdu_project();
    project.write("my.h", "\n\ntypedef unsigned long word;");
    for (preamble, finding) in [
        ("#define ll long long\nlong int a;", "main.cpp:2: found `long`"),
        ("#define L long\nL a;", "main.cpp:2: found `long`"),
        ("#include \"my.h\"", "my.h:3: found `long`"),
        ("auto a = 1L << 20;", "main.cpp:1: found `1L`"),
        ("const char *format = \"%5ld\";", "main.cpp:1: found `\"%5ld\"`"),
    ] {
        project.write("main.cpp", c_printing(preamble, "5"));
        judge_without_32_bits(&project, 2, &[finding]);
    }
}

#[test]
fn what_only_looks_like_a_long_needs_no_32_bits() {
    let project = hdu_project();
    for preamble in [
        "long long a; long unsigned\nlong b; long double c = 1.0L + 1e3L + 1LL;",
        "/* long */ // long\nconst char *a = \"long \\\" long %lld %lf %%ld\", *b = R\"(\" long)\";",
        "char quote = '\"'; int longest = 1'000;",
        "#define UNUSED long\n#if 0\nlong a;\n#endif",
        "#define L long\nL L a;",
        "#include <cstdint>\nint64_t a;",
    ] {
        project.write("main.cpp", c_printing(preamble, "5"));
        judge_without_32_bits(&project, 0, &["1 of 1"]);
    }
}

#[test]
fn on_other_judges_a_long_has_64_bits() {
    let project = project();
    project.write("main.c", c_printing("", "sizeof(long)"));
    assert_prints(&project, "main.c", &[], 8);
}

#[test]
fn codeforces_has_the_i64_formats_beside_int128() {
    let project = project_on("codeforces.com");
    let main = r#"int main() { __int128 five = 5L; printf("%I64d\n", (__int64)five); }"#;
    project.write("main.cpp", format!("#include <cstdio>\n{main}"));
    project.expect(&["five", "main.cpp"], 0, &["1 of 1", "its overflow was not checked"]);
}

#[test]
fn without_32_bits_a_long_on_codeforces_gets_a_verdict_and_a_note() {
    let project = project_on("codeforces.com");
    project.write("main.cpp", c_printing("long five = 5;", "five"));
    judge_without_32_bits(&project, 0, &["1 of 1", "main.cpp:1: found `long`", "not checked"]);
}
