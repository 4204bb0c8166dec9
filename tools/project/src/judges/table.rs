//! The facts about each judge. They come from the judges' documentation, not from live trials.

use super::Page::{Address, AddressAndTitle};
use super::{
    CDialect, JudgesCrates, Names, Numbering, RustCompiler, RustSupport, RustVersion, Site,
};

pub const SITES: &[Site] =
    &[HDU, POJ, UVA, TOJ, SUNNYWHY, LUOGU, CSES, TIMUS, KATTIS, CODEFORCES, ATCODER];

/// What we assume of a judge where nothing else is known.
pub const UNKNOWN: Site = Site {
    name: "",
    hosts: &[],
    languages: &[],
    c_language: None,
    c_dialect: CDialect::Gnu,
    c_defines: &["ONLINE_JUDGE"],
    cpp_standard: "gnu++20",
    rust: RustSupport::Unconfirmed,
    // No judge is known to take less.
    source_limit: 50_000,
    numberings: &[],
};

const HDU: Site = Site {
    name: "HDU",
    hosts: &["hdu.edu.cn"],
    languages: &["GCC", "G++", "C", "C++"],
    c_language: Some("GCC"),
    c_dialect: CDialect::Windows,
    rust: RustSupport::Absent,
    source_limit: 65_536,
    numberings: &[Numbering {
        prefix: "hdu",
        pages: &[Address(r"/showproblem\.php\?pid=(\d+)")],
        vjudge_names: &["HDU"],
    }],
    ..UNKNOWN
};

const POJ: Site = Site {
    name: "POJ",
    hosts: &["poj.org"],
    languages: &["GCC", "G++", "C", "C++"],
    c_language: Some("GCC"),
    c_dialect: CDialect::Windows,
    rust: RustSupport::Absent,
    numberings: &[Numbering {
        prefix: "poj",
        pages: &[Address(r"/problem\?id=(\d+)")],
        vjudge_names: &["POJ"],
    }],
    ..UNKNOWN
};

const UVA: Site = Site {
    name: "UVa",
    hosts: &["onlinejudge.org"],
    languages: &["C", "C++"],
    numberings: &[Numbering {
        prefix: "uva",
        pages: &[
            Address(r"/external/\d+/p?(\d+)\."),
            // The number in this address is not the one that people know.
            AddressAndTitle(r"show_problem", r"^(\d+) - "),
        ],
        vjudge_names: &["UVA"],
    }],
    ..UNKNOWN
};

const TOJ: Site = Site {
    name: "TOJ",
    hosts: &["acm.tju.edu.cn"],
    languages: &["C", "C++", "Java"],
    rust: RustSupport::Absent,
    numberings: &[Numbering {
        prefix: "toj",
        pages: &[Address(r"/showp(\d+)\.")],
        vjudge_names: &[],
    }],
    ..UNKNOWN
};

const SUNNYWHY: Site = Site {
    name: "sunnywhy",
    hosts: &["sunnywhy.com"],
    languages: &["C++", "Python"],
    numberings: &[Numbering {
        prefix: "sunnywhy",
        pages: &[Address(r"/sfbj/\d+/\d+/(\d+)")],
        vjudge_names: &[],
    }],
    ..UNKNOWN
};

const LUOGU: Site = Site {
    name: "Luogu",
    hosts: &["luogu.com.cn", "luogu.com", "luogu.org"],
    languages: &["Rust", "C", "C++", "Python"],
    // The version is inferred from the date that its build environment pins.
    rust: rust_without_crates(RustVersion::new(1, 92), &["2024"], &[]),
    numberings: &[Numbering {
        prefix: "luogu_",
        pages: &[Address(r"/problem/(?:show/)?(\w+)")],
        // A browser sends the second spelling of the Chinese name.
        vjudge_names: &["洛谷", "%E6%B4%9B%E8%B0%B7"],
    }],
    ..UNKNOWN
};

const CSES: Site = Site {
    name: "CSES",
    hosts: &["cses.fi"],
    languages: &["Rust", "C++", "Python"],
    // This is known at second hand.
    c_defines: &[],
    rust: rust_without_crates(RustVersion::new(1, 75), &["2021"], &[]),
    source_limit: 128_000,
    numberings: &[Numbering {
        prefix: "cses",
        pages: &[Address(r"/task/(\d+)")],
        vjudge_names: &["CSES"],
    }],
    ..UNKNOWN
};

