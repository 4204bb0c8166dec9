//! Reads a module's sections, and refuses the forms that Rust's linker does not write.

use super::{Data, Function, Module, Segment, Symbol};
use crate::interface::{ENTRY, THREAD_ENTRY};
use anyhow::{Context, Result, bail, ensure};
use wasmparser::{
    ConstExpr, CustomSectionReader, DataKind, DataSectionReader, ElementItems, ElementKind,
    ElementSectionReader, ExportSectionReader, ExternalKind, FunctionBody, FunctionSectionReader,
    ImportSectionReader, KnownCustom, Linking, LinkingSectionReader, MemorySectionReader, Operator,
    Payload, RelocSectionReader, RelocationType, SymbolInfo, TableInit, TableSectionReader,
    TypeRef,
};

const PAGE_BYTES: u64 = 64 << 10;

pub fn parse(wasm: &[u8]) -> Result<Module<'_>> {
    let mut parser = Parser::default();
    for payload in wasmparser::Parser::new(0).parse_all(wasm) {
        parser.read(payload?)?;
    }
    let entry = parser.entry.with_context(|| format!("the module does not export `{ENTRY}`"))?;
    Ok(Module { entry, ..parser.module })
}

#[derive(Default)]
struct Parser<'a> {
    module: Module<'a>,
    entry: Option<u32>,
    /// The function that the next body belongs to.
    next_body: usize,
    /// The position of each section in the file. Relocations count from there.
    section_starts: Vec<u64>,
    /// The linker's symbol table. An entry is `None` if the translator need not follow it.
    symbols: Vec<Option<Symbol>>,
}

impl<'a> Parser<'a> {
    fn read(&mut self, payload: Payload<'a>) -> Result<()> {
        if let Some((_, positions)) = payload.as_section() {
            self.section_starts.push(positions.start);
        }
        match payload {
            Payload::TypeSection(types) => {
                self.module.types = types.into_iter_err_on_gc_types().collect::<Result<_, _>>()?;
                Ok(())
            }
            Payload::ImportSection(imports) => self.read_imports(imports),
            Payload::FunctionSection(types) => self.read_function_types(types),
            Payload::TableSection(tables) => check_tables(tables),
            Payload::MemorySection(memories) => self.read_memory(memories),
            Payload::ExportSection(exports) => self.read_exports(exports),
            Payload::StartSection { .. } => bail!("a start section is not supported"),
            Payload::ElementSection(elements) => self.read_function_pointers(elements),
            Payload::CodeSectionEntry(body) => self.read_body(body),
            Payload::DataSection(segments) => self.read_data(segments),
            Payload::CustomSection(section) => self.read_custom_section(section),
            _ => Ok(()),
        }
    }

    fn read_imports(&mut self, imports: ImportSectionReader) -> Result<()> {
        for import in imports.into_imports() {
            let import = import?;
            let TypeRef::Func(type_index) = import.ty else {
                bail!("the import `{}` is not supported, because it is no function", import.name);
            };
            self.module.functions.push(Function {
                type_index,
                name: import.name.into(),
                body: None,
                is_foreign: import.module != "host",
            });
        }
        self.next_body = self.module.functions.len();
        Ok(())
    }

    fn read_function_types(&mut self, types: FunctionSectionReader) -> Result<()> {
        for type_index in types {
            self.module.functions.push(Function {
                type_index: type_index?,
                name: String::new(),
                body: None,
                is_foreign: false,
            });
        }
        Ok(())
    }

    fn read_memory(&mut self, memories: MemorySectionReader) -> Result<()> {
        ensure!(memories.count() == 1, "a second memory is not supported");
        let memory = memories.into_iter().next().context("the module has no memory")??;
        ensure!(memory.memory64, "32-bit addresses are not supported");
        self.module.memory_bytes = memory.initial.saturating_mul(PAGE_BYTES);
        ensure!(self.module.memory_bytes < 2 << 30, "2 GB of static data are not supported in C");
        Ok(())
    }

    fn read_exports(&mut self, exports: ExportSectionReader) -> Result<()> {
        for export in exports {
            let export = export?;
            match (export.kind, export.name) {
                (ExternalKind::Func, ENTRY) => self.entry = Some(export.index),
                (ExternalKind::Func, THREAD_ENTRY) => self.module.thread_entry = Some(export.index),
                _ => {}
            }
        }
        Ok(())
    }

