#!/bin/sh
# The work is done in Python, by umpire/launcher in the wheel. This only gets that Python.
stop() {
  printf '\n%s\n' "$@"
  exit 1
}

cd "$(dirname "$0")/files" 2>/dev/null && [ -r @WHEEL@ ] ||
  stop "Umpire cannot read the folder called files, which must be beside this one." \
    "Unpack the whole zip and keep its contents together. If macOS asked whether Terminal may use the folder, allow it."

programs="$HOME/Library/Application Support/umpire-program"
environment="$programs/@BUILD@"

get_uv() {
  command -v uv >/dev/null && return
  # Asking macOS's own python3 for its version would offer to install Xcode.
  export UV_PYTHON_PREFERENCE=only-managed UV_PYTHON_INSTALL_DIR="$programs/python" UV_CACHE_DIR="$programs/cache"
  PATH="$programs:$PATH"
  [ -x "$programs/uv" ] && return
  # Fetched aside and then moved, in case a second double click is fetching it too.
  curl --location --silent --show-error --fail https://astral.sh/uv/@UV@/install.sh |
    UV_UNMANAGED_INSTALL="$programs/download-$$" sh
  [ -x "$programs/download-$$/uv" ] && mv "$programs/download-$$/uv" "$programs/uv" && rm -r "$programs/download-$$"
}

if ! [ -f "$environment/installed" ] || ! [ -x "$environment/bin/python" ]; then
  echo "Setting Umpire up. This needs the internet and a few minutes, the first time only."
  get_uv && PYTHONPATH=@WHEEL@ uv run --no-project --python @PYTHON@ python -m umpire.launcher.install "$environment" ||
    stop "Umpire could not be set up. Check that this computer is on the internet, then double-click again."
fi

# macOS allows 256 open files, and each phone may open six connections.
ulimit -n 4096 2>/dev/null
cd && "$environment/bin/python" -P -m umpire.launcher @COMMAND@ "$@" ||
  stop "Umpire stopped for the reason above. Your data is kept."
