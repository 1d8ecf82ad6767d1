# Sourced by ./run, ./test and .ci/run, which then call `prepare run`, `prepare serve` or `prepare test`.
# Finished steps leave stamps in .venv, so a ready checkout starts no extra process.

root=$(CDPATH='' cd -P -- "${BASH_SOURCE[0]%/*}/.." && pwd)
venv=$root/.venv
dpkg_status=/var/lib/dpkg/status

run_packages=(
    python3 python3-venv ca-certificates
    # OpenGL, with Mesa's software renderer for machines that have no GPU
    libgl1 libegl1 libgl1-mesa-dri libglx-mesa0 libegl-mesa0
    # Qt
    libglib2.0-0 libdbus-1-3 libfontconfig1 fonts-dejavu-core libxkbcommon-x11-0 libxcb-cursor0
    libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-render-util0 libxcb-shape0 libxcb-xinerama0
    # SDL, and what it finds gamepads and the sound server with
    libxcursor1 libxi6 libxrandr2 libxss1 libudev1 libpulse0
)
test_packages=("${run_packages[@]}" xvfb xauth xdotool x11-xkb-utils git postgresql chromium)
# Web export needs npm. Node.js from elsewhere than Debian has it inside, and conflicts with Debian's.
[[ $(type -P npm) ]] || test_packages+=(npm)

say() { printf 'playbench: %s\n' "$*" >&2; }

fail() {
    say "$@"
    exit 1
}

# Stamp $1 was written for this checkout and for the text $2.
stamped() { [[ -f $venv/$1.stamp && $(<"$venv/$1.stamp") == "$root $2" ]]; }

stamp() { printf '%s' "$root $2" >"$venv/$1.stamp"; }

install_packages() {
    [[ -f $dpkg_status ]] || return 0 # other systems bring their own libraries: see the lists above
    local package missing=() as_root=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "installing system packages: ${missing[*]}"
    ((EUID == 0)) || as_root=(sudo)
    local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600)
    "${apt[@]}" update || say "some package lists could not be updated"
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" ||
        fail "could not install them. As root, run: apt-get install ${missing[*]}"
}

install_requirements() {
    say "installing the Python packages in $1 into $venv"
    "$venv/bin/python" -I -m pip install -qq --disable-pip-version-check --no-deps -r "$root/$1" ||
        fail "could not install $1. Check the network connection and try again."
}

make_venv() {
    # Debian's own Python comes first: it is the one that python3-venv completes.
    PATH=/usr/bin:$PATH python3 -I -m venv --clear "$venv" || fail "could not create $venv"
    local site=("$venv"/lib/python3*/site-packages)
    echo ../../../.. >"${site[0]}/playbench.pth"
    install_requirements requirements.txt
}

prepare() {
    local purpose=$1 packages=("${run_packages[@]}") pins extra_pins extra=requirements-service.txt
    [[ $purpose != test ]] || extra=requirements-dev.txt
    [[ $purpose != test ]] || packages=("${test_packages[@]}")
    pins=$(<"$root/requirements.txt")
    extra_pins=$(<"$root/$extra")
    has_venv() { [[ -x $venv/bin/python ]] && stamped venv "$pins"; }
    has_extra() { [[ $purpose == run ]] || stamped "$extra" "$extra_pins"; }
    has_packages() { stamped "$purpose" "${packages[*]}" && [[ $venv/$purpose.stamp -nt $dpkg_status ]]; }

    has_packages && has_venv && has_extra && return
    {
        flock --nonblock 9 || { say "waiting for another set-up to finish" && flock 9; }
        install_packages "${packages[@]}"
        has_venv || make_venv
        if ! has_extra; then
            rm -f "$venv/venv.stamp" # an install that is cut short starts again from nothing
            install_requirements "$extra"
            stamp "$extra" "$extra_pins"
        fi
        stamp venv "$pins"
        stamp "$purpose" "${packages[*]}"
    } 9<"$root" </dev/null >&2
}
