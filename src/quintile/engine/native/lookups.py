"""A table lookup in every lane. Each target has one, but LLVM has no name for them all."""

from collections.abc import Iterable

from quintile.engine.layout import LANES

NAME = "quintile.lookup"
# By processor, or else by architecture: the instruction, and how many lanes it takes.
_INSTRUCTIONS = {
    "x86-64-v2": ("x86.ssse3.pshuf.b.128", 16),
    "x86-64-v3": ("x86.avx2.pshuf.b", 32),
    "x86-64-v4": ("x86.avx512.pshuf.b.512", 64),
    "aarch64": ("aarch64.neon.tbl1.v16i8", 16),
    "wasm32": ("wasm.swizzle", 16),
}


def definition(triple: str, processor: str) -> str:
    """LLVM's code for `vectors.lookup`."""
    instruction, width = _INSTRUCTIONS.get(processor) or _INSTRUCTIONS[triple.split("-")[0]]
    whole, part = f"<{LANES} x i8>", f"<{width} x i8>"
    # Only a place of 128 or more gives zero on x86.
    offset = 128 - 16 if instruction.startswith("x86") else 0
    tables = constant("i32", (lane % 16 for lane in range(width)))
    parts = "".join(
        f"""
        %at{at} = call {part} @llvm.vector.extract({whole} %places, i64 {at})
        %found{at} = call {part} @llvm.{instruction}({part} %tables, {part} %at{at})
        %upto{at + width} = call {whole}
            @llvm.vector.insert({whole} %upto{at}, {part} %found{at}, i64 {at})"""
        for at in range(0, LANES, width)
    )
    return f"""
    define {whole} @{NAME}(<16 x i8> %table, {whole} %upto0) alwaysinline {{
        %tables = shufflevector <16 x i8> %table, <16 x i8> poison, {tables}
        %places = call {whole} @llvm.uadd.sat({whole} %upto0, {whole} splat (i8 {offset})){parts}
        ret {whole} %upto{LANES}
    }}"""


def constant(kind: str, items: Iterable[int]) -> str:
    listed = [f"{kind} {item}" for item in items]
    return f"<{len(listed)} x {kind}> <{', '.join(listed)}>"
