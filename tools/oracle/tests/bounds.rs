//! What is generated keeps to the statement, and `validate` refuses what does not.

use hanoi_oracle::{PROBLEMS, Problem, find};

#[track_caller]
fn assert_valid(problem: &Problem, input: &str) {
    if let Err(error) = problem.validate(input) {
        panic!("{}: {error} in {input:.200}", problem.name);
    }
}

#[test]
fn generated_inputs_of_every_size_are_valid() {
    for problem in PROBLEMS {
        for seed in 0..500 {
            assert_valid(problem, &problem.generate(seed, seed % 101));
        }
    }
}

#[test]
fn the_longest_inputs_are_valid() {
    for problem in PROBLEMS {
        assert_valid(problem, &problem.largest());
        if let Some(input) = problem.queries(1000) {
            assert_valid(problem, &input);
        }
    }
}

#[test]
fn what_the_statement_does_not_promise_is_answered_but_not_valid() {
    let many_queries = format!("1001{}", " 1 1 1".repeat(1001));
    let many_discs = format!("2 1 1 1 100000{}", " 1".repeat(200_000));
    let refusals = [
        ("hanoi3", "36", "in 1..=35"),
        ("hanoi3", "0", "in 1..=35"),
        ("hanoi4", "1 21", "in 1..=20"),
        ("hanoi4", "1 2 3", "goes on after its end"),
        ("hanoi9", "1 1", "ends too soon"),
        ("toj3270", "5", "ends too soon"),
        ("toj3270", "5 0 7", "goes on after its end"),
        ("toj3270", "100001 0", "in 1..=100000"),
        ("toj3270", "18446744073709551615 0", "in 1..=100000"),
        ("luogu_p12112", &many_queries, "too many queries"),
        ("luogu_p12112", &many_discs, "100,000 discs in all"),
    ];
    for (name, input, reason) in refusals {
        let problem = find(name).unwrap();
        assert!(problem.solve(input).is_ok(), "{name} on {input:.40}");
        let error = problem.validate(input).unwrap_err().to_string();
        assert!(error.contains(reason), "{name} on {input:.40}: {error}");
    }
}