const TIMUS: Site = Site {
    name: "Timus",
    hosts: &["timus.ru", "timus.online", "acm-judge.urfu.ru"],
    languages: &["Rust", "C", "C++", "Python"],
    // Timus offers Visual C++, from which we infer Windows.
    c_dialect: CDialect::Windows64,
    rust: rust_without_crates(RustVersion::new(1, 75), &["2021"], &[]),
    numberings: &[Numbering {
        prefix: "timus",
        // The archive counts its problems from 1000, and each contest counts its own from 1.
        pages: &[Address(r"[?&]num=(\d{4})\b")],
        vjudge_names: &["URAL"],
    }],
    ..UNKNOWN
};

const KATTIS: Site = Site {
    name: "Kattis",
    hosts: &["kattis.com"],
    languages: &["Rust", "C", "C++", "Python"],
    c_defines: &[],
    cpp_standard: "gnu++23",
    rust: rust_without_crates(RustVersion::new(1, 78), &["2021"], &[]),
    source_limit: 128 * 1024,
    numberings: &[Numbering {
        prefix: "kattis_",
        pages: &[Address(r"/problems/([\w.]+)")],
        vjudge_names: &["Kattis"],
    }],
    ..UNKNOWN
};

const CODEFORCES: Site = Site {
    name: "Codeforces",
    hosts: &["codeforces.com", "codeforces.net", "codeforces.ml", "codeforc.es"],
    languages: &["Rust", "C", "C++", "Python"],
    c_dialect: CDialect::Windows64,
    rust: rust_without_crates(RustVersion::new(1, 89), &["2021", "2024"], &["ONLINE_JUDGE"]),
    // This limit is not confirmed.
    source_limit: 64_000,
    numberings: &[
        // Codeforces hosts the archive of SGU, whose problems keep their own numbers.
        Numbering {
            prefix: "sgu",
            pages: &[Address(r"/acmsguru/problem/99999/(\d+)")],
            vjudge_names: &["SGU"],
        },
        Numbering {
            prefix: "cf",
            pages: &[
                Address(r"/problemset/(?:problem|gymProblem)/(\d+)/(\w+)"),
                Address(r"/(?:contest|gym)/(\d+)/problem/(\w+)"),
                // This page shows a whole contest, with titles such as `B1. Discs`.
                AddressAndTitle(r"/(?:contest|gym)/(\d+)/problems\b", r"^(\w+)\. "),
            ],
            vjudge_names: &["CodeForces", "Gym"],
        },
    ],
    ..UNKNOWN
};

const ATCODER: Site = Site {
    name: "AtCoder",
    hosts: &["atcoder.jp"],
    languages: &["Rust", "C", "C++", "Python"],
    cpp_standard: "gnu++23",
    rust: RustSupport::Accepted(RustCompiler {
        version: RustVersion::new(1, 89),
        editions: &["2024"],
        cfgs: &["atcoder"],
        crates: JudgesCrates { known: ATCODERS_CRATES, has_more: true },
    }),
    // This limit is not confirmed.
    source_limit: 512 * 1024,
    numberings: &[Numbering {
        prefix: "",
        pages: &[Address(r"/tasks/([\w-]+)")],
        vjudge_names: &["AtCoder"],
    }],
    ..UNKNOWN
};

/// Those that contestants mostly use, since October 2025. It has about 30 more.
const ATCODERS_CRATES: &str = "\
    ac-library-rs@0.2 bitset-fixed@0.1 bitvec@1 either@1 fixedbitset@0.5 indexmap@2 itertools@0.14 \
    lazy_static@1 maplit@1 memoise@0.3 nalgebra@0.34 ndarray@0.16 num@0.4 num-bigint@0.4 \
    num-complex@0.4 num-integer@0.1 num-rational@0.4 num-traits@0.2 once_cell@1 ordered-float@5 \
    pathfinding@4 permutohedron@0.2 petgraph@0.8 proconio@0.5 rand@0.9 rand_chacha@0.9 \
    rand_distr@0.5 rand_pcg@0.9 rand_xorshift@0.4 rand_xoshiro@0.7 regex@1 rustc-hash@2 smallvec@1 \
    superslice@1 text_io@0.1";

const fn rust_without_crates(version: RustVersion, editions: Names, cfgs: Names) -> RustSupport {
    RustSupport::Accepted(RustCompiler { version, editions, cfgs, crates: JudgesCrates::NONE })
}
