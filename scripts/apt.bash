# What scripts/setup and scripts/install-libraries share: telling the distribution, and running apt-get as root.

root=${SETUP_ROOT:-} # the tests' stand-in for /
sudo=()
(($(id -u) == 0)) || sudo=(sudo)
as_root=${sudo[*]:+sudo }

stop() {
    printf '%s\n' "$@" >&2
    exit 2
}

distribution_family() {
    local ID='' ID_LIKE=''
    # shellcheck source=/dev/null
    [[ ! -r $root/etc/os-release ]] || source "$root/etc/os-release"
    case " $ID $ID_LIKE " in
    *" debian "* | *" ubuntu "*) echo debian ;;
    *" fedora "*) echo fedora ;;
    *" arch "*) echo arch ;;
    *) echo other ;;
    esac
}

# install_command WORDS: what a user would type to install them.
install_command() {
    echo "  ${as_root}apt-get update && ${as_root}apt-get install --no-install-recommends $1"
}

apt_get() {
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120 "$@" </dev/null >/dev/null
}

# begin_installing COMMAND: gets leave to install and fetches the package lists, or else stops and shows the command.
begin_installing() {
    local reply
    [[ ${NO_INSTALL:-0} == 0 ]] || stop "Install them with:" "$1"
    if ((${#sudo[@]} > 0)); then
        command -v sudo >/dev/null || stop "There is no sudo here. As root, type:" "${1//sudo /}"
        if [[ -t 0 ]]; then
            read -rp "Install them with sudo apt-get? [Y/n] " reply || reply=no
            [[ ${reply:-y} == [Yy]* ]] || stop "Nothing was installed. To do it yourself:" "$1"
        else
            sudo+=(--non-interactive)
        fi
    fi
    echo "Installing them; this can take a few minutes." >&2
    # One unreachable third-party source fails the update, though the packages may well be there.
    apt_get update || true
}
