#!/bin/sh
# Rebuilds System.Private.CoreLib.dll and its stamp. Needs a .NET 10 SDK at DOTNET_ROOT.
set -eu
export LC_ALL=C
cd "$(dirname "$0")"
expanded=$(mktemp -d)
trap 'rm -r "$expanded"' EXIT

for template in */*.cs.in; do
    awk -v stem="$expanded/$(dirname "$template")-$(basename "$template" .cs.in)" -f expand.awk "$template"
done

compiler=$(find "${DOTNET_ROOT:?set it to a .NET 10 SDK}"/sdk -name csc.dll | sort | tail -n 1)
# The warnings are about what only the VM reads, writes or implements, unpaired operators, the order of a
# partial struct's fields, and parameters that both a class and its base keep.
"$DOTNET_ROOT/dotnet" exec "$compiler" -nologo -noconfig -nostdlib -optimize+ -deterministic -unsafe \
    -langversion:14 -runtimemetadataversion:v4.0.30319 -target:library -warnaserror \
    -nowarn:169,282,465,626,649,660,661,824,8500,9107,9216 \
    -out:"$expanded/System.Private.CoreLib.dll" ./*.cs ./*/*.cs "$expanded"/*.cs
cp "$expanded/System.Private.CoreLib.dll" .

find . -type f ! -name '*.md' ! -name '*.cksum' | sort | xargs cksum >sources.cksum
