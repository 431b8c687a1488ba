package serve

import (
	"crypto/rand"
	"net/netip"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// kept returns a host's secret from a file in the user's settings, so that a phone
// goes on after a restart. If the file holds no good one, fresh takes its place.
// If that cannot be stored, it comes with the error, and still serves.
func kept(host netip.Addr, suffix string, good func([]byte) bool, fresh []byte) ([]byte, error) {
	folder, err := os.UserConfigDir()
	if err != nil {
		return fresh, err
	}
	path := filepath.Join(folder, "setcv", "serve-"+strings.NewReplacer(":", "-", "%", "-").Replace(host.String())+suffix)
	if old, err := os.ReadFile(path); err == nil && good(old) {
		return old, nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return fresh, err
	}
	_ = os.Remove(path) // WriteFile would keep an old file's permissions
	return fresh, os.WriteFile(path, fresh, 0o600)
}

// tokenForm is that of rand.Text.
var tokenForm = regexp.MustCompile(`^[A-Z2-7]{26,}$`)

// keptToken returns a host's token. Each scheme has its own, since anyone on the network can read that of HTTP.
func keptToken(host netip.Addr, scheme string) (string, error) {
	token, err := kept(host, "-"+scheme+".token", tokenForm.Match, []byte(rand.Text()))
	return string(token), err
}
