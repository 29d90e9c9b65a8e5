name: micromamba
description: Puts micromamba on the PATH of a bare Debian container, for the browser's toolchain

runs:
  using: composite
  steps:
    - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates
      shell: bash
    - uses: mamba-org/setup-micromamba@v3
      with:
        init-shell: none
        generate-run-shell: false
        micromamba-binary-path: /usr/local/bin/micromamba
