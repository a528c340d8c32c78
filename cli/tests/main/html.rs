//! The HTML reports of `validate` and `compare`.

use shlo::{Tensor, files};

use crate::sandbox::Sandbox;

fn write(sandbox: &Sandbox, name: &str, key: &str, shape: &[usize], values: &[f32]) {
    let tensor = Tensor::from_slice(shape, values).unwrap();
    files::write(&sandbox.path(name), &[(key.to_owned(), tensor)]).unwrap();
}

#[test]
fn the_pictures_show_where_and_how_large_the_errors_are() {
    let negate = "func.func @main(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
        %0 = stablehlo.negate %x : tensor<2x3xf32>
        return %0 : tensor<2x3xf32>
      }";
    let sandbox = Sandbox::with(&[("p.mlir", negate)]);
    let up = |ulps| f32::from_bits(1f32.to_bits() + ulps);
    write(&sandbox, "out.npy", "", &[2, 3], &[1.0, up(1), up(7), 1.0, f32::NAN, 1.0]);
    sandbox.run("shlo validate p.mlir -1 --results out.npy --ulp 2 --html r.html").exits(1);
    let page = sandbox.read("r.html");
    for part in [
        r#"d="M1 0h1v1h-1z"><title>allowed<"#,
        r#"d="M2 0h1v1h-1z"><title>wrong, up to 10 times"#,
        r#"d="M1 1h1v1h-1z"><title>wrong, with a NaN"#,
        r#"<th>0</th><td><div><i class="accepted" style="width: 18px"></i>3<"#,
        r#"<th>5–8</th><td><div><i class="wrong" style="width: 9px"></i>1 wrong<"#,
    ] {
        assert!(page.contains(part), "no {part} in {page}");
    }
}

#[test]
fn one_wrong_element_of_many_stays_visible_and_names_stay_text() {
    let (sandbox, key) = (Sandbox::with(&[]), "<script>alert(1)</script>");
    let mut values = vec![1.0; 192 * 256];
    write(&sandbox, "b.safetensors", key, &[192, 256], &values);
    values[191 * 256 + 10] = 2.0;
    write(&sandbox, "a.safetensors", key, &[192, 256], &values);
    sandbox.run("shlo compare a.safetensors b.safetensors --html r.html").exits(1);
    let page = sandbox.read("r.html");
    assert!(page.contains(r#"d="M5 95h1v1h-1z"><title>wrong, over 10 times"#), "{page}");
    assert!(page.contains("&lt;script&gt;") && !page.contains("<script"));
    sandbox.run("shlo compare a.safetensors b.safetensors --html absent/r.html").exits(2);
}
