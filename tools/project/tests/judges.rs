//! The table of judges, as a problem's address and its `problem.toml` reach it.

use hanoi_project::judges::{CDialect, RustVersion, number};
use hanoi_project::problem::Problem;
use std::fs;
use tempfile::TempDir;

fn open(settings: &str) -> anyhow::Result<Problem> {
    let folder = TempDir::new()?;
    fs::write(folder.path().join("problem.toml"), settings)?;
    Problem::open(folder.path())
}

fn problem_at(address: &str) -> Problem {
    open(&format!("url = '{address}'")).unwrap()
}

#[track_caller]
fn assert_numbers(title: &str, addresses: &[(&str, &str)]) {
    for &(address, expected) in addresses {
        assert_eq!(number(address, title).as_deref(), Some(expected), "{address}");
    }
}

#[test]
fn each_judge_has_its_numbers() {
    let addresses = [
        ("https://acm.hdu.edu.cn/showproblem.php?pid=2064", "hdu2064"),
        ("http://poj.org/problem?id=1920", "poj1920"),
        ("https://onlinejudge.org/external/102/10254.pdf", "uva10254"),
        ("http://acm.tju.edu.cn/toj/showp3270.html", "toj3270"),
        ("https://sunnywhy.com/sfbj/4/3/119", "sunnywhy119"),
        ("https://www.luogu.com.cn/problem/P1096?contestId=1", "luogu_p1096"),
        ("https://cses.fi/problemset/task/2165/", "cses2165"),
        ("https://acm.timus.ru/problem.aspx?space=1&num=1054", "timus1054"),
        ("https://open.kattis.com/contests/x/problems/thathanoi", "kattis_thathanoi"),
        ("https://codeforces.com/contest/392/problem/B", "cf392b"),
        ("https://codeforces.com/gym/100001/problem/C2", "cf100001c2"),
        ("https://codeforces.com/problemset/gymProblem/100001/C2", "cf100001c2"),
        ("https://codeforces.com/problemsets/acmsguru/problem/99999/202", "sgu202"),
        ("https://atcoder.jp/contests/abc300/tasks/abc300_a?lang=en", "abc300_a"),
    ];
    assert_numbers("Discs", &addresses);
}

#[test]
fn the_title_gives_what_the_address_lacks() {
    let uva = "https://onlinejudge.org/index.php?Itemid=8&page=show_problem&problem=1195";
    assert_numbers("10254 - The Priest", &[(uva, "uva10254")]);
    assert_numbers("B1. Discs", &[("https://codeforces.com/contest/392/problems", "cf392b1")]);
}

#[test]
fn mirrors_and_vjudge_give_the_same_numbers() {
    let addresses = [
        ("https://codeforces.net/problemset/problem/392/B", "cf392b"),
        ("https://codeforces.ml/contest/392/problem/B", "cf392b"),
        ("https://codeforc.es/contest/392/problem/B", "cf392b"),
        ("https://timus.online/problem.aspx?locale=ru&num=1054", "timus1054"),
        ("http://acm-judge.urfu.ru/problem.aspx?space=1&num=1054", "timus1054"),
        ("https://vjudge.net/problem/HDU-2064#author=0", "hdu2064"),
        ("https://vjudge.net.cn/problem/poj-1920/origin", "poj1920"),
        ("https://vjudge.net/problem/UVA-254", "uva254"),
        ("https://vjudge.net/problem/URAL-1054", "timus1054"),
        ("https://vjudge.net/problem/CodeForces-392B", "cf392b"),
        ("https://vjudge.net/problem/Gym-100001C", "cf100001c"),
        ("https://vjudge.net/problem/SGU-202", "sgu202"),
        ("https://vjudge.net/problem/Kattis-thathanoi", "kattis_thathanoi"),
        ("https://vjudge.net/problem/%E6%B4%9B%E8%B0%B7-P1096", "luogu_p1096"),
    ];
    assert_numbers("Discs", &addresses);
}

#[test]
fn other_pages_have_no_number() {
    let addresses = [
        "https://acm.timus.ru/problem.aspx?space=77&num=1",
        "https://acm.hdu.edu.cn/contests/contest_showproblem.php?pid=1001&cid=9",
        "https://codeforces.com/contest/392/problems",
        "https://vjudge.net/contest/123#problem/A",
        "https://vjudge.net/problem/SPOJ-TEST",
        "https://notpoj.org/problem?id=1",
    ];
    for address in addresses {
        assert_eq!(number(address, "Discs"), None, "{address}");
    }
}

#[test]
fn a_problem_takes_the_compilers_of_its_judge() {
    assert_eq!(problem_at("vjudge.net/problem/HDU-2064").c.dialect, CDialect::Windows);
    assert_eq!(problem_at("codeforces.com").c.dialect, CDialect::Windows64);
    assert_eq!(problem_at("cses.fi").c.dialect, CDialect::Gnu);
    assert_eq!(problem_at("cses.fi").rust_version, Some(RustVersion::new(1, 75)));
    assert_eq!(problem_at("codeforces.com").rust_cfgs, ["ONLINE_JUDGE"]);
}

#[test]
fn kattis_takes_rust() {
    let problem = problem_at("open.kattis.com");
    assert!(problem.languages.contains(&"Rust".into()));
    assert_eq!(problem.editions, ["2021"]);
    assert_eq!(problem.rust_version, Some(RustVersion::new(1, 78)));
}

#[test]
fn a_lack_of_rust_is_confirmed_by_the_table_or_by_a_list_of_languages() {
    assert!(problem_at("onlinejudge.org").may_take_other_languages);
    assert!(problem_at("some-oj.example").may_take_other_languages);
    assert!(!problem_at("poj.org").may_take_other_languages);
    assert!(!open("url = 'onlinejudge.org'\nlanguages = ['C']").unwrap().may_take_other_languages);
}

#[test]
fn settings_override_the_table() {
    let problem = open("url = 'poj.org'\nc_dialect = 'gnu'").unwrap();
    assert_eq!(problem.c.dialect, CDialect::Gnu);
    let problem = open("url = 'codeforces.com'\nrust_version = '1.70.0'\nrust_cfgs = []").unwrap();
    assert_eq!(problem.rust_version.unwrap().to_string(), "1.70");
    assert!(problem.rust_cfgs.is_empty());
}

#[test]
fn a_bad_setting_is_refused_with_what_to_write() {
    let mistakes = [
        ("rust_version = 1.70", r#"in quotes, such as "1.75""#),
        ("rust_version = 'stable'", r#"in quotes, such as "1.75""#),
        ("c_dialect = 'msvc'", "expected one of `gnu`, `windows`, `windows64`"),
        ("rust_cfg = []", "the nearest is `rust_cfgs`"),
    ];
    for (settings, advice) in mistakes {
        let error = format!("{:#}", open(settings).err().unwrap());
        assert!(error.contains(advice), "{error}");
    }
}
