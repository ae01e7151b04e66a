#!/usr/bin/env bash
# Builds cffi's one C file for WebAssembly, on a machine that cannot reach Pyodide's distribution, as CI cannot.
# Players never need this. It needs micromamba, and Debian's libffi-dev for its header.
#
#     scripts/build_cffi.sh DOWNLOADS_FOLDER [TOOLS_FOLDER]
set -euo pipefail
mkdir -p "$1"
downloads=$(realpath "$1")
python=$(dirname "$(realpath "$0")")/../.venv/bin/python
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
tools=${2:-$work/tools}
[ -x "$tools/bin/emcc" ] || micromamba create --yes --quiet --prefix "$tools" --channel conda-forge emscripten=4.0.9 python=3.14
cd "$work"

"$python" -m pip download --quiet --no-deps --no-binary cffi cffi==2.0.0
tar xzf cffi-2.0.0.tar.gz
mkdir include
cp "$tools"/include/python3.14/*.h include
cp -r "$tools"/include/python3.14/{cpython,internal} include
cp /usr/include/*-linux-gnu/ffi.h include

# libffi is built into Pyodide. This describes it as it is on wasm32.
cat > include/ffitarget.h <<'END'
#pragma once
typedef unsigned long ffi_arg;
typedef signed long ffi_sarg;
typedef enum ffi_abi { FFI_FIRST_ABI = 0, FFI_WASM32, FFI_WASM32_EMSCRIPTEN, FFI_LAST_ABI, FFI_DEFAULT_ABI = FFI_WASM32_EMSCRIPTEN } ffi_abi;
#define FFI_CLOSURES 1
#define FFI_NATIVE_RAW_API 0
#define FFI_TRAMPOLINE_SIZE 4
#define FFI_EXTRA_CIF_FIELDS unsigned int nfixedargs
END

# Pyodide's own pyconfig.h is written back from the settings that its standard library records.
"$python" - "$downloads" > include/pyconfig.h <<'END'
import re, sys, zipfile
from pathlib import Path
from smithereens.site.downloads import STDLIB, Downloads

stdlib = zipfile.ZipFile(Downloads(Path(sys.argv[1]), lambda step: None).core_file(STDLIB))
recorded = {}
exec(stdlib.read(next(name for name in stdlib.namelist() if name.startswith("_sysconfigdata"))), recorded)
print("#pragma once\n#define _GNU_SOURCE 1")
for name, value in recorded["build_time_vars"].items():
    if re.match("HAVE_|SIZEOF_|ALIGNOF_|DOUBLE_IS_|WITH_|STDC_", name) and isinstance(value, int) and value:
        print(f"#define {name} {value}")
END

export PATH="$tools/bin:$PATH"
emcc -O2 -fPIC -w -DFFI_BUILDING=1 -Iinclude -c cffi-2.0.0/src/c/_cffi_backend.c -o backend.o
wasm-ld -shared --experimental-pic --import-memory --unresolved-symbols=import-dynamic \
    --export=PyInit__cffi_backend backend.o -o _cffi_backend.so
mkdir cffi-2.0.0.dist-info
cp cffi-2.0.0/LICENSE cffi-2.0.0.dist-info
"$python" -m zipfile --create "$downloads/cffi-built.whl" _cffi_backend.so cffi-2.0.0.dist-info
