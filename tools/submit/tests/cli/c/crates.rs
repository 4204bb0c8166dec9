//! Programs on the crates that contests use.

use super::submit;
use crate::project_with;
use hanoi_project::sandbox::Sandbox;

/// The build folder is kept, because building the standard library for each test would be slow.
fn project(program: &str) -> Sandbox {
    project_with("ac-library-rs = '0.2'\nnum-integer = '0.1'", program).building_in("crates_in_c")
}

#[test]
#[ignore = "downloads crates"]
fn modint_and_convolution_of_ac_library_work() {
    let project = project(
        r#"use ac_library::{convolution, ModInt, ModInt998244353 as Mint};
        fn main() {
            ModInt::set_modulus(7);
            let ones = vec![Mint::new(1); 100];
            println!("{} {}", ModInt::new(3).pow(5), convolution(&ones, &ones)[99]);
        }"#,
    );
    project.write("cases/one.out", "5 100");
    submit(&project, &["main.rs"], 0, &["1 of 1"]);
}

#[test]
#[ignore = "downloads crates"]
fn floating_point_in_another_crate_names_that_function() {
    let project =
        project(r#"fn main() { println!("{}", num_integer::sqrt(std::hint::black_box(25u64))) }"#);
    submit(&project, &["main.rs"], 2, &["floating point", "num_integer::roots::Roots"]);
}
