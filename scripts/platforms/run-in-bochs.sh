#!/usr/bin/env bash
# Usage: K12_KERNEL=path/to/vmlinuz scripts/platforms/run-in-bochs.sh <COMMANDS
#
# Executes AVX-512 on any host, which qemu cannot. Each line of the input is a program's path and its
# arguments. It boots Linux on Bochs's Skylake-X, once since that is slow, with the programs in its
# initial RAM disk, and stops at the first that fails. Variables named K12_* and PROPTEST_* go along.
set -euo pipefail

readonly TIME_LIMIT=${K12_BOCHS_SECONDS:-900}
[[ -f ${K12_KERNEL:-} ]] || { echo "K12_KERNEL must name an x86-64 Linux kernel" >&2; exit 2; }
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Fills $work/guest with the programs, a shell, their libraries, and a first process.
write_guest() {
    local guest=$work/guest name library program arguments commands=
    install -D "$(command -v busybox)" "$guest/bin/busybox"
    while read -r program arguments; do
        install -s "$program" "$guest/bin/"
        commands+="/bin/${program##*/} $arguments && "
    done
    [[ $commands ]] || { echo "there is no program to run" >&2; exit 1; }
    for library in $(ldd "$guest"/bin/* | awk '/^\t/ { for (i = 1; i <= NF; i++) if ($i ~ /^\//) print $i }'); do
        install -D "$library" "$guest$library"
    done
    {
        echo '#!/bin/busybox sh'
        for name in "${!K12_@}" "${!PROPTEST_@}"; do echo "export $name=${!name@Q}"; done
        echo "$commands :"
        echo 'echo "the last program exited with $?"'
        # Setting the port's speed waits until the last byte has been sent.
        echo '/bin/busybox stty 115200; /bin/busybox poweroff -f'
    } >"$guest/init"
    chmod +x "$guest/init"
}

write_boot_disc() {
    local disc=$work/disc
    mkdir "$disc"
    cp /usr/lib/ISOLINUX/isolinux.bin /usr/lib/syslinux/modules/bios/ldlinux.c32 "$disc"
    cp "$K12_KERNEL" "$disc/kernel"
    (cd "$work/guest" && find . | cpio --create --format=newc --quiet >"$disc/guest")
    # Linux turns AVX off unless it is kept from the compact XSAVE forms, which Bochs gets wrong.
    cat >"$disc/isolinux.cfg" <<END
DEFAULT linux
LABEL linux
KERNEL /kernel
INITRD /guest
APPEND console=ttyS0,115200 loglevel=1 clearcpuid=xsavec,xsaves mitigations=off cryptomgr.notests
END
    genisoimage -quiet -b isolinux.bin -no-emul-boot -boot-info-table -boot-load-size 4 \
        -o "$work/disc.iso" "$disc"
}

boot() (
    cd "$work"
    touch console
    # Debian's Bochs opens in its debugger, and its exit status says nothing about the guest.
    printf '%s\n' continue quit >commands
    TERM=dumb timeout --foreground --signal=KILL "$TIME_LIMIT" bochs -q -f /dev/null -rc commands \
        'cpu: model=corei7_skylake_x, ips=50000000' \
        'memory: guest=512, host=512' \
        'romimage: file=/usr/share/bochs/BIOS-bochs-latest, options=fastboot' \
        'vgaromimage: file=/usr/share/vgabios/vgabios.bin' \
        'ata0-master: type=cdrom, status=inserted, path=disc.iso' 'boot: cdrom' \
        'com1: enabled=1, mode=file, dev=console' \
        'display_library: term' 'sound: driver=dummy' 'speaker: enabled=0' \
        'panic: action=fatal' 'log: log' </dev/null >screen 2>&1 || true
)

write_guest
write_boot_disc
boot
tr -d '\r' <"$work/console" | tee "$work/output"
status=$(sed -n 's/.*the last program exited with \([0-9]*\)$/\1/p' "$work/output")
if [[ -z $status ]]; then
    echo "the guest crashed, or did not finish in $TIME_LIMIT s. Bochs's last words:" >&2
    tail -n 5 "$work/screen" "$work/log" >&2
    exit 1
fi
exit "$status"
