"""A C function that runs a cipher's routines on its published vectors, on the device."""

from collections.abc import Iterator

from ...emit.text import comment
from ..description import Cipher, Example, Primitive
from ..plans import Plan
from ..spec.stream_cipher import StreamCipher, Vector
from ..streams.primitive import StreamPrimitive

# The vectors take flash, so a long list of them is cut.
MAX_VECTORS = 8
_BYTES_A_LINE = 16
_HELPERS = """\
#ifdef __AVR__
#define ROM __flash
#else
#define ROM
#endif

static void put(void *to, const ROM uint8_t *from, size_t bytes) {
  while (bytes--) ((uint8_t *)to)[bytes] = from[bytes];
}

static int differs(const void *actual, const ROM uint8_t *wanted, size_t bytes) {
  uint8_t difference = 0;
  while (bytes--) difference |= ((const uint8_t *)actual)[bytes] ^ wanted[bytes];
  return difference != 0;
}
"""
# For each routine of a block cipher: what goes into its buffers, its further arguments, and what must come out.
# One block under a zero IV, and a zero block under the plaintext as its counter, both give the published ciphertext.
_BLOCK_CHECKS = {
    "encrypt": ({"block": "v->plain"}, "BLOCK(block)", "v->secret"),
    "decrypt": ({"block": "v->secret"}, "BLOCK(block)", "v->plain"),
    "cbc_encrypt": ({"chain": "zeros", "block": "v->plain"}, "BLOCK(chain), BLOCK(block), 1", "v->secret"),
    "cbc_decrypt": ({"chain": "zeros", "block": "v->secret"}, "BLOCK(chain), BLOCK(block), 1", "v->plain"),
    "ctr": ({"chain": "v->plain", "block": "zeros"}, "BLOCK(chain), BLOCK(block), BLOCK_BYTES", "v->secret"),
}


def can_be_tested(cipher: Cipher | Primitive, plan: Plan) -> bool:
    names = {routine.name for routine in plan.routines}
    if isinstance(cipher, StreamPrimitive):
        return True
    if isinstance(cipher, Primitive):
        return bool(_examples(cipher, plan))
    return bool(names & _BLOCK_CHECKS.keys()) and ("set_key" in names or bool(plan.flash_key)) and not plan.bare_fields


def _array(data: bytes) -> str:
    rows = (data[at : at + _BYTES_A_LINE] for at in range(0, len(data), _BYTES_A_LINE))
    return "{" + (",\n    ".join(", ".join(f"{byte:#04x}" for byte in row) for row in rows) or "0") + "}"


def _buffer(name: str, size: int | str) -> str:
    """The declaration of a buffer that is aligned for any routine."""
    return f"union {{ uint8_t bytes[{size}]; uint64_t aligned; }} {name};"


def _block_cipher(cipher: Cipher, plan: Plan, key: bytes | None) -> Iterator[str]:
    prefix, size = plan.prefix, cipher.block_bytes
    yield f"#define BLOCK_BYTES {size}\n#define BLOCK(buffer) ((void *)(buffer).bytes)\n"
    yield f"struct vector {{\n  uint8_t key[{cipher.key_bytes}], plain[BLOCK_BYTES], secret[BLOCK_BYTES];\n}};\n"
    yield "static const ROM struct vector vectors[] = {"
    for vector in cipher.published[:MAX_VECTORS]:
        own, plain = key or cipher.in_memory(vector.key, cipher.key_bytes), cipher.in_memory(vector.plaintext, size)
        secret = cipher.encrypted(key, plain) if key else cipher.in_memory(vector.ciphertext, size)
        # A key in flash is there only as round keys, and is not written out here.
        yield f"  {{{_array(b'' if key else own)},\n   {_array(plain)},\n   {_array(secret)}}},"
    checks = {routine.name: _BLOCK_CHECKS[routine.name] for routine in plan.routines if routine.name in _BLOCK_CHECKS}
    has_modes = any("chain" in inputs for inputs, _, _ in checks.values())
    yield "};\nstatic const ROM uint8_t zeros[BLOCK_BYTES] = {0};\n" if has_modes else "};\n"
    yield f"int {prefix}_self_test(void) {{\n  int failures = 0;"
    yield from (f"  {_buffer(name, 'BLOCK_BYTES')}" for name in (("block", "chain") if has_modes else ("block",)))
    if not key:
        yield f"  {_buffer('key', cipher.key_bytes)}\n  {prefix}_key expanded;"
    yield "  for (const ROM struct vector *v = vectors; v < vectors + sizeof vectors / sizeof *vectors; v++) {"
    if not key:
        yield f"    put(&key, v->key, sizeof v->key);\n    {prefix}_set_key(&expanded, BLOCK(key));"
    for name, (inputs, arguments, wanted) in checks.items():
        yield from (f"    put(&{buffer}, {source}, BLOCK_BYTES);" for buffer, source in inputs.items())
        yield f"    {prefix}_{name}(&{f'{prefix}_flash_key' if key else 'expanded'}, {arguments});"
        yield f"    failures += differs(&block, {wanted}, BLOCK_BYTES);"
    yield "  }\n  return failures;\n}"


