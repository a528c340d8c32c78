//! Writes the inputs that fuzzing starts from into `FOLDER/{programs,choices,readers}`.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use shlo_files::{Format, Role};
use shlo_fuzz::hash;
use shlo_fuzz::readers::{self, ELEMENTS};
use shlo_golden::bundle::{self, Contents};
use shlo_golden::verdict::{Profile, Settings};
use shlo_interpreter::Program;
use shlo_interpreter::syntax::parse_literal;
use shlo_ops::{ElementType, TensorType};
use shlo_spec_tests::{Case, Suite, export};

type Outcome = Result<(), Box<dyn Error>>;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
/// Longer inputs are slow, and seldom reach more.
const LONGEST: usize = 4096;
/// About this many cases of each op are taken.
const CASES_OF_AN_OP: usize = 12;

fn main() -> Outcome {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("usage: seeds FOLDER")?);
    programs(&folder)?;
    let mut rng = fastrand::Rng::with_seed(0);
    for length in (16..400).step_by(8) {
        save(&folder.join("choices"), &Vec::from_iter((0..length).map(|_| rng.u8(..))))?;
    }
    for source in ["cli/tests/data/serialized", "fuzz/seeds/bytecode"] {
        for file in fs::read_dir(Path::new(ROOT).join(source))? {
            save(&folder.join("bytecode"), &fs::read(file?.path())?)?;
        }
    }
    bundles(&folder)?;
    files(&folder.join("readers"))
}

/// Conformance cases, plain and self-checking, the examples and the programs in `fuzz/seeds`.
fn programs(folder: &Path) -> Outcome {
    let (programs, exported) = (folder.join("programs"), folder.join("exported"));
    let suite = Suite::built_in(|_| true)?;
    let of_each_op = suite.cases().chunk_by(|a, b| a.op == b.op);
    let cases: Vec<&Case> = of_each_op
        .flat_map(|cases| cases.iter().step_by(cases.len().div_ceil(CASES_OF_AN_OP)))
        .filter(|case| !case.has_tag("large"))
        .collect();
    cases.iter().try_for_each(|case| save(&programs, case.program().as_bytes()))?;
    export(&cases.into_iter().step_by(3).collect::<Vec<_>>(), Profile::default(), &exported)?;
    for source in [exported, Path::new(ROOT).join("examples"), Path::new(ROOT).join("fuzz/seeds")] {
        for path in shlo_files::find_files(&[source], &["mlir"])? {
            let text = fs::read_to_string(path)?;
            text.split("// -----").try_for_each(|part| save(&programs, part.as_bytes()))?;
        }
    }
    Ok(())
}

fn bundles(folder: &Path) -> Outcome {
    for element in ["f32", "bf16", "i8"] {
        let text =
            &"func.func @main(%x: T) -> T { %y = stablehlo.multiply %x, %x : T return %y : T }"
                .replace('T', &format!("tensor<2x{element}>"));
        let (program, written) = (&Program::parse(text)?, folder.join(element));
        let contents = Contents { program, text, given: &[], intermediates: false, c_name: None };
        let mut settings = Settings::default();
        settings.trials = vec!["random".to_owned()];
        bundle::write(&written, &contents, &settings)?;
        let mut seed = vec![readers::BUNDLE];
        for name in readers::BUNDLE_FILES {
            seed.extend(fs::read(written.join(name))?.iter().chain(readers::FILE_END));
        }
        save(&folder.join("readers"), &seed)?;
    }
    Ok(())
}

fn files(folder: &Path) -> Outcome {
    let save = |reader: u8, bytes: &[u8]| save(folder, &[&[reader], bytes].concat());
    for name in ELEMENTS {
        let element = ElementType::from_name(name).ok_or(name)?;
        let literal = if element.is_complex() { "[[(1, 0)], [(-inf, 2.5)]]" } else { "[[1], [0]]" };
        let tensors =
            Role::Argument.keyed([parse_literal(literal, &TensorType::new([2, 1], element))?]);
        save(readers::NPY, &Format::Npy.encode(&tensors)?)?;
        save(readers::NPZ, &Format::Npz.encode(&tensors)?)?;
        save(readers::SAFETENSORS, &Format::Safetensors.encode(&tensors)?)?;
        save(readers::LITERAL, literal.as_bytes())?;
        let data = ["AAE=", "AAEAAQ==", "AAEAAQABAAE=", "AAEAAQABAAEAAQABAAEAAQ=="];
        let data = data[element.size().ilog2() as usize];
        let reply =
            format!(r#"{{"id":1,"results":[{{"type":"tensor<2x{name}>","data":"{data}"}}]}}"#);
        save(readers::REPLY, reply.as_bytes())?;
    }
    save(readers::REPLY, br#"{"id":1,"unsupported":"why","outfeed":[]}"#)?;
    save(readers::EXPECTED_FAILURES, b"# shlo expected failures, version 1\nadd/*/i8  # why\n")?;
    for file in fs::read_dir(Path::new(ROOT).join("spec-tests/vectors"))? {
        let text = fs::read_to_string(file?.path())?;
        let parts: Vec<_> = text.split("  - name:").collect();
        for vector in [parts[1], parts[parts.len() - 1]] {
            save(readers::YAML, [parts[0], vector].join("  - name:").as_bytes())?;
        }
    }
    Ok(())
}

fn save(folder: &Path, seed: &[u8]) -> Outcome {
    fs::create_dir_all(folder)?;
    if seed.len() <= LONGEST {
        fs::write(folder.join(format!("{:016x}", hash(seed))), seed)?;
    }
    Ok(())
}
