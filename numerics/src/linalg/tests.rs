//! Each decomposition must rebuild its input, on ordinary and on awkward matrices.

use num_complex::Complex64;
use rstest::rstest;

use super::*;
use crate::random::threefry2x32;

fn random<T: Field>(rows: usize, columns: usize, seed: u32) -> Matrix<T> {
    Matrix::from_fn(rows, columns, |i, j| {
        let words = threefry2x32([seed, 0], [i as u32, j as u32]);
        let [re, im] = words.map(|word| f64::from(word as i32) / f64::from(i32::MAX));
        T::from_complex(Complex64::new(re, im))
    })
}

/// Dense, graded, sparse, defective, singular, cyclic, huge and tiny matrices.
fn samples<T: Field>(rows: usize, columns: usize) -> Vec<Matrix<T>> {
    let mut samples = Vec::new();
    for seed in 0..4 {
        let dense = random::<T>(rows, columns, seed);
        let kinds: [&dyn Fn(usize, usize) -> T; 9] = [
            &|i, j| dense[(i, j)],
            &|i, j| dense[(i, j)] * libm::scalbn(1.0, -3 * (seed as usize * (i + j)) as i32),
            &|i, j| (dense[(i, j)].real() * 0.6).round().into(),
            &|i, j| T::from(if j == i + 1 { 1.0 } else { f64::from(seed * u32::from(i == j)) }),
            &|i, j| dense[(i, 0)] * dense[(0, j)],
            &|i, j| T::from(f64::from(i == (j + 1 + seed as usize) % rows)),
            &|_, _| T::from(f64::from(seed)),
            &|i, j| dense[(i, j)] * 1e300,
            &|i, j| dense[(i, j)] * 1e-290,
        ];
        samples.extend(kinds.map(|kind| Matrix::from_fn(rows, columns, kind)));
    }
    samples
}

fn times<T: Field>(a: &Matrix<T>, b: &Matrix<T>) -> Matrix<T> {
    Matrix::from_fn(a.rows(), b.columns(), |i, j| {
        (0..a.columns()).fold(T::ZERO, |sum, k| sum + a[(i, k)] * b[(k, j)])
    })
}

fn diagonal<T: Field>(rows: usize, columns: usize, values: &[impl Copy + Into<T>]) -> Matrix<T> {
    Matrix::from_fn(rows, columns, |i, j| if i == j { values[i].into() } else { T::ZERO })
}

fn largest<T: Field>(a: &Matrix<T>) -> f64 {
    a.row_major().map(T::modulus).fold(0.0, f64::max)
}

fn strips<T: Field>(a: &Matrix<T>, orientation: Orientation) -> Strips<T> {
    let elements = Vec::from_iter(a.row_major());
    Strips::from_rows(Plain, ([a.rows(), a.columns()], orientation), &elements, |x| x)
}

/// Does `work` on the strips of `a`.
fn in_strips<T: Field, R>(
    a: &mut Matrix<T>,
    orientation: Orientation,
    work: impl FnOnce(&mut Strips<T>) -> R,
) -> R {
    let (mut strips, mut elements) = (strips(a, orientation), Vec::from_iter(a.row_major()));
    let outcome = work(&mut strips);
    strips.write_rows(Plain, &mut elements, |x| x);
    *a = Matrix::from_rows(Plain, [a.rows(), a.columns()], &elements, |x| x);
    outcome
}

#[track_caller]
fn assert_within<T: Field>(got: &Matrix<T>, expected: &Matrix<T>, error: f64) {
    assert_eq!((got.rows(), got.columns()), (expected.rows(), expected.columns()));
    let close = got.row_major().zip(expected.row_major()).all(|(x, y)| (x - y).modulus() <= error);
    assert!(close, "{got:?} is not {expected:?}");
}

#[track_caller]
fn assert_close<T: Field>(got: &Matrix<T>, expected: &Matrix<T>) {
    assert_within(got, expected, 1e-12 * largest(expected));
}

#[track_caller]
fn assert_orthonormal<T: Field>(q: &Matrix<T>) {
    assert_close(&times(&q.adjoint(Plain), q), &Matrix::identity(q.columns(), q.columns()));
}

