package serve

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/app/api"
)

func TestAddressDefaultsToLoopback(t *testing.T) {
	for flag, want := range map[string]string{
		"": "127.0.0.1:8181", ":9000": "127.0.0.1:9000", "9000": "127.0.0.1:9000",
		"localhost": "localhost:8181", "::1": "[::1]:8181", "[::1]:0": "[::1]:0",
	} {
		if got, err := (Network{Addr: flag}).address(); err != nil || got != want {
			t.Errorf("%q: got %q, %v", flag, got, err)
		}
	}
	if _, err := (Network{Addr: "localhost:80", LAN: true}).address(); err == nil {
		t.Error("--lan took a host")
	}
}

func TestLANAddressIsWhereThePhonesAre(t *testing.T) {
	all := []adapter{
		{"lo", netip.MustParseAddr("127.0.0.1")}, {"eth1", netip.MustParseAddr("203.0.113.7")},
		{"docker0", netip.MustParseAddr("172.17.0.1")}, {"eth0", netip.MustParseAddr("fd00::2")},
		{"eth0", netip.MustParseAddr("10.0.0.2")}, {"wlan0", netip.MustParseAddr("192.168.1.20")},
	}
	for n := 3; n <= len(all); n++ { // each is better than all before it
		if got, err := lanAddress(append([]adapter{}, all[:n]...)); err != nil || got != all[n-1].address {
			t.Errorf("of %v: got %v, %v", all[:n], got, err)
		}
	}
	if got, err := lanAddress(all[:2]); !errors.Is(err, errNoLAN) {
		t.Errorf("with no private address: got %v, %v", got, err)
	}
}

func TestABusyPortIsExplained(t *testing.T) {
	if _, err := (Network{Addr: strings.TrimPrefix(start(t).url, "http://")}).Listen(); err == nil || !strings.Contains(err.Error(), "--addr") {
		t.Errorf("got %v", err)
	}
}

// newHome gives a test a folder of settings of its own, on any system.
func newHome(t *testing.T, folder string) {
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, folder)
	}
}

func TestTheCertificateAndTheTokenAreKeptBetweenRuns(t *testing.T) {
	newHome(t, t.TempDir())
	const here = "192.168.1.20:8181"
	run := func(address string, secure bool) *Listener {
		l, err := describe(nil, netip.MustParseAddrPort(address), &secure) // only described, never opened
		if err != nil {
			t.Fatal(err)
		}
		return l
	}
	plain, first, elsewhere, again := run(here, false), run(here, true), run("[fd00::2]:8181", true), run("192.168.1.20:9000", true)
	if len(plain.Token) < 26 || plain.Token == first.Token || run(here, false).URL("") != "http://"+here+"/?token="+plain.Token {
		t.Errorf("without TLS, got %+v", plain)
	}
	saved := os.WriteFile(plain.TokenFile, []byte("\ufeff"+plain.Token+"\r\n"), 0o600)
	if saved != nil || run(here, false).Token != plain.Token {
		t.Errorf("a token that an editor saved is not kept: %v", saved)
	}
	aged := os.Chtimes(plain.TokenFile, time.Time{}, time.Now().AddDate(0, 0, -tokenDays-1))
	if renewed := run(here, false).Token; aged != nil || renewed == plain.Token || run(here, false).Token != renewed {
		t.Errorf("an old token is not renewed once: %v", aged)
	}
	settings, _ := os.UserConfigDir()
	for suffix, secret := range map[string]func(*Listener) string{
		".pem": func(l *Listener) string { return l.Fingerprint }, "-https.token": func(l *Listener) string { return l.Token },
	} {
		if first.Unkept != nil || secret(again) != secret(first) || secret(elsewhere) == secret(first) {
			t.Errorf("%s: got %+v, %+v and %+v", suffix, first, elsewhere, again)
		}
		file := filepath.Join(settings, "setcv", "serve-192.168.1.20"+suffix)
		if err := errors.Join(os.Truncate(file, 10), os.Chmod(file, 0o644)); err != nil {
			t.Fatal(err)
		}
		if mended := secret(run(here, true)); len(mended) < 26 || mended != secret(run(here, true)) {
			t.Errorf("%s: a damaged file is not replaced", suffix)
		}
		if info, err := os.Stat(file); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
			t.Errorf("%s: %v, %v", suffix, info, err)
		}
	}
	newHome(t, filepath.Join(settings, "setcv", "serve-192.168.1.20.pem"))
	for _, secure := range []bool{false, true} {
		if l := run(here, secure); l.Unkept == nil || len(l.Token) < 26 {
			t.Errorf("with nowhere to store them, got %+v", l)
		}
	}
}

func TestOffLoopbackItIsHTTPSUnlessToldOtherwise(t *testing.T) {
	newHome(t, t.TempDir())
	for address, want := range map[string]string{"192.168.1.20:8181": "https://192.168.1.20:8181/?token=", "127.0.0.1:8181": "http://127.0.0.1:8181/#"} {
		l, err := describe(nil, netip.MustParseAddrPort(address), nil) // only described, never opened
		if err != nil {
			t.Fatal(err)
		}
		guests := l.Invite("some-game")
		if !strings.HasPrefix(l.URL("tables"), want) || !strings.HasPrefix(guests.URL, want) || (guests.Code == nil) != l.Local {
			t.Errorf("the host gets %s, and guests %s", l.URL("tables"), guests.URL)
		}
		if !l.Local && strings.Contains(guests.URL, l.Token) {
			t.Error("guests get the host's token")
		}
	}
}

func TestTLSServesACertificateForItsAddress(t *testing.T) {
	newHome(t, t.TempDir())
	l, err := Network{Addr: ":0", TLS: new(true)}.Listen()
	if err != nil {
		t.Fatal(err)
	}
	go func() { _ = New(api.New(nil, api.Options{}), "").Serve(t.Context(), l) }() // it ends with the test
	// As a player does, the client trusts the certificate whose fingerprint was printed.
	trust := func(state tls.ConnectionState) error {
		leaf, roots := state.PeerCertificates[0], x509.NewCertPool()
		if fingerprint(tls.Certificate{Certificate: [][]byte{leaf.Raw}}) == l.Fingerprint {
			roots.AddCert(leaf)
		}
		_, err := leaf.Verify(x509.VerifyOptions{Roots: roots, DNSName: l.Addr().(*net.TCPAddr).IP.String()})
		return err
	}
	client := http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{InsecureSkipVerify: true, VerifyConnection: trust}}}
	request, _ := http.NewRequestWithContext(t.Context(), http.MethodPost, l.URL("")+"api/live", nil)
	request.Header.Set("Origin", strings.TrimSuffix(l.URL(""), "/"))
	response, err := client.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusCreated || response.TLS == nil {
		t.Errorf("got %s", response.Status)
	}
}
