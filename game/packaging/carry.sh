# shellcheck shell=bash
# For the packages that carry their fonts and libraries. Each function adds to a folder of assets.

# carry_licence ASSETS PACKAGE
carry_licence() {
    mkdir -p "$1/licences"
    cp "/usr/share/doc/$2/copyright" "$1/licences/$2.txt"
    dpkg-query -W -f '\nThis copy is from the Debian package ${Package} ${Version}, whose source package is ${source:Package}.\n' \
        "$2" >>"$1/licences/$2.txt"
}

# Debian's notices leave out the licences that it keeps in one place.
# carry_common_licences ASSETS
carry_common_licences() {
    local name
    grep -ohE 'common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "$1"/licences/* | sort -u | while read -r name; do
        [[ ! -f /usr/share/$name ]] || cp "/usr/share/$name" "$1/licences/${name#*/}.txt"
    done
}

# carry_fonts ASSETS
carry_fonts() {
    mkdir -p "$1/fonts"
    cp /usr/share/fonts/truetype/quicksand/Quicksand-Medium.ttf "$1/fonts/regular.ttf"
    cp /usr/share/fonts/truetype/quicksand/Quicksand-Bold.ttf "$1/fonts/bold.ttf"
    cp /usr/share/fonts/truetype/wqy/wqy-microhei.ttc "$1/fonts/fallback.ttf"
    carry_licence "$1" fonts-quicksand
    carry_licence "$1" fonts-wqy-microhei
}

# version_in BUILD_FOLDER
version_in() {
    sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$1/CMakeCache.txt"
}
