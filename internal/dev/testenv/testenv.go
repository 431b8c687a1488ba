// Package testenv gives tests the outside programs that they need.
package testenv

import (
	"os"
	"os/exec"
	"runtime"
	"testing"
)

// Lacks skips a test for want of something, or fails it if SETCV_TEST_ALL is set.
func Lacks(tb testing.TB, what string) {
	tb.Helper()
	if os.Getenv("SETCV_TEST_ALL") != "" {
		tb.Fatalf("SETCV_TEST_ALL is set, and this test needs %s", what)
	}
	tb.Skipf("needs %s", what)
}

// Shared returns the folder of labelled real pictures that SETCV_PHOTOS names.
// They are other people's and no part of the project, so without it the test is skipped.
func Shared(tb testing.TB) string {
	tb.Helper()
	folder := os.Getenv("SETCV_PHOTOS")
	if folder == "" {
		tb.Skip("needs a folder of labelled real pictures, named by SETCV_PHOTOS")
	}
	return folder
}

// Program returns the path of a program, or ends the test as Lacks does.
func Program(tb testing.TB, name string) string {
	tb.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		Lacks(tb, name)
	}
	return path
}

// Run runs a program in a folder and returns its output. The test fails if the program does.
func Run(tb testing.TB, folder, name string, args ...string) string {
	tb.Helper()
	command := exec.CommandContext(tb.Context(), Program(tb, name), args...)
	command.Dir = folder
	output, err := command.CombinedOutput()
	if err != nil {
		tb.Fatalf("%s %q: %v\n%s", name, args, err, output)
	}
	return string(output)
}

// Signals skips a test that sends a process a signal other than kill, which Windows cannot.
func Signals(tb testing.TB) {
	tb.Helper()
	if runtime.GOOS == "windows" {
		tb.Skip("needs Unix signals")
	}
}
