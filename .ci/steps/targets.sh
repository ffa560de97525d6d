# Other CPUs. The batch tests check that the kernels found are the ones that the CPU has.

export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu"
arm=(--target aarch64-unknown-linux-gnu)
with_rust "$cross_version" cargo clippy "${arm[@]}" --features search,serde,ultimate -- -D warnings
# Emulation is slow, so it runs the tests that reach code which differs between CPUs.
per_cpu=(--test batch --test classic --test legality --test playout)
with_rust "$cross_version" cargo test --quiet "${arm[@]}" "${per_cpu[@]}" --test game

CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER="qemu-x86_64 -cpu Nehalem" \
  cargo test --quiet --all-features "${per_cpu[@]}"

export RUSTC_BOOTSTRAP=1 RUSTFLAGS="-D warnings"
for target in thumbv6m-none-eabi x86_64-unknown-none; do
  for features in "" book,serde,ultimate; do
    with_rust "$cross_version" cargo build -Zbuild-std=core --target $target --no-default-features --features "$features"
  done
done
with_rust "$cross_version" cargo build -Zbuild-std=core,alloc --target thumbv6m-none-eabi --features search,serde
