//! A checker takes any shortest answer, and names the fault of any other.

use hanoi_oracle::{Ruling, find};

/// A small input, with two of its shortest answers.
struct Example {
    problem: &'static str,
    input: &'static str,
    answer: &'static str,
    other_answer: &'static str,
}

/// Two discs trade pegs A and C. The larger one may move once or twice.
const TRADE: Example = Example {
    problem: "luogu_p1242",
    input: "2\n1 2\n0\n1 1\n1 1\n0\n1 2\n",
    answer: "move 1 from C to B\nmove 2 from A to C\nmove 1 from B to A\n3\n",
    other_answer: "move 2 from A to B\nmove 1 from C to A\nmove 2 from B to C\n3\n",
};

/// Two discs cross four pegs. The smaller one may wait on either spare peg.
const FOUR_PEGS: Example = Example {
    problem: "sgu202",
    input: "2 4\n",
    answer: "3\nmove 1 from 1 to 2\nmove 2 from 1 to 4\nmove 1 from 2 to 4 atop 2\n",
    other_answer: "3\nmove 1 from 1 to 3\nmove 2 from 1 to 4\nmove 1 from 3 to 4 atop 2\n",
};

impl Example {
    fn check(&self, output: &str) -> Ruling {
        find(self.problem).unwrap().check(self.input, output, self.answer).unwrap()
    }

    #[track_caller]
    fn assert_wrong(&self, output: &str, reason: &str) {
        assert_eq!(self.check(output), Ruling::Wrong(reason.into()));
    }
}

#[test]
fn any_shortest_answer_is_accepted() {
    for example in [TRADE, FOUR_PEGS] {
        assert_eq!(example.check(example.answer), Ruling::Accepted);
        assert_eq!(example.check(example.other_answer), Ruling::Accepted);
    }
}

#[test]
fn blanks_at_line_ends_are_forgiven() {
    for example in [TRADE, FOUR_PEGS] {
        assert_eq!(example.check(&example.other_answer.replace('\n', " \r\n")), Ruling::Accepted);
    }
}

#[test]
fn the_right_words_on_one_line_are_a_fault_of_layout() {
    for example in [TRADE, FOUR_PEGS] {
        assert_eq!(example.check(&example.other_answer.replace('\n', " ")), Ruling::Layout);
    }
}

#[test]
fn an_empty_output_is_wrong() {
    TRADE.assert_wrong("", "the output is empty");
    FOUR_PEGS.assert_wrong("\n", "the output is empty");
}

#[test]
fn an_illegal_move_is_quoted() {
    for line in ["move 2 from A to C", "move 2 from C to B", "move 1 from C to C", "move 1"] {
        TRADE.assert_wrong(&format!("{line}\n1\n"), &format!("move 1 is not legal: {line}"));
    }
    for line in ["move 1 from 2 to 3", "move 1 from 1 to 5", "move 1 from 0 to 2", "move 1"] {
        FOUR_PEGS.assert_wrong(&format!("1\n{line}\n"), &format!("move 1 is not legal: {line}"));
    }
}

#[test]
fn a_move_must_name_the_disc_that_it_lands_on() {
    FOUR_PEGS.assert_wrong(
        &FOUR_PEGS.answer.replace(" atop 2", ""),
        "move 3 should read `move 1 from 2 to 4 atop 2`: move 1 from 2 to 4",
    );
}

#[test]
fn the_moves_must_reach_the_goal() {
    TRADE.assert_wrong("move 1 from C to B\n1\n", "the moves do not reach the goal");
    FOUR_PEGS.assert_wrong("1\nmove 1 from 1 to 4\n", "the moves do not reach the goal");
}

#[test]
fn the_count_must_be_that_of_the_moves() {
    TRADE.assert_wrong(&TRADE.answer.replace('3', "4"), "the last line is 4, after 3 moves");
    FOUR_PEGS
        .assert_wrong(&FOUR_PEGS.answer.replace('3', "4"), "the first line is 4, before 3 moves");
}

#[test]
fn a_longer_way_is_wrong() {
    let there_and_back = "move 1 from C to B\nmove 1 from B to C\n";
    let output = format!("{there_and_back}{}", TRADE.answer.replace('3', "5"));
    TRADE.assert_wrong(&output, "5 moves, but 3 are enough");

    let there_and_back = "move 1 from 1 to 2\nmove 1 from 2 to 1 atop 2\n";
    let output = FOUR_PEGS.answer.replace("3\n", &format!("5\n{there_and_back}"));
    FOUR_PEGS.assert_wrong(&output, "5 moves, but 3 are enough");
}
