#!/usr/bin/env bash
# Installs what scripts/platforms/backends.sh needs. Bochs and a kernel for it are installed only if this
# CPU lacks AVX-512, or if K12_BOCHS is set.
set -euo pipefail
source "$(dirname "$0")/common.sh"
source "$(dirname "$0")/../../scripts/platforms/targets.sh"

apt_install qemu-user
needs_bochs || exit 0

apt_install bochs bochsbios bochs-term vgabios isolinux syslinux-common genisoimage cpio busybox
[[ -f $K12_TOOLS/vmlinuz ]] && exit 0

# Installing the kernel's package would make it this machine's own, so only unpack it.
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
chmod 777 "$folder"
cd "$folder"
package=$(apt-cache depends linux-image-cloud-amd64 | sed -n 's/^ *Depends: //p')
apt-get download -qq "$package"
dpkg-deb --fsys-tarfile "$package"_*.deb | tar -xO --wildcards './boot/vmlinuz-*' >vmlinuz
mv vmlinuz "$K12_TOOLS/vmlinuz"