#[rstest]
fn rectangular_factors_rebuild_the_matrix<T: Field>(
    #[values(0.0, Complex64::ZERO)] _field: T,
    #[values((0, 3), (1, 1), (2, 2), (3, 4), (7, 5), (12, 3), (2, 9), (17, 17), (75, 41), (11, 70), (67, 67))]
    shape: (usize, usize),
) {
    let (m, n) = shape;
    let rank = m.min(n);
    for a in samples::<T>(m, n) {
        let (mut factored, mut permuted) = (a.clone(), a.clone());
        let (pivots, _) = in_strips(&mut factored, Orientation::default(), |a| lu(Plain, a));
        pivots.iter().enumerate().for_each(|(i, &k)| permuted.swap_rows(i, k));
        let unit = Matrix::<T>::identity(m, rank);
        let l =
            Matrix::from_fn(m, rank, |i, j| if i > j { factored[(i, j)] } else { unit[(i, j)] });
        assert_close(&times(&l, &factored.upper_triangle(rank)), &permuted);

        let mut factored = a.clone();
        let taus = qr(Plain, &mut factored);
        let q = form_q(Plain, &Matrix::from_fn(m, rank, |i, j| factored[(i, j)]), &taus);
        assert_orthonormal(&q);
        assert_close(&times(&q, &factored.upper_triangle(rank)), &a);

        let mut factored = a.clone();
        let (taus, order) = pivoted_qr(Plain, &mut factored, &vec![false; n]);
        let permuted = Matrix::from_fn(m, n, |i, j| a[(i, order[j])]);
        let r = factored.upper_triangle(m);
        assert_close(&multiply_by_q(Plain, &factored, &taus, r.clone(), true, false), &permuted);
        assert_close(
            &multiply_by_q(Plain, &factored, &taus, permuted.adjoint(Plain), false, false),
            &r.adjoint(Plain),
        );
        assert!((1..rank).all(|i| r[(i, i)].modulus() <= r[(i - 1, i - 1)].modulus() * 1.000001));

        for vectors in [SingularVectors::Thin, SingularVectors::Full] {
            let Svd { u, values, v } = svd(Plain, a.clone(), vectors).unwrap();
            assert!(values.is_sorted_by(|x, y| x >= y && *y >= 0.0));
            assert_orthonormal(&u);
            assert_orthonormal(&v);
            let scaled = times(&u, &diagonal(u.columns(), v.columns(), &values));
            assert_close(&times(&scaled, &v.adjoint(Plain)), &a);
            assert_eq!(svd(Plain, a.clone(), SingularVectors::None).unwrap().values, values);
        }
    }
}

/// With ones on the diagonal and above it, they are `2 cos(kπ / (2n + 1))`.
#[rstest]
fn singular_values_are_those_of_a_closed_form(#[values(5, 32, 33, 100)] n: usize) {
    let a = Matrix::from_fn(n, n, |i, j| f64::from(j == i || j == i + 1));
    for (value, k) in svd(Plain, a, SingularVectors::None).unwrap().values.into_iter().zip(1..) {
        let expected = 2.0 * pxfm::f_sinpi((2 * (n - k) + 1) as f64 / (4 * n + 2) as f64);
        assert!((value / expected - 1.0).abs() < 1e-14, "{value} for {expected}");
    }
}

#[rstest]
fn a_diagonal_has_its_own_sizes_as_singular_values(#[values(1e-90, 1e-200)] least: f64) {
    let sizes = [[1e20, 3.0, 3.0, 0.1, least].as_slice(), &[0.0; 35]].concat();
    let shuffled = Vec::from_iter((0..40).map(|at| sizes[at * 7 % 40] * [1.0, -1.0][at % 2]));
    let a = diagonal::<f64>(40, 40, &shuffled);
    assert_eq!(svd(Plain, a, SingularVectors::None).unwrap().values, sizes);
}

#[rstest]
fn eigenvectors_satisfy_their_equations<T: Field>(
    #[values(0.0, Complex64::ZERO)] _field: T,
    #[values(0, 1, 2, 3, 4, 7, 18, 43)] n: usize,
) {
    for a in samples::<T>(n, n) {
        let hermitian = Matrix::from_fn(n, n, |i, j| a[(i, j)] + a[(j, i)].conjugate());
        for lower in [false, true] {
            let (values, v) = hermitian_eigen(Plain, hermitian.clone(), lower, true).unwrap();
            assert!(values.is_sorted());
            assert_eq!(hermitian_eigen(Plain, hermitian.clone(), lower, false).unwrap().0, values);
            assert_orthonormal(&v);
            assert_close(
                &times(&times(&v, &diagonal(n, n, &values)), &v.adjoint(Plain)),
                &hermitian,
            );
        }

        let Schur { form, vectors } = schur(a.clone()).unwrap();
        assert_orthonormal(&vectors);
        assert_close(&times(&times(&vectors, &form), &vectors.adjoint(Plain)), &a);
        let band = usize::from(!T::IS_COMPLEX);
        assert!((0..n).all(|j| (j + band + 1..n).all(|i| form[(i, j)] == T::ZERO)));

        let Eigen { values, left, right } = eigen(a.clone(), true, true).unwrap();
        let (left, right, values) = (left.unwrap(), right.unwrap(), diagonal(n, n, &values));
        let a = Matrix::from_fn(n, n, |i, j| a[(i, j)].to_complex());
        let error = 1e-11 * largest(&a);
        assert!((0..n).all(|j| (field::norm(right.column(j)) - 1.0).abs() < 1e-14));
        assert_within(&times(&a, &right), &times(&right, &values), error);
        assert_within(
            &times(&left.adjoint(Plain), &a),
            &times(&values, &left.adjoint(Plain)),
            error,
        );
    }
}

