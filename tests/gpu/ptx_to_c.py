"""Usage: ptx_to_c.py IN.ptx OUT.c

Translates what nvcc made of a rule into C, instruction by instruction, so that a processor can run
the card's own code. It takes only arithmetic that is correctly rounded, and fails on all else.
"""

import re
import sys
from pathlib import Path

TYPES = {f"{kind}{bits}": f"{'' if kind == 's' else 'u'}int{bits}_t"
         for kind in "sub" for bits in (8, 16, 32, 64)}
TYPES |= {"f32": "float", "f64": "double", "pred": "uint8_t"}

PRELUDE = f"""#include <math.h>
#include <stdint.h>
#include <string.h>
typedef union {{ {" ".join(f"{c} {ptx};" for ptx, c in TYPES.items())} }} Register;
extern uint32_t blockIdx, blockDim, threadIdx;
extern _Bool translated_kernel_ran;
/* A card faults on an access that is not aligned to its size. */
#define AT(type, address, size) ((type*)((address) % (size) ? 0 : (address)))
"""

SPECIAL = {"%tid.x": "threadIdx", "%ntid.x": "blockDim", "%ctaid.x": "blockIdx"}
COMPARISONS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
ROUNDED = {"add": "{0} + {1}", "sub": "{0} - {1}", "mul": "{0} * {1}", "div": "{0} / {1}",
           "rcp": "1 / {0}", "fma": "fma{f}({0}, {1}, {2})", "sqrt": "sqrt{f}({0})"}
EXACT = {"mov": "{0}", "neg": "-{0}", "abs": "{0} < 0 ? -{0} : {0}", "selp": "{2} ? {0} : {1}"}
WHOLE = EXACT | {
    "cvta": "{0}", "add": "{0} + {1}", "sub": "{0} - {1}", "mul": "{0} * {1}", "div": "{0} / {1}",
    "rem": "{0} % {1}", "mad": "{0} * {1} + {2}", "and": "{0} & {1}", "or": "{0} | {1}",
    "xor": "{0} ^ {1}", "not": "~{0}", "shl": "{0} << {1}", "shr": "{0} >> {1}",
    "min": "{0} < {1} ? {0} : {1}", "max": "{0} > {1} ? {0} : {1}",
    "bfi": "{1} & ~(((1UL << {3}) - 1) << {2}) | ({0} & ((1UL << {3}) - 1)) << {2}"}
PARAMETER = r"\.(?:param|local)(?: \.align \d+)? \.b(\d+)\s+(\w+)(?:\[(\d+)\])?"


def read(operand, kind):
    if operand in SPECIAL:
        return SPECIAL[operand]
    if operand.startswith("%"):
        return f"r_{operand[1:]}.{kind}"
    if operand[:2] in ("0f", "0d"):
        return f"(Register){{.u64 = 0x{operand[2:]}}}.{kind}"
    return f"({TYPES[kind]})({operand}{'UL' if operand.lstrip('-').isdigit() else ''})"


def write(register, kind, value):
    """A whole number is extended to fill its register."""
    if kind == "pred":
        return f"r_{register[1:]}.u64 = ({value}) & 1;"
    return f"r_{register[1:]}.{kind if kind[0] == 'f' else 'u64'} = ({TYPES[kind]})({value});"


def move(loads, kind, operands):
    place = next(operand for operand in operands if operand.startswith("["))
    values = [operand for operand in operands if operand != place]
    base, _, offset = place[1:-1].partition("+")
    address = f"{read(base, 'u64') if base[0] == '%' else f'(uint64_t){base}'} + {offset or 0}"
    first = f"AT({TYPES[kind]}, {address}, {len(values) * int(kind[1:]) // 8})"
    lines = [write(value, kind, f"at[{i}]") if loads else f"at[{i}] = {read(value, kind)};"
             for i, value in enumerate(values)]
    return f"{{ {TYPES[kind]}* at = {first}; {' '.join(lines)} }}"


def compare(test, kind, a, b):
    if test in ("nan", "num"):
        return f"{'' if test == 'nan' else '!'}isunordered({a}, {b})"
    ordered = f"{a} {COMPARISONS[test[:2]]} {b}"
    if kind[0] != "f":
        return ordered
    return f"isunordered({a}, {b}) || {ordered}" if test[2:] else f"!isunordered({a}, {b}) && {ordered}"


