//! Rows and matrices of floats, written so that the compiler makes vectors of them.

use inarow::ordering_lab::weights::{Matrix, Row, WIDTH};

pub(super) const ZERO: Row = [0.0; WIDTH];

/// Calls `code`, with all that is inlined into it compiled for the processor's vectors.
pub(super) fn with_vectors<R>(code: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma") {
        #[target_feature(enable = "avx2,fma")]
        fn run<R>(code: impl FnOnce() -> R) -> R {
            code()
        }
        // SAFETY: the processor has both features.
        return unsafe { run(code) };
    }
    code()
}

#[inline(always)]
pub(super) fn each(value: impl Fn(usize) -> f32) -> Row {
    let mut row = ZERO;
    for (at, place) in row.iter_mut().enumerate() {
        *place = value(at);
    }
    row
}

#[inline(always)]
pub(super) fn add(sum: &mut Row, terms: &Row) {
    *sum = each(|at| sum[at] + terms[at]);
}

/// Two sums at a time keep the processor busy.
#[inline(always)]
pub(super) fn times(matrix: &Matrix, inputs: &Row) -> Row {
    let (mut even, mut odd) = (ZERO, ZERO);
    for (rows, inputs) in matrix.as_chunks::<2>().0.iter().zip(inputs.as_chunks::<2>().0) {
        even = each(|at| rows[0][at].mul_add(inputs[0], even[at]));
        odd = each(|at| rows[1][at].mul_add(inputs[1], odd[at]));
    }
    each(|at| even[at] + odd[at])
}

/// Adds the outer product of each of the `inputs` with its slope.
#[inline(always)]
pub(super) fn outer(matrix: &mut Matrix, inputs: &[Row], slopes: &[Row]) {
    for (pair, rows) in matrix.as_chunks_mut::<2>().0.iter_mut().enumerate() {
        let [mut even, mut odd] = *rows;
        for (input, slope) in inputs.iter().zip(slopes) {
            even = each(|at| slope[at].mul_add(input[2 * pair], even[at]));
            odd = each(|at| slope[at].mul_add(input[2 * pair + 1], odd[at]));
        }
        *rows = [even, odd];
    }
}

/// About the nearest orthogonal matrix, by Newton and Schulz's iteration with Jordan's coefficients.
#[inline(always)]
pub(super) fn orthogonal(matrix: &Matrix) -> Matrix {
    let norm = matrix.as_flattened().iter().map(|it| it * it).sum::<f32>().sqrt() + 1e-12;
    let mut matrix = matrix.map(|row| row.map(|it| it / norm));
    for _ in 0..5 {
        let mut gram = [ZERO; WIDTH];
        outer(&mut gram, &matrix, &matrix);
        for row in &mut matrix {
            let once = times(&gram, row);
            let twice = times(&gram, &once);
            *row = each(|at| 3.4445 * row[at] - 4.775 * once[at] + 2.0315 * twice[at]);
        }
    }
    matrix
}

/// The part of a `slope` that passes a clip between 0 and `top`, which gave `values`.
#[inline(always)]
pub(super) fn through(slope: &Row, values: &Row, top: f32) -> Row {
    each(|at| if (values[at] > 0.0) & (values[at] < top) { slope[at] } else { 0.0 })
}
