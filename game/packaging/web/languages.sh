# shellcheck shell=bash
# Gives the site its languages. The caller has cut_font().

# text_of CODE SECTION KEY prints one text as it is written, with its quotes.
text_of() {
    sed -n "/^\[$2\]/,/^$/s/^$3 = //p" "assets/languages/$1.toml"
}

language_codes() {
    basename -s .toml assets/languages/*.toml
}

# add_languages FOLDER writes each language's file there, and catalogue.js, which lists them with their fonts.
add_languages() {
    local code names letters font
    names=$(for code in $(language_codes); do text_of "$code" language name; done)
    mkdir "$1/languages"
    {
        echo "export const languages = {"
        for code in $(language_codes); do
            # Any host knows this ending for text, and so compresses it.
            cp "build/web/languages/$code.packed" "$1/languages/$code.txt"
            letters=$(cat "$1/languages/$code.txt" - <<<"$names" | tr -d '\0-\177')
            font=$(cut_font interface woff2 --text="$letters")
            echo "\"$code\": { name: $(text_of "$code" language name), font: \"$font\" },"
        done
        echo "};"
        echo "export const english = {"
        sed -n '/^\[page\]/,/^$/s/^\([A-Za-z]*\) = \(.*\)/\1: \2,/p' assets/languages/en.toml
        echo "};"
    } >"$1/catalogue.js"
}

# in_every_language KEY prints a text of [page] as one line of HTML, English first, for a page that has no script.
in_every_language() {
    local code text
    for code in en $(language_codes | grep -vx en); do
        text=$(text_of "$code" page "$1" | sed 's/^"//; s/"$//; s/\\u00A0/ /gi; s/\\"/"/g')
        printf '<span lang="%s">%s<br /></span>' "$code" "$text"
    done
}