#[rstest]
fn triangular_solve_reads_one_triangle(
    #[values(false, true)] left_side: bool,
    #[values(false, true)] lower: bool,
    #[values(false, true)] unit_diagonal: bool,
    #[values(Transpose::None, Transpose::Plain, Transpose::Adjoint)] transpose: Transpose,
    #[values(4, 37)] n: usize,
) {
    let dense = random::<Complex64>(n, n, 1);
    let a = Matrix::from_fn(n, n, |i, j| dense[(i, j)] / if i == j { 0.5 } else { n as f64 });
    let triangle = Matrix::from_fn(n, n, |i, j| match i == j {
        true if unit_diagonal => Complex64::ONE,
        false if (i > j) != lower => Complex64::ZERO,
        _ => a[(i, j)],
    });
    let used = match transpose {
        Transpose::None => triangle,
        Transpose::Plain => Matrix::from_fn(n, n, |i, j| triangle[(j, i)]),
        Transpose::Adjoint => triangle.adjoint(Plain),
    };
    let b = if left_side { random(n, 35, 2) } else { random(35, n, 2) };
    let (system, mut x) =
        (TriangularSystem { left_side, lower, unit_diagonal, transpose }, b.clone());
    let [of_a, of_b] = system.orientations();
    in_strips(&mut x, of_b, |b| system.solve(Plain, &strips(&a, of_a), b));
    assert_close(&if left_side { times(&used, &x) } else { times(&x, &used) }, &b);
}

#[rstest]
fn cholesky_factors_or_names_the_failing_column(
    #[values(false, true)] lower: bool,
    #[values(5, 211)] n: usize,
) {
    let root = random::<Complex64>(n + 4, n, 3);
    let mut a = times(&root.adjoint(Plain), &root);
    let mut factored = a.clone();
    let cholesky =
        |a: &mut _| in_strips(a, Orientation::of_triangle(lower), |a| cholesky(Plain, a));
    assert_eq!(cholesky(&mut factored), None);
    assert!(
        (0..n).all(|i| (0..n).all(|j| i == j || (i > j) == lower || factored[(i, j)] == a[(i, j)]))
    );
    let upper = if lower { factored.adjoint(Plain) } else { factored }.upper_triangle(n);
    assert_close(&times(&upper.adjoint(Plain), &upper), &a);
    a[(n - 2, n - 2)] = Complex64::ZERO;
    assert_eq!(cholesky(&mut a), Some(n - 2));
}

#[rstest]
fn tridiagonal_solve_pivots(#[values(1, 2, 3, 11)] n: usize) {
    let bands = random::<Complex64>(n, 3, 4);
    let [lower, diagonal, upper] = [0, 1, 2].map(|j| bands.column(j).to_vec());
    let a = Matrix::from_fn(n, n, |i, j| match i.abs_diff(j) {
        0 | 1 => bands[(i, j + 1 - i)],
        _ => Complex64::ZERO,
    });
    let b = random(n, 2, 5);
    let mut x = b.clone();
    assert_eq!(TridiagonalSystem { lower, diagonal, upper }.solve(&mut x), None);
    assert_close(&times(&a, &x), &b);
}

#[test]
fn a_perturbed_singular_system_gives_its_null_vector() {
    let ones = vec![1.0; 2];
    let system = TridiagonalSystem { lower: ones.clone(), diagonal: ones.clone(), upper: ones };
    let mut x = Matrix::identity(2, 1);
    assert_eq!(system.clone().solve(&mut x.clone()), Some(1));
    system.clone().solve_perturbed(&mut x, crate::FloatType::F64);
    assert!((x[(0, 0)] / x[(1, 0)] + 1.0).abs() < 1e-8);
}

#[test]
fn a_small_pivot_stays_unless_the_quotient_would_overflow() {
    let solve = |pivot: f64| {
        let (lower, upper) = (vec![0.0; 2], vec![0.0; 2]);
        let mut x = Matrix::identity(2, 1);
        x[(0, 0)] = 1024.0;
        TridiagonalSystem { lower, diagonal: vec![pivot, 16777216.0], upper }
            .solve_perturbed(&mut x, crate::FloatType::F32);
        x[(0, 0)]
    };
    // The step is the spacing of f32 at the largest coefficient.
    assert_eq!([0.5, 1e-37, 0.0].map(solve), [2048.0, 512.0, 512.0]);
}

#[rstest]
fn iterations_refuse_what_is_not_finite(#[values(f64::NAN, f64::INFINITY)] poison: f64) {
    let mut a = random::<f64>(4, 4, 6);
    a[(2, 1)] = poison;
    assert!(svd(Plain, a.clone(), SingularVectors::Thin).is_none());
    assert!(hermitian_eigen(Plain, a.clone(), true, true).is_none());
    assert!(
        hermitian_eigen(Plain, a.clone(), false, true).is_some(),
        "the other triangle is not read"
    );
    assert!(schur(a.clone()).is_none());
    assert!(eigen(a, true, true).is_none());
}