def _examples(cipher: Primitive, plan: Plan) -> list[Example]:
    """The published examples, and one of the model's for each routine that has none."""
    examples = cipher.examples_for(plan.routines)
    chosen = [example for example in examples if example.is_published][:MAX_VECTORS]
    for example in examples:
        if all(example.routine != other.routine for other in chosen):
            chosen.append(example)
    return chosen


def _primitive(cipher: Primitive, plan: Plan) -> Iterator[str]:
    examples = _examples(cipher, plan)
    for number, example in enumerate(examples):
        yield f"/* {'Published' if example.is_published else 'From the model'}. */"
        yield f"static int example_{number}(void) {{\n  int failures = 0;"
        for at, (before, after) in enumerate(zip(example.before, example.after)):
            yield f"  static const ROM uint8_t before{at}[] = {_array(before)};"
            yield f"  static const ROM uint8_t after{at}[] = {_array(after)};"
            yield f"  {_buffer(f'buffer{at}', max(1, len(before)))}\n  put(&buffer{at}, before{at}, {len(before)});"
        arguments = [f"(void *)&buffer{at}" for at in range(len(example.before))]
        if example.count is not None:
            arguments.append(str(example.count))
        yield f"  {plan.prefix}_{example.routine}({', '.join(arguments)});"
        yield from (f"  failures += differs(&buffer{at}, after{at}, {len(b)});" for at, b in enumerate(example.after))
        yield "  return failures;\n}\n"
    calls = " + ".join(f"example_{number}()" for number in range(len(examples)))
    yield f"int {plan.prefix}_self_test(void) {{ return {calls}; }}"


def _stream_cipher(spec: StreamCipher, prefix: str) -> Iterator[str]:
    """The published vectors; or if there are none, one from the spec. The state may be too large for a stack."""
    key, iv = bytes(range(spec.key_bytes)), bytes(range(spec.iv_bytes, 0, -1))
    vectors = spec._known[:MAX_VECTORS] or [Vector(key, iv, spec.keystream(key, iv, spec.block_bytes + 1))]
    yield f"static {prefix}_state state;\n"
    for number, vector in enumerate(vectors):
        yield f"static int vector_{number}(void) {{"
        for name, data in (("key", vector.key), ("iv", vector.iv), ("stream", vector.stream)):
            yield f"  static const ROM uint8_t {name}[] = {_array(data)};"
        yield f"  uint8_t given[{max(spec.key_bytes, spec.iv_bytes)}], data[sizeof stream] = {{0}};"
        for name in ("key", "iv"):
            yield f"  put(given, {name}, sizeof {name});\n  {prefix}_set_{name}(&state, given);"
        if vector.offset:
            yield f"  for (uint32_t at = 0; at < {vector.offset}UL; at++) {prefix}_xor(&state, given, 1);"
        yield f"  {prefix}_xor(&state, data, sizeof data);\n  return differs(data, stream, sizeof data);\n}}\n"
    yield f"int {prefix}_self_test(void) {{ return {' + '.join(f'vector_{n}()' for n in range(len(vectors)))}; }}"


def self_test_files(cipher: Cipher | Primitive, plan: Plan, key: bytes | None) -> dict[str, str]:
    name, guard = f"{plan.prefix}_self_test", f"SLICESMITH_{plan.prefix.upper()}_SELF_TEST_H"
    source = "the published plaintexts under the key in flash" if key else "its published vectors"
    header = [
        *comment([f"Runs {cipher.name.upper()} on {source}, and gives the number of wrong results."]),
        f"#ifndef {guard}\n#define {guard}\n",
        f'#ifdef __cplusplus\nextern "C"\n#endif\nint {name}(void);\n\n#endif',
    ]
    if isinstance(cipher, StreamPrimitive):
        body = _stream_cipher(cipher.spec, plan.prefix)
    else:
        body = _block_cipher(cipher, plan, key) if isinstance(cipher, Cipher) else _primitive(cipher, plan)
    includes = f'#include "{name}.h"\n\n#include "{plan.prefix}.h"\n'
    return {f"{name}.h": "\n".join(header) + "\n", f"{name}.c": "\n".join([includes, _HELPERS, *body]) + "\n"}
