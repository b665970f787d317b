#!/bin/sh
# Checks that this machine can build Trébol, and installs the system packages that it lacks.
set -eu

go_needed=1.26
debian_packages="gcc libc6-dev pkg-config libgl1-mesa-dev xorg-dev libxkbcommon-dev"

say() { printf '%s\n' "$*" >&2; }
fail() { say "$*"; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }

check_go() {
  has go || fail "Trébol needs Go $go_needed or later, and no go is on the PATH. Get it from https://go.dev/dl/."
  found=$(go env GOVERSION | sed 's/^[^0-9]*\([0-9]*\.[0-9]*\).*/\1/')
  oldest=$(printf '%s\n%s\n' "$found" "$go_needed" | sort -t. -k1,1n -k2,2n | head -n 1)
  [ "$oldest" = "$go_needed" ] || fail "Trébol needs Go $go_needed or later, and this is Go $found. Get it from https://go.dev/dl/."
}

as_root() {
  if [ "$(id -u)" -eq 0 ]; then
    "$@"
  elif has sudo; then
    sudo "$@"
  else
    fail "There is no sudo here. As root, run: apt-get install$missing"
  fi
}

install_missing() {
  missing=
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
  done
  [ -n "$missing" ] || return 0
  say "Installing$missing"
  as_root apt-get update -qq || say "The package lists could not be updated; trying with those at hand."
  # shellcheck disable=SC2086 # a list of names
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $missing
}

check_go
case $(uname -s) in
  Darwin)
    say "macOS needs the Xcode command line tools: xcode-select --install"
    xcode-select -p >/dev/null 2>&1 || fail "They are not installed yet."
    ;;
  MINGW* | MSYS* | CYGWIN*)
    say "Windows needs a 64-bit gcc on the PATH. In MSYS2: pacman -S mingw-w64-ucrt-x86_64-gcc"
    has gcc || fail "There is no gcc on the PATH yet."
    ;;
  *)
    if has apt-get && has dpkg-query; then
      # Any arguments are further packages to install.
      # shellcheck disable=SC2086 # a list of names
      install_missing $debian_packages "$@"
    else
      say "This system has no apt. Trébol needs gcc, pkg-config and the headers of OpenGL, X11 and xkbcommon."
      { has gcc && has pkg-config && pkg-config --exists gl x11 xcursor xrandr xinerama xi xxf86vm; } || fail "Some of them are missing."
    fi
    ;;
esac
say "Ready. The first build compiles the window system and SQLite, which takes several minutes; later ones take seconds."
