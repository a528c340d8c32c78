//! `sdy.mesh`: declares a mesh of devices, beside the functions.

use crate::distributed::mesh::Mesh;
use crate::prelude::*;

attributes! {
    pub struct MeshDeclaration { mesh: Attribute, _name as "sym_name": Option<String> }
}

impl Op for MeshDeclaration {
    const NAME: &'static str = "sdy.mesh";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::NONE;
    const CONSTRAINTS: &'static [&'static str] = &[];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [] = op.operands()?;
        Mesh::from_attribute(&self.mesh, op.module)?;
        Ok(Vec::new())
    }

    fn evaluate(&self, _: &mut Io) -> Result<()> {
        Ok(())
    }
}

impl Costed for MeshDeclaration {}

impl Accurate for MeshDeclaration {}

impl Differentiable for MeshDeclaration {}
