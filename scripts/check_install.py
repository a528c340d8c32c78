"""Installs the last commit in each way that users do, outside the checkout, and tries what was installed.

    python scripts/check_install.py [--debug] [--wheel FILE] [ROUTE...]

Each installed command must run an example and pass `shlo conform`. Each Python package, in a new virtual environment,
must also run a JAX function. The routes are:

    cargo-git      cargo install --git, from a local URL
    cargo-package  cargo install, from the unpacked output of cargo package --workspace
    pip-git        pip install, from a local git URL
    sdist          pip install, from the source distribution
    wheel          pip install, from a built wheel
"""

import argparse
import os
import shlex
import subprocess
import tarfile
import tempfile
import venv
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
JAX_EXAMPLE = """
import jax, numpy as np, shlo
x = np.arange(6, dtype=np.float32).reshape(2, 3)
(result,) = shlo.run(jax.jit(lambda x: jax.nn.relu(x @ x.T - 10)).lower(x), x)
assert result.tolist() == [[0, 4], [4, 40]], result
"""


@dataclass(frozen=True)
class Installer:
    folder: Path
    """Empty at first. Programs end up in its `bin`."""
    is_debug: bool
    wheel: Path | None

    def run(self, *command: str | Path, cwd: Path | None = None) -> None:
        print("$", shlex.join(map(str, command)), flush=True)
        subprocess.run(command, cwd=cwd or self.folder, check=True)

    def clone(self) -> Path:
        self.run("git", "clone", "--quiet", ROOT, "clone")
        return self.folder / "clone"

    def cargo_install(self, *source: str | Path) -> None:
        self.run("cargo", "install", "--quiet", "--root", self.folder, *source, *["--debug"] * self.is_debug)

    def pip(self, *arguments: str | Path) -> None:
        if not (self.folder / "pyvenv.cfg").exists():
            venv.create(self.folder, with_pip=True)
        self.run(self.folder / "bin/pip", "--quiet", "--disable-pip-version-check", *arguments)

    def pip_install(self, url: str) -> None:
        self.pip("install", "--no-compile", url)
        self.run(self.folder / "bin/python", "-I", "-c", "import shlo; shlo.run('func.func @main() { return }')")
        self.pip("install", "--no-compile", "jax")
        self.run(self.folder / "bin/python", "-I", "-c", JAX_EXAMPLE)

    def try_command(self) -> None:
        self.run(self.folder / "bin/shlo", "run", ROOT / "examples/attention.mlir", "--random", "-o", "results.npz")
        self.run(self.folder / "bin/shlo", "conform")


def cargo_git(installer: Installer) -> None:
    installer.cargo_install("--locked", "--git", ROOT.as_uri(), "shlo")


def cargo_package(installer: Installer) -> None:
    output, crates = installer.folder / "packaged", installer.folder / "crates"
    # Installing builds the packages, so they need no verifying first.
    flags = "--quiet", "--workspace", "--locked", "--no-verify"
    installer.run("cargo", "package", *flags, "--target-dir", output, cwd=installer.clone())
    for package in output.glob("package/*.crate"):
        with tarfile.open(package) as archive:
            archive.extractall(crates, filter="data")
    paths = {path.name.rpartition("-")[0]: path for path in crates.iterdir()}
    patches = (f"--config=patch.crates-io.{name}.path='{path}'" for name, path in paths.items() if name != "shlo")
    installer.cargo_install("--path", paths["shlo"], *patches)


def pip_git(installer: Installer) -> None:
    installer.pip_install(f"git+{ROOT.as_uri()}")


def sdist(installer: Installer) -> None:
    installer.pip("install", "maturin")
    installer.run(installer.folder / "bin/maturin", "sdist", "--out", installer.folder, cwd=installer.clone())
    installer.pip_install(next(installer.folder.glob("*.tar.gz")).as_uri())


def wheel(installer: Installer) -> None:
    if not installer.wheel:
        installer.pip("wheel", "--no-deps", installer.clone())
    installer.pip_install((installer.wheel or next(installer.folder.glob("*.whl"))).resolve().as_uri())


ROUTES: dict[str, Callable[[Installer], None]] = {
    route.__name__.replace("_", "-"): route for route in (cargo_git, cargo_package, pip_git, sdist, wheel)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("routes", nargs="*", metavar="ROUTE", help="by default, all")
    parser.add_argument("--debug", action="store_true", help="build without optimisation, which is quicker")
    parser.add_argument("--wheel", type=Path, help="try this wheel, and build none")
    arguments = parser.parse_args()
    if unknown := set(arguments.routes) - ROUTES.keys():
        parser.error(f"no route is called {unknown.pop()}")
    if arguments.debug:
        os.environ["MATURIN_PEP517_ARGS"] = "--profile dev"
    with tempfile.TemporaryDirectory() as scratch:
        # The routes share their builds of the dependencies.
        os.environ.setdefault("CARGO_TARGET_DIR", f"{scratch}/target")
        for route in arguments.routes or ROUTES:
            with tempfile.TemporaryDirectory(dir=scratch) as folder:
                installer = Installer(Path(folder), arguments.debug, arguments.wheel)
                try:
                    ROUTES[route](installer)
                    installer.try_command()
                except subprocess.CalledProcessError as error:
                    raise SystemExit(f"{route}: FAILED with status {error.returncode}") from None
            print(f"{route}: passed", flush=True)


if __name__ == "__main__":
    main()