    fn read_function_pointers(&mut self, elements: ElementSectionReader) -> Result<()> {
        for element in elements {
            let element = element?;
            let (ElementKind::Active { offset_expr, .. }, ElementItems::Functions(functions)) =
                (element.kind, element.items)
            else {
                bail!("only a plain list of functions may fill the table");
            };
            for (pointer, function) in (constant(&offset_expr)?..).zip(functions) {
                self.module.table.insert(pointer, function?);
            }
        }
        Ok(())
    }

    fn read_body(&mut self, body: FunctionBody<'a>) -> Result<()> {
        let function = self.module.functions.get_mut(self.next_body);
        function.context("the module has more bodies than functions")?.body = Some(body);
        self.next_body += 1;
        Ok(())
    }

    fn read_data(&mut self, segments: DataSectionReader<'a>) -> Result<()> {
        for segment in segments {
            let segment = segment?;
            let DataKind::Active { offset_expr, .. } = segment.kind else {
                bail!("passive data is not supported")
            };
            self.module.segments.push(Segment {
                address: constant(&offset_expr)?,
                bytes: segment.data,
                position: segment.range.end - segment.data.len() as u64,
            });
        }
        Ok(())
    }

    fn read_custom_section(&mut self, section: CustomSectionReader) -> Result<()> {
        match section.as_known() {
            KnownCustom::Linking(linking) => self.read_symbols(linking),
            KnownCustom::Reloc(relocations) if !section.name().contains(".debug") => {
                self.read_relocations(relocations)
            }
            _ => Ok(()),
        }
    }

    fn read_symbols(&mut self, linking: LinkingSectionReader) -> Result<()> {
        for subsection in linking.subsections() {
            let Linking::SymbolTable(table) = subsection? else { continue };
            for info in table {
                let info = info?;
                if let SymbolInfo::Func { index, name: Some(name), .. } = info {
                    self.name_function(index, name);
                }
                self.symbols.push(self.symbol(info));
            }
        }
        Ok(())
    }

    fn name_function(&mut self, index: u32, mangled_name: &str) {
        if let Some(function) = self.module.functions.get_mut(index as usize)
            && function.body.is_some()
        {
            function.name = format!("{:#}", rustc_demangle::demangle(mangled_name));
        }
    }

    fn symbol(&self, info: SymbolInfo) -> Option<Symbol> {
        match info {
            SymbolInfo::Func { index, .. } if (index as usize) < self.module.functions.len() => {
                Some(Symbol::Function(index))
            }
            SymbolInfo::Data { symbol: None, name, .. } => Some(Symbol::ForeignData(name.into())),
            SymbolInfo::Data { symbol: Some(definition), .. } => {
                let segment = definition.index as usize;
                let start = definition.offset as usize;
                let bytes = start..start + definition.size as usize;
                // Data that is all zeros lies in no segment, and needs no statement.
                self.module.segments.get(segment)?.bytes.get(bytes.clone())?;
                Some(Symbol::Data(Data { segment, bytes }))
            }
            _ => None,
        }
    }

    fn read_relocations(&mut self, relocations: RelocSectionReader) -> Result<()> {
        let section_start = self.section_starts[relocations.section_index() as usize];
        for relocation in relocations.entries() {
            let relocation = relocation?;
            if !is_address(relocation.ty) {
                continue;
            }
            if let Some(Some(symbol)) = self.symbols.get(relocation.index as usize) {
                let position = section_start + u64::from(relocation.offset);
                self.module.references.insert(position, symbol.clone());
            }
        }
        Ok(())
    }
}

/// Whether the relocation is an address of data or a function pointer. Calls are read from the code.
fn is_address(kind: RelocationType) -> bool {
    let name = format!("{kind:?}");
    name.starts_with("MemoryAddr") || name.starts_with("TableIndex")
}

fn check_tables(tables: TableSectionReader) -> Result<()> {
    ensure!(tables.count() <= 1, "a second table is not supported");
    for table in tables {
        let starts_empty = matches!(table?.init, TableInit::RefNull);
        ensure!(starts_empty, "a table's initial value is not supported");
    }
    Ok(())
}

fn constant(expression: &ConstExpr) -> Result<u64> {
    let mut operators = expression.get_operators_reader();
    match (operators.read()?, operators.read()?) {
        (Operator::I32Const { value }, Operator::End) => Ok((value as u32).into()),
        (Operator::I64Const { value }, Operator::End) => Ok(value as u64),
        _ => bail!("a computed offset is not supported"),
    }
}
