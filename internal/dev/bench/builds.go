//go:build cgo && unix

package main

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

var (
	released         = flag.String("released", "", "the path of the last release's OpenCV build")
	releasedPortable = flag.String("released-portable", "", "the path of its portable build")
	portable         = flag.String("portable", "CGO_ENABLED=0", "the environment of a portable release build")
)

// build makes the programs: setcv, decode and portable.
func (b *bench) build() error {
	for _, args := range [][]string{
		{"go", "build", "-tags", "nodynamic", "-o", b.folder, "./cmd/setcv", "./internal/dev/bench/decode"},
		append(strings.Fields("env "+*portable), "go", "build", "-tags", "nodynamic", "-o", filepath.Join(b.folder, "portable"), "./cmd/setcv"),
	} {
		command := exec.Command(args[0], args[1:]...)
		command.Stderr = os.Stderr
		if err := command.Run(); err != nil {
			return fmt.Errorf("%s: %w", command, err)
		}
	}
	return nil
}

// againstRelease holds each build against the same build of the last release, where that is given.
func (b *bench) againstRelease() error {
	for _, pair := range [][3]string{{"OpenCV", "setcv", *released}, {"Portable", "portable", *releasedPortable}} {
		if pair[2] == "" {
			continue
		}
		release, err := filepath.Abs(pair[2])
		if err != nil {
			return err
		}
		name := pair[0] + " build against the release, "
		if err := compare(name+"all photos", "ms CPU", 3, b.solve(cpu, pair[1], b.photos...), b.solve(cpu, release, b.photos...)); err != nil {
			return err
		}
		if err := compare(name+"peak memory", "MB", 3, b.solve(peak, pair[1], b.photos...), b.solve(peak, release, b.photos...)); err != nil {
			return err
		}
	}
	return nil
}

// portableBuild holds the portable build against the OpenCV build.
func (b *bench) portableBuild() error {
	const sample = "testdata/table.jpg"
	if err := compare("All photos, portable against OpenCV", "ms CPU", 1, b.solve(cpu, "portable", b.photos...), b.solve(cpu, "setcv", b.photos...)); err != nil {
		return err
	}
	return compare("One run on "+sample+", portable against OpenCV", "ms", 11, b.solve(wall, "portable", sample), b.solve(wall, "setcv", sample))
}
