"$tools/cbindgen-$cbindgen_version/bin/cbindgen" --quiet capi | diff capi/noughts.h - ||
  fail "the header is stale: cbindgen capi -o capi/noughts.h"

cargo build --release --package noughts-capi
with_rust "$cross_version" cargo build --release --package noughts-capi --target wasm32-unknown-unknown
export LD_LIBRARY_PATH=$root/target/release

strict=(-Wall -Wextra -Wpedantic -Werror -I capi)
gcc -std=c99 "${strict[@]}" capi/hosts/host.c target/release/libnoughts_capi.a -o "$scratch/c-static"
g++ -std=c++11 "${strict[@]}" -x c++ capi/hosts/host.c -L target/release -lnoughts_capi -o "$scratch/cpp-shared"
for host in c-static cpp-shared; do
  valgrind --quiet --error-exitcode=1 --leak-check=full "$scratch/$host"
done

gcc -std=c99 "${strict[@]}" .ci/probes/no-memory.c target/release/libnoughts_capi.a -o "$scratch/no-memory"
# One game of 4,096² fits in this many KB, and two do not.
(ulimit -v 180000 && "$scratch/no-memory")

functions() {
  grep -oP 'noughts_\w+(?=\()' "$1" | sort -u
}
diff <(functions capi/noughts.h) <(functions capi/Noughts.cs) || fail "Noughts.cs must declare every function"
csharp() {
  mcs -warnaserror -warn:4 -out:"$scratch/program.exe" capi/Noughts.cs "$@"
}
csharp -optimize capi/hosts/Race.cs
mono "$scratch/program.exe"
csharp capi/hosts/Host.cs
mono "$scratch/program.exe" | grep '^XWon on cells'
python3 -c 'import json, sys; [print(game["json"], game["board"], sep="\t") for game in map(json.loads, sys.stdin)]' \
  <tests/stored/games-2.jsonl | cat - capi/hosts/saved-games-3.tsv >"$scratch/games.tsv"
csharp -r:System.Runtime.Serialization capi/hosts/Tests.cs
mono "$scratch/program.exe" "$scratch/games.tsv"

mkdir "$scratch/dotnet"
cat >"$scratch/dotnet/Tests.csproj" <<END
<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net6.0</TargetFramework>
    <UseAppHost>false</UseAppHost>
    <TreatWarningsAsErrors>true</TreatWarningsAsErrors>
    <RestoreSources>.</RestoreSources>
  </PropertyGroup>
  <ItemGroup><Compile Include="$root/capi/Noughts.cs;$root/capi/hosts/Tests.cs" /></ItemGroup>
</Project>
END
dotnet() {
  env -u LD_LIBRARY_PATH DOTNET_CLI_HOME="$scratch" DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 \
    DOTNET_GENERATE_ASPNET_CERTIFICATE=false DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 "$tools/dotnet/lib/dotnet/dotnet" "$@"
}
dotnet build --verbosity quiet -p:UseSharedCompilation=false --output "$scratch/dotnet/out" "$scratch/dotnet"
dotnet "$scratch/dotnet/out/Tests.dll" "$scratch/games.tsv" "$root/target/release/libnoughts_capi.so"

node capi/hosts/host.mjs "target/rust-$cross_version/wasm32-unknown-unknown/release/noughts_capi.wasm"

XDG_DATA_HOME=$root/target xvfb-run --auto-servernum timeout 120 bash .ci/probes/play-love.sh
