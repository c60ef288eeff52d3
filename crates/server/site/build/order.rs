// SPDX-License-Identifier: MIT
//! Puts a module's functions in an order that compresses well.
//!
//! Generic code leaves many functions that are nearly alike, and wasm-bindgen sorts them by size, which parts them.

use std::collections::{BTreeSet, HashMap};
use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, CustomSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Two functions are alike by the runs of so many bytes that they share.
const RUN_BYTES: usize = 5;
/// A run in more functions than this says nothing, and would be slow to count.
const COMMON: usize = 200;

pub(crate) fn like_beside_like(module: &[u8]) -> anyhow::Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(imports) => {
                let imports = imports.into_imports().flatten();
                imported = imports.filter(|import| matches!(import.ty, TypeRef::Func(_))).count() as u32;
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = chain(&bodies);
    let numbers = order.iter().zip(imported..).map(|(&old, new)| (imported + old as u32, new)).collect();
    let mut sorted = Module::new();
    Renumbering { order, numbers }.parse_core_module(&mut sorted, Parser::new(0), module)?;
    Ok(sorted.finish())
}

/// Each function is followed by the one most like it of those that are left.
fn chain(bodies: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<BTreeSet<&[u8]>> = bodies.iter().map(|body| body.windows(RUN_BYTES).collect()).collect();
    let mut holders: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (index, runs) in runs.iter().enumerate() {
        runs.iter().for_each(|run| holders.entry(run).or_default().push(index));
    }
    let (mut left, mut shared): (Vec<usize>, _) = ((0..bodies.len()).collect(), vec![0; bodies.len()]);
    let (mut order, mut own) = (Vec::new(), 1);
    while let Some(place) = (0..left.len()).max_by_key(|&place| {
        let other = left[place];
        (shared[other] << 16) / (own + runs[other].len() - shared[other])
    }) {
        let next = left.remove(place);
        shared.fill(0);
        let alike = runs[next].iter().map(|run| &holders[run]).filter(|holders| holders.len() < COMMON);
        alike.flatten().for_each(|&other| shared[other] += 1_usize);
        own = runs[next].len() + 1;
        order.push(next);
    }
    order
}

struct Renumbering {
    order: Vec<usize>,
    /// From each function's old number to its new one. Imports keep theirs.
    numbers: HashMap<u32, u32>,
}

impl Reencode for Renumbering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(*self.numbers.get(&old).unwrap_or(&old))
    }

    /// Nothing that runs needs them, and a part still has its functions' names in one.
    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader) -> Result<(), Error> {
        Ok(())
    }

    fn parse_function_section(
        &mut self,
        to: &mut FunctionSection,
        from: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types = from.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.iter().for_each(|&old| _ = to.function(types[old]));
        Ok(())
    }

    fn parse_code_section(&mut self, to: &mut CodeSection, from: CodeSectionReader) -> Result<(), Error> {
        let bodies = from.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.clone().into_iter().try_for_each(|old| self.parse_function_body(to, bodies[old].clone()))
    }
}
