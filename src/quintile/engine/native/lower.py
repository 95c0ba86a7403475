"""From LLVM's code to a shared library, for one platform and processor."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import llvmlite.binding as llvm

from quintile.engine.native import lookups
from quintile.engine.native.platforms import Platform
from quintile.engine.native.webassembly import mended


def lower(bitcode: bytes, platform: Platform, processor: str) -> bytes:
    """An object file."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    # On x86, LLVM turns some selects back into branches. Ours depend on data, and mispredict.
    llvm.set_option("", "-x86-cmov-converter=false")
    machine = llvm.Target.from_triple(platform.triple).create_target_machine(
        cpu=processor, features=platform.features, opt=3, reloc="pic", codemodel="default"
    )
    module = llvm.parse_bitcode(bitcode)
    module.link_in(llvm.parse_assembly(lookups.definition(platform.triple, processor)))
    module.get_function(lookups.NAME).linkage = "internal"
    module.triple, module.data_layout = platform.triple, str(machine.target_data)
    for function in module.functions:
        if platform.suffix == ".dll" and function.name.startswith("quintile_"):
            function.storage_class = "dllexport"
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)
    if platform.suffix == ".wasm":
        module = llvm.parse_assembly(mended(str(module)))
        inliner = llvm.create_new_module_pass_manager()
        inliner.add_always_inliner_pass()
        inliner.run(
            module, llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options())
        )
    elif platform.triple.startswith("x86_64"):
        # A spilled vector that lies across two pages can take a fifth of a search's time.
        aligned = re.sub(r"(?m)^(define internal .*) \{$", r"\1 alignstack(64) {", str(module))
        module = llvm.parse_assembly(aligned)
    needed = [
        one.name for one in (*module.functions, *module.global_variables) if one.is_declaration
    ]
    if foreign := [name for name in needed if not name.startswith("llvm.")]:
        raise RuntimeError(f"A kernel may not allocate or call C, but one needs {foreign[0]}.")
    return bytes(machine.emit_object(module))


def link(objects: Sequence[bytes], platform: Platform, name: str, cache: str) -> bytes:
    """A shared library. Zig keeps in `cache` what the next one can use again."""
    with tempfile.TemporaryDirectory() as folder:
        files = [f"{number}.o" for number in range(len(objects))]
        for file, code in zip(files, objects, strict=True):
            Path(folder, file).write_bytes(code)
        if platform.suffix == ".wasm":  # Zig's own driver makes no module that Pyodide loads
            linker = ["wasm-ld", "-shared", "--strip-all", "-o", "library"]
        else:
            linker = ["build-lib", "-dynamic", "-fstrip", "-OReleaseSmall", "-femit-bin=library"]
            linker += ["--name", name, "--cache-dir", cache, "--global-cache-dir", cache]
        command = [sys.executable, "-m", "ziglang", *linker, *files, *platform.linker_options]
        subprocess.run(command, cwd=folder, check=True)
        return Path(folder, "library").read_bytes()
