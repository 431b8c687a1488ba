package main

import (
	"bufio"
	"bytes"
	"io"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/spf13/cobra"

	"github.com/setcv/setcv/internal/app/serve"
	"github.com/setcv/setcv/internal/dev/testenv"
)

// pageAddress waits for a server's first line, and drops the rest of its output.
func pageAddress(tb testing.TB, output io.Reader) string {
	tb.Helper()
	lines := bufio.NewReader(output)
	line, err := lines.ReadString('\n')
	address := regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(line)
	if address == "" {
		tb.Fatalf("the server said %q, %v", line, err)
	}
	go func() { _, _ = io.Copy(io.Discard, lines) }()
	return address
}

func postPhoto(address string, photo []byte) (status int, body []byte, err error) {
	response, err := http.Post(address+"api/solve", "image/jpeg", bytes.NewReader(photo))
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	body, err = io.ReadAll(response.Body)
	return response.StatusCode, body, err
}

func TestServeAnswersAsSolveDoesUntilSIGTERM(t *testing.T) {
	testenv.Signals(t)
	output, stdout := io.Pipe()
	status := make(chan int)
	go func() { status <- run(t.Context(), []string{"serve", "--addr", ":0"}, nil, stdout, stdout) }()
	_, got, err := postPhoto(pageAddress(t, output), samplePhotos["table.jpg"]())
	if want := exits(t, 0, "solve", "--json", "-").stdout; err != nil || string(got) != want {
		t.Errorf("got %s, %v\nwant %s", got, err, want)
	}
	self, err := os.FindProcess(os.Getpid())
	if err != nil || self.Signal(syscall.SIGTERM) != nil {
		t.Fatal("cannot send the signal", err)
	}
	if got := <-status; got != 0 {
		t.Errorf("exit %d", got)
	}
}

func TestServeShowsPhonesAQRCode(t *testing.T) {
	var out strings.Builder
	l := &serve.Listener{Page: url.URL{Scheme: "https", Host: "192.168.1.20:8181", Path: "/"}, Token: "T", TokenFile: "kept.token", Fingerprint: "AB CD"}
	if err := invite(&out, l); err != nil {
		t.Fatal(err)
	}
	const address = "https://192.168.1.20:8181/?token=T"
	transcript{t: t, stdout: out.String()}.says("█ ▄▄▄▄▄ █", address, "AB CD", "30 days", "delete kept.token", address+"#tables").omits("\x1b")
}

func TestTLSIsLeftToTheAddressUnlessItIsGiven(t *testing.T) {
	for flag, want := range map[string]string{"--lan": "<nil>", "--tls": "true", "--tls=false": "false"} {
		var f networkFlags
		cmd := new(cobra.Command)
		f.addTo(cmd)
		got, err := "<nil>", cmd.ParseFlags([]string{flag})
		if secure := f.of(cmd).TLS; secure != nil {
			got = strconv.FormatBool(*secure)
		}
		if err != nil || got != want {
			t.Errorf("%s: got %s, %v", flag, got, err)
		}
	}
}
