# shellcheck shell=bash
# Sourced by each install script. Sourcing it also puts the installed tools first on PATH.

export K12_TOOLS=${K12_TOOLS:-$HOME/.cache/k12-tools}
export PATH=$K12_TOOLS/bin:$K12_TOOLS/rust/bin:$K12_TOOLS/python/bin:$PATH
mkdir -p "$K12_TOOLS/bin"

# Installs those of the named Debian packages that are missing.
apt_install() {
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends -o Dpkg::Options::=--force-unsafe-io \
        "${missing[@]}" >/dev/null
}

# conda_create FOLDER ARG...: has micromamba install from conda-forge in $K12_TOOLS/FOLDER, once for these arguments.
conda_create() {
    local prefix=$K12_TOOLS/$1
    shift
    [[ $(cat "$prefix/.packages" 2>/dev/null) == "$*" ]] && return
    rm -rf "$prefix"
    micromamba create -q -y -p "$prefix" -c conda-forge "$@"
    echo "$*" >"$prefix/.packages"
}

# conda_install FOLDER PACKAGE...: the same, without the packages' dependencies.
conda_install() { conda_create "$1" --no-deps "${@:2}"; }
