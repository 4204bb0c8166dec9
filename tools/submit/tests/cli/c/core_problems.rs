//! The four problems that the crate was made for all go to their judges as C.

use crate::folder_with;
use hanoi_project::sandbox::expect;

#[test]
fn each_is_exported_and_its_c_file_passes_the_cases() {
    let folder = folder_with("cases", "");
    for problem in ["hanoi3", "hanoi4", "toj3270", "sunnywhy_4_3"] {
        let parts = ["writing C", "ready: main.c", &format!("tests/textbook/{problem}.c")];
        folder.expect(&["submit", problem, "-o", "main.c"], 0, &parts);
        expect(folder.program("hanoi-judge").args([problem, "main.c"]), 0, &["cases accepted"]);
    }
}
