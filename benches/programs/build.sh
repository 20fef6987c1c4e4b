#!/bin/sh
# Rebuilds each NAME.exe, which cilvm and Mono both run. Needs a .NET SDK at DOTNET_ROOT, and Mono's mscorlib.
set -eu
cd "$(dirname "$0")"
compiler=$(find "${DOTNET_ROOT:?set it to a .NET SDK}"/sdk -name csc.dll | sort | tail -n 1)
mono=${MONO_LIB:-/usr/lib/mono/4.5}
for source in *.cs; do
    "$DOTNET_ROOT/dotnet" exec "$compiler" -nologo -noconfig -nostdlib -optimize+ -deterministic \
        -r:"$mono/mscorlib.dll" -r:"$mono/System.dll" -r:"$mono/System.Core.dll" -out:"${source%.cs}.exe" "$source"
done
