"""Replacing what LLVM 22 compiles badly for WebAssembly with that target's own instructions.

It miscompiles a cast between 64 flags and a mask, and a wrong total then looks proven. This comes
after the optimizer, which makes casts of its own.
"""

import re

from quintile.engine.native.lookups import constant

_FLAGS, _BYTES = "<64 x i1>", "<64 x i8>"
_NAME = r'(?:%"[^"]*"|[^\s,]+)'
_ADDRESS = r"(?P<address>ptr .*?, align \d+).*"
# The optimizer also writes a cast as a load or a store of the other type.
_REWRITES = {
    rf"bitcast {_FLAGS} (?P<flags>{_NAME}) to i64": rf"call i64 @mask_of({_FLAGS} \g<flags>)",
    rf"bitcast i64 (?P<mask>{_NAME}) to {_FLAGS}": rf"call {_FLAGS} @flags_of(i64 \g<mask>)",
    rf"(?P<flags>{_NAME}) = load {_FLAGS}, {_ADDRESS}": (
        rf"%mask.LINE = load i64, \g<address>\n\g<flags> = call {_FLAGS} @flags_of(i64 %mask.LINE)"
    ),
    rf"store {_FLAGS} (?P<flags>{_NAME}), {_ADDRESS}": (
        rf"%mask.LINE = call i64 @mask_of({_FLAGS} \g<flags>)\nstore i64 %mask.LINE, \g<address>"
    ),
}


def mended(code: str) -> str:
    """A module's text with calls in place of those instructions. They are still to be inlined."""
    lines = code.splitlines()
    for number, line in enumerate(lines):
        for pattern, template in _REWRITES.items() if "<64 x i" in line else ():
            lines[number] = re.sub(pattern, template.replace("LINE", str(number)), lines[number])
    code = "\n".join(lines)
    if left := re.search(rf"(bitcast|load|store) {_FLAGS}.*|bitcast .* to {_FLAGS}", code):
        raise RuntimeError(f"WebAssembly cannot be trusted with: {left[0]}")
    return code + _mask_of() + _flags_of()


def _mask_of() -> str:
    quarters = "".join(
        f"""
        %bytes{at} = shufflevector {_BYTES} %bytes, {_BYTES} poison,
            {constant("i32", range(at, at + 16))}
        %bits{at} = call i32 @llvm.wasm.bitmask.v16i8(<16 x i8> %bytes{at})
        %wide{at} = zext i32 %bits{at} to i64
        %placed{at} = shl i64 %wide{at}, {at}
        %below{at + 16} = or i64 %below{at}, %placed{at}"""
        for at in range(0, 64, 16)
    )
    return f"""
    define internal i64 @mask_of({_FLAGS} %flags) alwaysinline {{
        %bytes = sext {_FLAGS} %flags to {_BYTES}
        %below0 = add i64 0, 0{quarters}
        ret i64 %below64
    }}"""


def _flags_of() -> str:
    return f"""
    define internal {_FLAGS} @flags_of(i64 %mask) alwaysinline {{
        %words = insertelement <2 x i64> zeroinitializer, i64 %mask, i32 0
        %bytes = bitcast <2 x i64> %words to <16 x i8>
        %spread = shufflevector <16 x i8> %bytes, <16 x i8> poison,
            {constant("i32", (lane // 8 for lane in range(64)))}
        %bits = and {constant("i8", (1 << lane % 8 for lane in range(64)))}, %spread
        %flags = icmp ne {_BYTES} %bits, zeroinitializer
        ret {_FLAGS} %flags
    }}"""
