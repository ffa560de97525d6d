# The batch tests on an AVX-512 CPU. QEMU cannot emulate one, so where this machine has none, Bochs
# boots a Linux whose only programs are those tests.

if has_avx512; then
  cargo test --workspace --all-features --test batch -- --nocapture | tee "$scratch/avx512.log"
  grep -q 'kernels: avx512bw' "$scratch/avx512.log" || fail "the AVX-512 kernel did not run"
  exit
fi

mapfile -t tests < <(RUSTFLAGS="-C target-feature=+crt-static" cargo test --no-run --lib --test batch --test grid_batch \
  --target x86_64-unknown-linux-gnu --message-format json | grep -oP '"executable":"\K[^"]+')

mkdir -p "$scratch"/avx512/{initrd,disc}
cd "$scratch/avx512"
for test in "${tests[@]}"; do
  name=$(basename "$test")
  cp "$test" "initrd/${name%-*}"
done
gcc -static -Wall -Werror "$root/.ci/probes/init.c" -o initrd/init
(cd initrd && printf "%s\n" * | cpio --quiet --create --format newc) >disc/initrd
cp "$tools/vmlinuz" disc
# Linux turns AVX off unless it avoids the compacted register save, whose size Bochs misreports.
# When the test ends the kernel panics, and its triple fault stops Bochs.
cat >disc/syslinux.cfg <<END
default vmlinuz initrd=initrd console=ttyS0,115200 quiet clearcpuid=xsavec,xsaves mitigations=off panic=-1 reboot=t
END
mformat -i disc.img -C -t 64 -h 16 -s 63
mcopy -i disc.img disc/* ::
syslinux --install disc.img

cat >bochsrc <<END
cpu: model=corei7_skylake_x, ips=200000000, reset_on_triple_fault=0
megs: 256
ata0-master: type=disk, path=disc.img, mode=flat, cylinders=64, heads=16, spt=63
boot: disk
com1: enabled=1, mode=file, dev=serial.log
display_library: term
speaker: enabled=0
sound: driver=dummy
log: bochs.log
panic: action=fatal
END
echo continue >debugger
TERM=vt100 timeout --signal KILL 1200 bochs -q -f bochsrc -rc debugger </dev/null >screen.log 2>&1 || true

grep -aE '^(test |kernels|ok|thread)' serial.log || tail screen.log bochs.log
grep -aq 'kernels: avx512bw' serial.log || fail "the AVX-512 kernel did not run"
(($(grep -ac 'test result: ok' serial.log) == 3)) || fail "the batch tests fail with AVX-512"
