# Completion of cranebench for bash. The program answers from its own tables, and where it has nothing to offer,
# bash completes the names of files.
_cranebench() {
    mapfile -t COMPREPLY < <("${1/#\~/$HOME}" --complete "${COMP_WORDS[@]:1:COMP_CWORD-1}" "$2" 2>/dev/null)
}
complete -o default -F _cranebench cranebench
