# shellcheck shell=bash
# Completion for cambium-cli. The commands, options and choices come from its own help.

_cambium_cli() {
    local current=$2 previous=$3 words=
    if ((COMP_CWORD == 1)); then
        words="--help --version $("$1" --help | sed -n 's/^  \([a-z]\+\) .*/\1/p')"
    elif [[ $current == -* ]]; then
        words=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -n 's/^  \(-h,\)\?\(--[a-z-]*\).*/\2/p')
    elif [[ $previous =~ ^--[a-z-]+$ ]]; then
        words=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null |
            sed -n "s/^  $previous \(TEXT:{\)\?\([a-z0-9_]\+[|,][a-z0-9_|,]*\).*/\2/p" | tr '|,' '  ')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _cambium_cli cambium-cli
