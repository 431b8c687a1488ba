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
	released = flag.String("released", "HEAD", "the commit of the last release")
	portable = flag.String("portable", "CGO_ENABLED=0", "the environment of a portable release build")
)

// build makes the programs: setcv, decode, portable and released.
func (b *bench) build() error {
	source, archive := filepath.Join(b.folder, "source"), filepath.Join(b.folder, "source.tar")
	for _, args := range [][]string{
		{"go", "build", "-tags", "nodynamic", "-o", b.folder, "./cmd/setcv", "./internal/dev/bench/decode"},
		append(strings.Fields("env "+*portable), "go", "build", "-tags", "nodynamic", "-o", filepath.Join(b.folder, "portable"), "./cmd/setcv"),
		{"git", "archive", "--prefix", "source/", "-o", archive, *released},
		{"tar", "-xf", archive, "-C", b.folder},
		{"go", "build", "-C", source, "-o", filepath.Join(b.folder, "released"), "./cmd/setcv"},
	} {
		command := exec.Command(args[0], args[1:]...)
		command.Stderr = os.Stderr
		if err := command.Run(); err != nil {
			return fmt.Errorf("%s: %w", command, err)
		}
	}
	return nil
}

// otherBuilds holds the last release and the portable build against the GoCV build.
func (b *bench) otherBuilds() error {
	const sample = "testdata/table.jpg"
	ours := b.solve(cpu, "setcv", b.photos...)
	if err := compare("All photos, against the release "+*released, "ms CPU", 3, ours, b.solve(cpu, "released", b.photos...)); err != nil {
		return err
	}
	if err := compare("All photos, portable build against GoCV build", "ms CPU", 3, b.solve(cpu, "portable", b.photos...), ours); err != nil {
		return err
	}
	return compare("One run on "+sample+", portable against GoCV", "ms", 11, b.solve(wall, "portable", sample), b.solve(wall, "setcv", sample))
}
