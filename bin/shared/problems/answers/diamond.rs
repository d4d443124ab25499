//! P1240 by a method that shares nothing with the crate's.

/// Row `last` of a triangle T(a, b) = factor(b) T(a-1, b) + T(a-1, b-1), modulo
/// 504. `each` sees every row on the way.
fn triangle(last: usize, factor: fn(u32) -> u32, mut each: impl FnMut(usize, &[u32])) -> Vec<u32> {
    let mut row = vec![1];
    for a in 1..=last {
        let above = row.iter().chain(&[0]);
        let left = [0].iter().chain(&row);
        let cell = |(b, (above, left))| (factor(b) * above + left) % 504;
        row = (0..).zip(above.zip(left)).map(cell).collect();
        each(a, &row);
    }
    row
}

/// The answers for k = 0 to m = 2n - 1, by Eder G. Santos's formula in OEIS
/// A274105: the sum over j of C(n, j) S(m - j, m - k), with Stirling's S.
pub fn closed_form(n: usize) -> Vec<u32> {
    let m = 2 * n - 1;
    let binomial = triangle(n, |_| 1, |_, _| {});
    let mut answers = vec![0; m + 1];
    answers[m] = u32::from(n == 1); // the term with S(0, 0)
    let add_terms = |a: usize, stirling: &[u32]| {
        if let Some(choose) = binomial.get(m - a) {
            for (answer, s) in answers.iter_mut().rev().zip(stirling) {
                *answer = (*answer + choose * s) % 504;
            }
        }
    };
    triangle(m, |b| b, add_terms);
    answers
}
