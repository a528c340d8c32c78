//! The `shlo` command, as a user meets it.

#[cfg(unix)]
mod bisect;
#[cfg(unix)]
mod bundles;
mod conform;
mod cost;
#[cfg(unix)]
mod coverage;
mod html;
#[cfg(unix)]
mod limits;
mod misreads;
#[cfg(unix)]
mod outputs;
#[cfg(unix)]
mod pjrt;
mod plugins;
mod readme;
mod run;
#[cfg(unix)]
mod runners;
mod sandbox;
mod serialized;
#[cfg(unix)]
mod stopping;
mod validate;
mod variants;
mod verify_and_test;
#[cfg(unix)]
mod walkthrough;
