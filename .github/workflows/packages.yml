name: Packages

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        # An old Ubuntu, since a build runs only on a C library as new as its own.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"

      - name: Install Inno Setup
        if: runner.os == 'Windows'
        run: choco upgrade innosetup --yes --no-progress

      - name: Build the packages
        run: python packaging/launch.py package

      - name: Smoke-test the .deb and the archive
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends xvfb xauth ./dist/packages/*.deb
          mkdir 牌桌 && tar -xf dist/packages/*.tar.gz -C 牌桌
          export LANGUAGE=zh_CN
          xvfb-run -a -s "-screen 0 1920x1200x24" paizhuo --smoke-test smoke/installed
          xvfb-run -a -s "-screen 0 1920x1200x24" 牌桌/paizhuo/paizhuo --smoke-test smoke/portable

      - name: Smoke-test the installer and the zip
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          # A windowed program is not waited for, and has no output unless that is redirected.
          function Invoke-Windowed($program, $arguments) {
            $process = Start-Process $program $arguments -Wait -PassThru `
              -RedirectStandardOutput out.txt -RedirectStandardError err.txt
            Get-Content out.txt, err.txt
            if ($process.ExitCode) { throw "$program failed with $($process.ExitCode)" }
          }
          $setup = (Get-Item dist/packages/*-setup.exe).FullName
          Invoke-Windowed $setup "/VERYSILENT /SUPPRESSMSGBOXES /DIR=`"$PWD\installed`""
          Invoke-Windowed "$PWD\installed\paizhuo.exe" "--smoke-test smoke\installed"
          Expand-Archive (Get-Item dist/packages/*.zip).FullName 牌桌
          Invoke-Windowed "$PWD\牌桌\paizhuo\paizhuo.exe" "--smoke-test smoke\portable"

      - name: Smoke-test the disk image
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/packages/*.dmg -mountpoint image -nobrowse
          ditto image/Paizhuo.app installed/Paizhuo.app
          hdiutil detach image
          codesign --verify --deep --strict installed/Paizhuo.app
          plutil -extract NSBonjourServices.0 raw installed/Paizhuo.app/Contents/Info.plist
          installed/Paizhuo.app/Contents/MacOS/paizhuo --smoke-test "$PWD/smoke/installed"

      - uses: actions/upload-artifact@v4
        with:
          name: packages-${{ runner.os }}
          path: dist/packages
          compression-level: 0

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: screenshots-${{ runner.os }}
          path: smoke
