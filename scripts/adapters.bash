# Reads the opening comments of the adapters in impl/*/libraries/, whose lines are ` * KEY: VALUE`.

# adapter_value FILE KEY
adapter_value() {
    sed -n -e "s/^ \* $2: *//p" -e '/\*\//q' "$1"
}

# adapter_flags FILE: what its library needs for compiling.
adapter_flags() {
    local modules
    read -ra modules <<<"$(adapter_value "$1" pkg-config)"
    ((${#modules[@]} == 0)) || pkg-config --silence-errors --cflags "${modules[@]}"
}

# adapter_is_usable FILE: whether the compiler finds its library's header. A standard library names none.
adapter_is_usable() {
    local header flags
    header=$(adapter_value "$1" header)
    flags=$(adapter_flags "$1") || return
    # shellcheck disable=SC2086 # these are lists of words
    [[ -z $header ]] || printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$header" |
        ${CXX:-c++} ${CXXFLAGS:-} $flags -E -x c++ - &>/dev/null
}
