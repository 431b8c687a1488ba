package serve

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// tokenDays is the age at which a start replaces the token, so that last month's guests are shut out.
const tokenDays = 30

// kept returns one of a host's secrets and its file in the user's settings, so that a phone goes on after a restart.
// If the file holds no good one, fresh takes its place. If that cannot be stored, it comes with the error, and still serves.
func kept(host, suffix string, fresh []byte, good func(old []byte, age time.Duration) bool) (secret []byte, path string, err error) {
	folder, err := os.UserConfigDir()
	if err != nil {
		return fresh, "", err
	}
	path = filepath.Join(folder, "setcv", "serve-"+strings.NewReplacer(":", "-", "%", "-").Replace(host)+suffix)
	old, _ := os.ReadFile(path)                                    // one that cannot be read is not good
	old = bytes.TrimSpace(bytes.TrimPrefix(old, []byte("\ufeff"))) // what an editor adds
	if info, err := os.Stat(path); err == nil && good(old, time.Since(info.ModTime())) {
		return old, path, nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return fresh, path, err
	}
	_ = os.Remove(path) // WriteFile would keep an old file's permissions
	return fresh, path, os.WriteFile(path, fresh, 0o600)
}

// tokenForm is that of rand.Text.
var tokenForm = regexp.MustCompile(`^[A-Z2-7]{26,}$`)

// RequireToken gives a listener its token, unless it has one. Each scheme has its own, since anyone on the network can read that of HTTP.
func (l *Listener) RequireToken() {
	if l.Token != "" {
		return
	}
	good := func(old []byte, age time.Duration) bool { return age < tokenDays*24*time.Hour && tokenForm.Match(old) }
	token, file, err := kept(l.Page.Hostname(), "-"+l.Page.Scheme+".token", []byte(rand.Text()), good)
	l.Token, l.TokenFile, l.Unkept = string(token), file, cmp.Or(l.Unkept, err)
}
