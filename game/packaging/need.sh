# shellcheck shell=bash
# Installs what a job of ./run lacks. Without apt, it says how to.

# need PURPOSE DEBIAN_PACKAGE...
need() {
    local -r purpose=$1
    local -a missing=() as_root=()
    local package
    shift
    if ! command -v apt-get >/dev/null; then
        echo "To $purpose, you need your system's counterparts of: $*" >&2
        return
    fi
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    if ((${#missing[@]} > 0)); then
        echo "To $purpose, installing: ${missing[*]}" >&2
        ((EUID == 0)) || as_root=(sudo)
        # One unreachable source should not stop an install that does not need it.
        "${as_root[@]}" apt-get update -qq >&2 || true
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
    fi
}

# packages_for "JOB..." COLUMN
packages_for() {
    awk -v jobs=" $1 " -v column="$2" 'index(jobs, " " $1 " ") && $column != "-" { print $column }' \
        "${BASH_SOURCE[0]%/*}/packages.txt"
}

# need_listed PURPOSE JOB...
need_listed() {
    local -a names=() missing=() from_users=()
    local name
    if command -v apt-get >/dev/null || ! { command -v dnf || command -v pacman; } >/dev/null; then
        mapfile -t names < <(packages_for "${*:2}" 2)
        need "$1" "${names[@]}"
    elif command -v dnf >/dev/null; then
        for name in $(packages_for "${*:2}" 3); do
            rpm -q --whatprovides "$name" >/dev/null 2>&1 || missing+=("$name")
        done
        ((${#missing[@]} == 0)) || echo "To $1, run: sudo dnf install ${missing[*]}" >&2
    else
        for name in $(packages_for "${*:2}" 4); do
            if pacman -T "${name#aur/}" >/dev/null; then
                continue
            elif [[ $name == aur/* ]]; then
                from_users+=("${name#aur/}")
            else
                missing+=("$name")
            fi
        done
        ((${#missing[@]} == 0)) || echo "To $1, run: sudo pacman -S --needed ${missing[*]}" >&2
        ((${#from_users[@]} == 0)) || echo "To $1, install from the AUR: ${from_users[*]}" >&2
    fi
}