def call(text):
    result, function, arguments = re.fullmatch(
        r"(?:\((\w+)\),)?([%\w]+),\((.*)\).*", re.sub(r"\s", "", text)).groups()
    target = read(function, "u64") if function[0] == "%" else function
    return f"((void (*)()){target})({', '.join(filter(None, [result, arguments]))});"


def instruction(text):
    name, _, rest = re.sub(r"\s+", " ", text).partition(" ")
    if name.startswith("@"):
        return f"if ({'!' * name.count('!')}{read(name.lstrip('@!'), 'pred')}) {instruction(rest)}"
    operation, *options = name.split(".")
    operands = re.findall(r"[^\s,{}]+", rest)
    if operation in ("ret", "bra", "call"):
        return call(rest) if operation == "call" else f"goto {rest};" if rest else "return;"
    kind = options.pop()
    if operation in ("ld", "st"):
        return move(operation == "ld", kind, operands)
    result, values = operands[0], [read(operand, kind) for operand in operands[1:]]
    if operation == "setp" and len(options) == 1:
        return write(result, "pred", compare(options[0], kind, *values))
    if operation == "cvt" and options[:-1] in ([], ["rn"], ["rzi"]):
        return write(result, options[-1], values[0])
    if operation == "selp":
        values[2] = read(operands[3], "pred")
    if kind[0] == "f":
        table = {(): EXACT, ("rn",): ROUNDED}[tuple(options)]
        return write(result, kind, table[operation].format(*values, f="f" * (kind == "f32")))
    if "wide" in options or "hi" in options:
        bits = int(kind[1:])
        product = WHOLE[operation].format(f"(__int128){values[0]}", values[1],
                                          read(operands[-1], f"{kind[0]}64"))
        if "hi" in options:
            return write(result, kind, f"{product} >> {bits}")
        return write(result, f"{kind[0]}{2 * bits}", product)
    return write(result, kind, WHOLE[operation].format(*values))


def statement(text):
    if match := re.fullmatch(r"\.reg \.\w+\s+%(\w+)(?:<(\d+)>)?", text):
        numbers = range(int(match[2])) if match[2] else [""]
        return f"Register {', '.join(f'r_{match[1]}{number}' for number in numbers)};"
    if match := re.fullmatch(PARAMETER, text):
        size = int(match[1]) // 8 * int(match[3] or 1)
        # A card does not clear its memory.
        return f"_Alignas(16) char {match[2]}[{size}]; memset({match[2]}, 0xFF, {size});"
    if re.match(r"\.reg|\.pragma|prototype_", text):
        return ""
    try:
        return instruction(text)
    except (KeyError, IndexError):
        sys.exit(f"This instruction is unknown, or is not correctly rounded: {text}")


def function(head, body):
    name = re.search(r"(\w+)\s*\([^()]*\)\s*$", head)[1]
    parameters = re.findall(PARAMETER, head)
    if ".entry" in head:
        # It takes the place of the kernel that the processor's compiler made.
        _, parameter, size = parameters[0]
        start = (f"typedef struct {{ uint64_t words[{size} / 8]; }} {name}_launch;\n"
                 f"void {name}({name}_launch launch) {{ char* {parameter} = (char*)&launch;\n"
                 "translated_kernel_ran = 1;")
    else:
        start = f"static void {name}({', '.join(f'char* {p[1]}' for p in parameters)}) {{"
    pieces = re.findall(r"\s*([{}]|\$\w+:|[^;]+;)", body)
    lines = [statement(piece[:-1].strip()) if piece[-1] == ";" else piece + ";" for piece in pieces]
    return "\n".join([start, *lines, "}"])


def translate(ptx):
    ptx = re.sub(r"//.*", "", ptx)
    data = [f"static _Alignas(16) unsigned char {name}[{size}]{values};" for name, size, values in
            re.findall(r"^\.global \.align \d+ \.b8 ([\w$]+)\[(\d+)\]([^;]*);", ptx, re.MULTILINE)]
    functions = re.findall(r"^(\.(?:visible \.entry|func)[^;{]*)^\{(.*?)^\}", ptx,
                           re.MULTILINE | re.DOTALL)
    declared = [f"static void {name}();" for name in
                re.findall(r"^\.func\s+(?:\([^)]*\) )?(\w+)", ptx, re.MULTILINE)]
    return "\n".join([PRELUDE, *data, *declared, *(function(*parts) for parts in functions)])


if __name__ == "__main__":
    Path(sys.argv[2]).write_text(translate(Path(sys.argv[1]).read_text()))
