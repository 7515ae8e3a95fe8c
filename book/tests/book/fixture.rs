//! A checkout with a manual of one page, and a lesson that adds numbers.

use std::fs;
use std::ops::Deref;

use pentacade_book::{Checkout, Faults};
use tempfile::TempDir;

pub const CHAPTER: &str = "docs/learn/sum.md";

const FILES: &str = r#"
== rustfmt.toml
== Cargo.lock
version = 4
== README.md
# Front

## Manual

[Rules](docs/rules.md#scores)
== README.ja.md
# 表紙
== README.zh-CN.md
# 首页
== docs/SUMMARY.md
[Front](../README.md)

- [Rules](rules.md)
- [Sum](learn/sum.md)
== docs/rules.md
# Rules

## Scores

See [the systems](../crates/games/sword/src/sim) and [the lesson](learn/sum.md#try-it).
== docs/pictures/sum.svg
<svg xmlns="http://www.w3.org/2000/svg"/>
== docs/learn/sum.md
# Sum

![A sum.](../pictures/sum.svg) It has [scores](../rules.md#scores).

<!-- excerpt: examples/sum/main.rs -->
```rust
a + b
```

## Try it

{{#quote crates/games/sword/src/sim/walk.rs fn stride}}

{{#step sum 1}}
{{#step sum 2}}
{{#mistake sum typo}}
{{#mistake sum panics}}
{{#mistake sum wrong}}

1. Test it.
   {{#solution sum tested}}
== crates/games/sword/src/sim/walk.rs
struct Feet;

/// Is 1 < 2?
fn stride() {}
== examples/sum/main.rs
//! Adds.

fn main() {
    // Two numbers.
    println!("{}", add(1, 2));
}

fn add(a: u8, b: u8) -> u8 {
    a + b
}

#[cfg(test)]
mod tests;
== examples/sum/lesson.toml
engine = "none"
finished = { "src/main.rs" = "examples/sum/main.rs" }

[mistakes]
typo = { step = 1, fails = "build" }
panics = { step = 1, fails = "run" }
wrong = { step = 2, fails = "test" }
== examples/sum/steps/1-print.diff
--- /dev/null
+++ b/Cargo.toml
@@ -0,0 +1,3 @@
+[package]
+name = "sum"
+edition = "2024"
--- /dev/null
+++ b/src/main.rs
@@ -0,0 +1,4 @@
+fn main() {
+    // Two numbers.
+    println!("{}", 1 + 2);
+}
== examples/sum/steps/2-add.diff
--- a/src/main.rs
+++ b/src/main.rs
@@ -3,2 +3,6 @@
-    println!("{}", 1 + 2);
+    println!("{}", add(1, 2));
+}
+
+fn add(a: u8, b: u8) -> u8 {
+    a + b
 }
== examples/sum/mistakes/typo.diff
--- a/src/main.rs
+++ b/src/main.rs
@@ -3,1 +3,1 @@
-    println!("{}", 1 + 2);
+    println!("{}", 1 + two);
== examples/sum/mistakes/typo.txt
error[E0425]: cannot find value `two` in this scope
…
 --> src/main.rs:3:…
== examples/sum/mistakes/panics.diff
--- a/src/main.rs
+++ b/src/main.rs
@@ -3,1 +3,1 @@
-    println!("{}", 1 + 2);
+    panic!("in {}", module_path!());
== examples/sum/mistakes/panics.txt
thread 'main' (7) panicked at src/main.rs:3:5:
in sum
== examples/sum/mistakes/wrong.diff
--- a/src/main.rs
+++ b/src/main.rs
@@ -7,2 +7,4 @@
-    a + b
+    a * b
 }
+#[test]
+fn it_adds() { assert_eq!(add(1, 2), 3); }
== examples/sum/mistakes/wrong.txt
test it_adds ... FAILED
left: 2
== examples/sum/exercises/tested.diff
--- a/src/main.rs
+++ b/src/main.rs
@@ -7,2 +7,7 @@
     a + b
 }
+
+#[test]
+fn it_adds() {
+    assert_eq!(crate::add(1, 2), 3);
+}
"#;

pub struct Fixture {
    checkout: Checkout,
    _folder: TempDir,
}

impl Fixture {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let checkout = Checkout::at(folder.path());
        for file in FILES.split("\n== ").skip(1) {
            let (path, text) = file.split_once('\n').unwrap_or((file, ""));
            checkout.write(path, format!("{}\n", text.trim_end())).unwrap();
        }
        Self { checkout, _folder: folder }
    }

    #[track_caller]
    pub fn replace(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path).unwrap();
        assert!(text.contains(old), "{path} lacks {old}");
        self.write(path, text.replace(old, new)).unwrap();
    }

    pub fn remove(&self, path: &str) {
        fs::remove_file(self.path(path)).unwrap();
    }
}

impl Deref for Fixture {
    type Target = Checkout;

    fn deref(&self) -> &Checkout {
        &self.checkout
    }
}

/// Each of `wanted` must be part of a fault, and each fault must be wanted.
#[track_caller]
pub fn assert_faults(faults: Faults, wanted: &[&str]) {
    let missing = wanted.iter().filter(|it| !faults.iter().any(|fault| fault.contains(**it)));
    let unwanted = faults.iter().filter(|fault| !wanted.iter().any(|it| fault.contains(it)));
    let (missing, unwanted): (Vec<_>, Vec<_>) = (missing.collect(), unwanted.collect());
    assert!(
        missing.is_empty() && unwanted.is_empty(),
        "missing {missing:#?}\nunwanted {unwanted:#?}"
    );
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part}\nis not in\n{text}");
}
