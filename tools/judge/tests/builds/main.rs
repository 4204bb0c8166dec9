//! What is judged is the source as it is now, in any language and any place.

mod c;
mod front_door;
mod languages;
mod leftovers;
mod rust;
mod windows;

use hanoi_project::sandbox::{Sandbox, expect};

const JUDGE: &str = env!("CARGO_BIN_EXE_hanoi-judge");
const MANIFEST: &str = r#"
package = { name = "demo", edition = "2021" }
workspace = {}
bin = [{ name = "five", path = "bin/five.rs" }]
"#;

/// A project with an empty library and one problem, `five`, whose answer is always 5.
fn project() -> Sandbox {
    let project = Sandbox::new(JUDGE);
    project.write("Cargo.toml", MANIFEST);
    project.write("src/lib.rs", "");
    project.write("bin/five.rs", rust_printing("5"));
    project.write("testdata/five/one.in", "1 2\n");
    project.write("testdata/five/one.out", "5\n");
    project
}

fn rust_printing(expression: &str) -> String {
    format!("fn main() {{ println!(\"{{}}\", {expression}); }}\n")
}

/// Valid as C and as C++.
fn c_printing(preamble: &str, expression: &str) -> String {
    let main = format!("int main(void) {{ printf(\"%d\\n\", (int)({expression})); return 0; }}");
    format!("{preamble}\n#include <stdio.h>\n{main}\n")
}

/// Judges `file` on `five` with some environment `variables`, and asserts what it prints.
#[track_caller]
fn assert_prints(project: &Sandbox, file: &str, variables: &[(&str, &str)], number: u32) {
    let mut judge = project.command(&["five", file]);
    judge.envs(variables.iter().copied());
    if number == 5 {
        expect(&mut judge, 0, &["1 of 1"]);
    } else {
        expect(&mut judge, 1, &[&format!("actual | {number}\n")]);
    }
}
