//go:build cgo && unix

package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"time"
)

// cost is what one process took.
type cost struct{ wallMS, cpuMS, peakMB float64 }

func wall(c cost) float64 { return c.wallMS }
func cpu(c cost) float64  { return c.cpuMS }
func peak(c cost) float64 { return c.peakMB }

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// process returns a measurement of one of the programs that were built, or of one that has an absolute path.
func (b *bench) process(figure func(cost) float64, program string, args ...string) func() (float64, error) {
	if !filepath.IsAbs(program) {
		program = filepath.Join(b.folder, program)
	}
	return func() (float64, error) {
		command, start := exec.Command(program, args...), time.Now()
		if err := command.Run(); err != nil {
			return 0, err
		}
		state := command.ProcessState
		kilobytes := state.SysUsage().(*syscall.Rusage).Maxrss
		return figure(cost{milliseconds(time.Since(start)), milliseconds(state.UserTime() + state.SystemTime()), float64(kilobytes) * 1024 / 1e6}), nil
	}
}

func (b *bench) solve(figure func(cost) float64, program string, files ...string) func() (float64, error) {
	return b.process(figure, program, append([]string{"solve", "--json"}, files...)...)
}

func (b *bench) onePhoto() error {
	if err := compare("A 12 MP photo, whole process, against decoding", "ms", 11, b.solve(wall, "setcv", b.photos[0]), b.process(wall, "decode", b.photos[0])); err != nil {
		return err
	}
	for _, flags := range [][]string{{"--json"}, {"-o", filepath.Join(b.folder, "overlay.jpg")}} {
		megabytes, err := b.process(peak, "setcv", append([]string{"solve", b.photos[0]}, flags...)...)()
		if err != nil {
			return err
		}
		fmt.Printf("%-56s %8.1f MB\n", "Its peak memory with "+flags[0], megabytes)
	}
	return nil
}

func (b *bench) allPhotos() error {
	name := fmt.Sprintf("%d photos in one call, against decoding", len(b.photos))
	return compare(name, "ms CPU", 3, b.solve(cpu, "setcv", b.photos...), b.process(cpu, "decode", b.photos...))
}

func (b *bench) manyFiles() error {
	files := []string{"testdata/table.jpg"}
	return compare("Peak memory, 1,000 files against 100", "MB", 1, b.solve(peak, "setcv", slices.Repeat(files, 1000)...), b.solve(peak, "setcv", slices.Repeat(files, 100)...))
}
