// Command runtests is "go test" that ends by listing the tests that were skipped, and why.
// Its arguments go to "go test".
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"maps"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
)

func main() {
	log.SetFlags(0)
	command := exec.Command("go", append([]string{"test", "-json"}, os.Args[1:]...)...)
	command.Stderr = os.Stderr
	events, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		log.Fatal(err)
	}
	if err := summarize(os.Stdout, events); err != nil {
		log.Fatal(err)
	}
	if err := command.Wait(); err != nil {
		log.Fatal("FAIL: go test: ", err)
	}
}

// event is a line of "go test -json". One with no Test is about the whole package.
type event struct{ Action, Package, Test, Output string }

// summarize prints each package's result, the output of the tests that did not pass, and then the skipped tests.
func summarize(out io.Writer, events io.Reader) error {
	output := map[string][]event{}   // by package, of the tests that have not passed or been skipped
	skipped := map[string][]string{} // by reason
	for decoder := json.NewDecoder(events); ; {
		var e event
		if err := decoder.Decode(&e); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		sameTest := func(line event) bool { return line.Test == e.Test }
		switch lines := output[e.Package]; {
		case e.Action == "build-output":
			fmt.Fprint(out, e.Output)
		case e.Action == "output" && e.Output != "PASS\n" && !strings.HasPrefix(e.Output, "=== "):
			output[e.Package] = append(lines, e)
		case e.Test == "" && (e.Action == "pass" || e.Action == "fail"):
			for _, line := range lines {
				fmt.Fprint(out, line.Output)
			}
		case e.Test != "" && e.Action == "skip":
			reason := reasonOf(e.Test, lines)
			test, _, _ := strings.Cut(e.Test, "/")
			skipped[reason] = append(skipped[reason], path.Base(e.Package)+"."+test)
			output[e.Package] = slices.DeleteFunc(lines, sameTest)
		case e.Action == "pass":
			output[e.Package] = slices.DeleteFunc(lines, sameTest)
		}
	}
	for _, reason := range slices.Sorted(maps.Keys(skipped)) {
		tests := slices.Compact(slices.Sorted(slices.Values(skipped[reason])))
		fmt.Fprintf(out, "\nSKIPPED, since each %s:\n    %s\n", reason, strings.Join(tests, "\n    "))
	}
	return nil
}

// reasonOf returns the last thing that a skipped test logged, without its file and line.
func reasonOf(test string, lines []event) string {
	for _, line := range slices.Backward(lines) {
		if _, reason, logged := strings.Cut(line.Output, ": "); line.Test == test && logged && !strings.Contains(line.Output, "--- SKIP") {
			return strings.TrimSpace(reason)
		}
	}
	return "gives no reason"
}
